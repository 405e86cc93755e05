#pragma once

// Whether training can stop, from geometry alone. Everything here needs two features, and throws a
// Fault for other data.

#include <optional>

#include "core/analysis/plane.h"
#include "core/training/experiment.h"

namespace plab {

struct WidestLine {
    /// Scaled so that z is +1 and −1 on the edges of the strip (or, if doubles cannot hold such
    /// weights, so that they have length 1).
    Neuron neuron;
    /// From the line to the nearest row: half the strip's width.
    double margin = 0;
    /// Two to four rows on the edges that hold the strip in place.
    std::vector<Count> supportRows;
};

struct Separability {
    /// Some line has each class strictly on its own side. True with one class or no rows.
    bool separable = true;
    /// If not separable: two to four rows, ascending, that no line splits. None can be left out.
    std::vector<Count> witnessRows;
    /// The rows at the corners of each class's convex hull, anticlockwise.
    std::vector<Count> positiveHull;
    std::vector<Count> negativeHull;
    /// If separable, and both classes have rows.
    std::optional<WidestLine> widest;
};

Separability separability(const Dataset& data, const Progress& progress = {});

enum class Convergence {
    Certain,   ///< From every start and at every rate, given enough epochs.
    Possible,  ///< Some weights need no correction, but the rule may step over them for ever.
    Never,     ///< All weights need a correction.
};

/// What the rule can do when the bias is held at this value.
Convergence convergenceWithFixedBias(const Dataset& data, double bias, Tie tie,
                                     const Progress& progress = {});

/// Novikoff's theorem, with each x extended by 1.
struct MistakeBound {
    /// R, the length of the longest x.
    double radius = 0;
    /// γ, the least y·u·x, where u is the widest line (w, b) scaled to length 1.
    double gamma = 0;
    /// No run makes more. A whole number, which may be past any integer type, or infinite.
    double corrections = 0;
};

/// From the settings' start and rate, in any row order. Nothing where the theorem does not apply:
/// no rows, rows that are not separable, a fixed bias, a margin, or another rule.
std::optional<MistakeBound> mistakeBound(const Experiment& experiment, const Separability& report);

}  // namespace plab
