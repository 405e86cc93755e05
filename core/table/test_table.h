#pragma once

#include "core/table/import.h"

namespace plab {

/// The table that a data set was read from, and what was taken from it.
struct TableSource {
    TablePtr table;
    /// Its label and features are set.
    TableChoice choice;
};

/// Reads a second table by the choices that gave the training rows: the same columns, found by name
/// if both tables have names, and the same classes. `first` may be null. Throws a Fault.
Imported importTestTable(const Table& table, const std::string& title, const Dataset& training,
                         const TableSource* first, const Progress& progress = {},
                         std::optional<DecimalMark> decimalMark = {});

}  // namespace plab
