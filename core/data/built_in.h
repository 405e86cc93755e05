#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/data/dataset.h"

namespace plab {

inline constexpr std::array<std::string_view, 12> builtInNames{
    "listings-separable", "listings-all", "fourteen", "toy", "and", "or", "nand", "nor", "xor",
    "letters-2",          "letters-4",    "letters"};

/// Null for an unknown name. The same name always gives the same object.
DataPtr builtInData(std::string_view name);

/// The other half of the lesson's pair: all listings for the separable ones, and the reverse.
/// Null for any other data.
DataPtr companionData(const Dataset& data);

/// The name of the built-in set that the data is, or is an edit of. Empty for other data.
std::string_view builtInSourceOf(const Dataset& data);

/// New rows from the same source as a built-in set of listings or letters. Null for other data.
DataPtr freshSample(std::string_view builtInName, std::uint64_t seed);
bool hasFreshSample(std::string_view builtInName);

/// The outputs for the inputs 00, 01, 10 and 11.
using TruthTable = std::array<bool, 4>;

DataPtr gateData(const TruthTable& outputs);

}  // namespace plab
