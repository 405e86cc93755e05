#pragma once

#include <vector>

#include "core/training/experiment.h"
#include "ui/state/editable.h"

namespace plab {

class Training;

/// One of the user's data sets, with the settings that it was last trained with.
struct OwnData {
    /// Its number in the list, which stays the same through edits.
    int id = 0;
    Experiment experiment;
    /// No table file or generator would give these rows again.
    bool modified = false;

    bool operator==(const OwnData&) const = default;
};

/// The data sets that the user opened, generated or edited. They stay on offer after the user turns
/// to other data. The list follows a Training, and its changes undo with the edits that cause them.
class DataList : public QObject {
    Q_OBJECT

public:
    using Entries = std::vector<OwnData>;

    explicit DataList(Training& training);

    const Entries& entries() const { return *entries_; }
    /// The entries, and then the scenes' own data.
    Entries entriesOnOffer() const;

    /// Starts again with the data sets of a lesson. The caller must clear the undo history.
    void reset(const std::vector<Experiment>& experiments);
    /// Showing a scene's data leaves the list alone. Data that no scene uses any more joins it.
    void setSceneData(std::vector<Experiment> experiments);
    /// Says which data the lesson's file now holds. That data stays in the list and in later saves.
    void setSavedData(std::vector<DataPtr> data) { saved_ = std::move(data); }

    /// Whether a save must include the entry.
    bool belongsInFile(const OwnData& entry) const { return entry.modified || isSaved(entry); }
    bool hasUnsavedRows() const;

signals:
    /// Not sent while the list follows the Training, whose own signal says as much.
    void changed();

private:
    /// The list and the data on show before a gesture's first edit.
    struct GestureStart {
        quint64 gesture = 0;
        Entries entries;
        DataPtr shown;
    };

    void follow();
    Entries afterShowing(const Experiment& next, Entries list, const DataPtr& shownBefore) const;
    bool isBuiltInOrInScene(const DataPtr& data) const;
    bool isSaved(const OwnData& entry) const;

    Training& training_;
    Editable<Entries> entries_;
    DataPtr shown_;
    GestureStart start_;
    std::vector<Experiment> sceneData_;
    std::vector<DataPtr> saved_;
};

}  // namespace plab
