#pragma once

#include "core/data/dataset.h"
#include "ui/lessons/fields.h"

namespace plab {

/// Columns of a table that are neither features nor the label. They may hold people's names.
enum class UnusedColumns { Keep, Drop };

/// The table that a data set came from, as it is saved: with the data's edits made.
struct EmbeddedTable {
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> columns;
    std::vector<int> identifiers;
    bool decimalPoints = false;
    /// The place of each of the data's rows.
    std::vector<int> rows;
    std::vector<GivenName> givenNames;
};

/// A data set as it is saved: one array for each column.
struct EmbeddedData {
    DataNames names;
    std::vector<std::vector<double>> columns{{}, {}};
    std::vector<double> labels;
    std::vector<int> listings;
    std::optional<Choice> choice;
    /// Left out where the data holds all of it.
    std::optional<EmbeddedTable> table;

    static EmbeddedData of(const Dataset& data, UnusedColumns unused);
    DataPtr take();
};

void describe(Fields& fields, EmbeddedData& data);

}  // namespace plab
