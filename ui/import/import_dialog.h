#pragma once

#include <QDialog>
#include <array>

#include "ui/import/preview.h"
#include "ui/state/job.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QListWidget;
class QPlainTextEdit;
class QTableWidget;

namespace plab {

class PlaneView;
class ProseView;
class Segments;

/// Shows a table and what importing it would give, and lets the user choose otherwise.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Preview preview, QWidget* parent);

    /// Only once the dialog is accepted.
    const Preview& preview() const { return preview_; }

private:
    QWidget* choices();
    void chooseEncoding(int index);
    void chooseFeature(int axis, int column);
    void tickFeatures();
    void showFeatures();
    void chooseLabel(int column);
    void chooseClass(int sign, int index);
    void recompute();

    void showChoices();
    void showCells();
    void showResult();
    void showScaling();
    QString columnName(int column) const;

    Preview preview_;
    QFormLayout* form_ = nullptr;
    QComboBox* encoding_ = nullptr;
    QComboBox* sheet_ = nullptr;
    Segments* featureCount_ = nullptr;
    std::array<QComboBox*, 2> features_{};
    QComboBox* label_ = nullptr;
    QComboBox* positive_ = nullptr;
    QComboBox* negative_ = nullptr;
    QComboBox* decimalMark_ = nullptr;
    QCheckBox* standardise_ = nullptr;
    QCheckBox* shuffle_ = nullptr;
    ProseView* scalingNote_ = nullptr;
    QTableWidget* cells_;
    PlaneView* plane_;
    /// In place of the plane, unless a pair is wanted.
    QListWidget* ticks_;
    ProseView* result_;
    QPlainTextEdit* leftOut_;
    QPushButton* accept_;
    Job job_;
};

}  // namespace plab
