#pragma once

#include <QString>

#include "core/analysis/scaling_advice.h"
#include "core/fault.h"
#include "core/table/classes.h"
#include "core/table/import.h"

namespace plab {

/// A table on its way in: what was read, what is chosen from it, and what that gives.
struct Preview {
    std::string title;
    /// Kept only while the encoding or the sheet is the user's to choose.
    std::shared_ptr<const std::string> bytes;
    std::string encoding;
    /// A workbook's sheets, and the one that the user chose, if they did.
    std::vector<std::string> sheets;
    std::string sheet;
    /// Null until the bytes have been read as a table.
    TablePtr table;
    TableChoice choice;
    /// The user wants two features, for a plane. Unset until the table has been read.
    std::optional<bool> wantsPair;
    /// The user picked the features, so that no proposal may replace them.
    bool featuresPicked = false;
    /// The two columns that tell the classes apart best, if there are more to choose from.
    std::optional<std::array<int, 2>> bestPair;
    /// The columns that can be features.
    std::vector<int> usableColumns;
    /// Those of the chosen label.
    std::vector<LabelClass> classes;
    /// Exactly one of these two is set.
    std::shared_ptr<const Imported> imported;
    std::optional<Fault> fault;

    /// When columns are chosen again: the data as it stands, its table, and its test rows.
    DataPtr chosenBefore;
    Origin origin;
    TestChoice testBefore;
    /// The same test rows, read by the new choice, or else why they cannot be.
    TestChoice test;
    std::optional<Fault> testFault;

    bool shuffle = false;
    /// Unset until the user chooses.
    std::optional<bool> standardise;
    std::optional<ScalingTrial> scalingTrial;

    /// The user's choice, or else whether it clearly helps.
    bool standardises() const {
        return standardise.value_or(scalingTrial && scalingTrial->helps());
    }
    /// Only once the table has been imported.
    Experiment experiment() const;
};

/// Reads the table if it is not yet read, guesses what is not chosen, and imports that.
Preview completed(Preview preview, const Progress& progress);

}  // namespace plab
