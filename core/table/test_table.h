#pragma once

#include "core/table/import.h"

namespace plab {

// Test rows are read by the training rows' choice: the same features, units, codings and classes.
// Where both sides have names and those differ, these functions throw a Fault.

Imported importTestTable(const Table& table, const std::string& title, const Dataset& training,
                         const Progress& progress = {},
                         std::optional<DecimalMark> decimalMark = {});

/// Another data set as test rows. It is returned as it is, unless its classes or its two features
/// are the other way round.
DataPtr asTestRows(const DataPtr& rows, const Dataset& training);

}  // namespace plab
