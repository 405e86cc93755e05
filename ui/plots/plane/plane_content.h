#pragma once

#include <QColor>
#include <functional>

#include "core/data/mapped_data.h"
#include "ui/plots/viewport.h"
#include "ui/text/prose.h"

class QPainter;

namespace plab {

struct DrawnLine {
    Line line;
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;
    /// In text heights.
    double width = 0.2;
    /// Written beside the line, or at the tip of its arrow.
    QString label;
    /// The weight arrow, which points to the positive side.
    bool arrow = false;
    /// The user can shift the line, and turn it by its arrow.
    bool draggable = false;
    /// +1 or −1 puts the label on that side of the line, and 0 on the line.
    int labelSide = 0;
};

/// A row that is singled out with a ring.
struct MarkedRow {
    Count row = 0;
    QList<Span> caption;
    /// From 0 to 1 as the ring closes in on the row.
    double arrival = 1;
};

/// The lines that an epoch has tried, drawn as thin traces.
struct Fan {
    std::vector<Line> lines;
    QColor colour;
};

/// A new row that the neuron is asked about.
struct ProbeMark {
    /// On a strip, x is the probe's z.
    QPointF at;
    int answer = 1;
    /// The whole sum, and only its result.
    Prose words;
    Span brief;
};

/// All that a plane shows. A page builds one from its state for each frame.
struct PlaneContent {
    DataPtr data;
    /// If set, every line is in this map's feature space, and is drawn as a curve.
    MappedDataPtr curvedBy;
    /// Tints and names the two sides of this line. Ties matter only where there is no line.
    std::optional<Line> sides;
    Tie tie = Tie::Positive;
    /// Set if `sides` gives every row the same answer.
    std::optional<int> onlyAnswer;
    /// A few words about the line, shown unless there is something more pressing to say.
    QString note;
    /// Painted below the lines, in the plane and again in the magnifier. Keep fills translucent,
    /// since the rows lie beneath.
    std::function<void(QPainter&, const Viewport&)> underlay;
    std::vector<DrawnLine> lines;
    /// The rows to ring as wrong.
    std::function<bool(Count row)> isWrong;
    /// May be null. Those that are wrong get a cross.
    DataPtr testRows;
    std::function<bool(Count row)> isTestRowWrong;
    std::optional<ProbeMark> probe;
    std::vector<MarkedRow> markedRows;
    /// The magnifier follows the first marked row and not the most crowded spot.
    bool follow = false;
    Fan fan;
    /// The row whose x is drawn as an arrow from the origin.
    std::optional<Count> inputRow;
    /// Where a swinging line will come to rest. Insets keep clear of it, so that they stay put.
    std::optional<Line> nextLine;
    /// Lines are passing too quickly to read, so no inset should come or go.
    bool hurried = false;
    /// For the plane of a run: a sample of its lines, which the opening view is chosen to show.
    /// Such a plane also shows an overview whenever its line is out of view.
    std::shared_ptr<const std::vector<Neuron>> runLines;
};

}  // namespace plab
