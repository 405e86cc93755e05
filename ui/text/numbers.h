#pragma once

#include <QString>
#include <functional>
#include <optional>
#include <span>

#include "core/training/rule.h"

namespace plab {

/// Every digit of a short decimal, with a true minus sign and at least `places` decimals.
QString numberText(double value, int places = 0);
/// Rounded to significant digits, for numbers that have no last digit.
QString roundedText(double value, int digits = 7);
/// With thousands grouped: 1,100.
QString countText(Count count);
QString percentText(double fraction);
/// "3, 4, 20–90, …": ascending numbers, each plus `offset`, in at most that many items.
QString numberList(std::span<const Count> numbers, int mostItems, Count offset = 0);
/// "(0.8, 0.2)". A long list ends in dots after its first few items.
QString listText(Count count, const std::function<QString(int)>& item);

/// "w = (0.8, 0.2), b = −6", to that many significant digits.
QString neuronText(const Neuron& neuron, int digits = 15);

/// A finite number, typed with a decimal point or comma and either minus sign. Thousands may be
/// grouped by spaces or as `countText` groups them, so 1,000 is a thousand in an English window.
std::optional<double> parseTyped(const QString& text);

}  // namespace plab
