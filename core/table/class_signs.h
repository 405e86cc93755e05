#pragma once

#include <vector>

#include "core/table/choice.h"
#include "core/table/classes.h"

namespace plab {

/// Takes the label from rows that lack a feature, so that a line of totals or a repeated header
/// makes no class. `lacking` has one entry for each row, or is empty.
Classes usableClasses(const Table& table, const Classes& classes, const std::vector<bool>& lacking);

/// For each class of the column `label`: +1, −1, or 0 to leave it out. There must be a class.
/// Throws a Fault if the choice does not make two sides of them.
std::vector<int> classSigns(const Table& table, int label, const Classes& classes,
                            const TableChoice& choice);

}  // namespace plab
