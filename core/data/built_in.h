#pragma once

#include <array>
#include <string_view>

#include "core/data/dataset.h"

namespace plab {

inline constexpr std::array<std::string_view, 9> builtInNames{
    "listings-separable", "listings-all", "fourteen", "toy", "and", "or", "nand", "nor", "xor"};

/// Null for an unknown name. The same name always gives the same object.
DataPtr builtInData(std::string_view name);

/// The other half of the lesson's pair: all listings for the separable ones, and the reverse.
/// Null for any other data.
DataPtr companionData(const Dataset& data);

/// The outputs for the inputs 00, 01, 10 and 11.
using TruthTable = std::array<bool, 4>;

DataPtr gateData(const TruthTable& outputs);

}  // namespace plab
