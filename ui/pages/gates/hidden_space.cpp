#include "ui/pages/gates/hidden_space.h"

#include <QEasingCurve>

#include "ui/pages/gates/gate_content.h"
#include "ui/pages/gates/gate_words.h"
#include "ui/plots/labels.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/plots/row_painter.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"

namespace plab {
namespace {

constexpr double flightMilliseconds = 3200;

class Sky : public QWidget {
public:
    Sky(QWidget* parent, std::function<void(QPainter&)> paint)
        : QWidget(parent), paint_(std::move(paint)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paint_(painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

QString inputsText(int row) {
    return bitText(row >= 2) + bitText(row % 2 == 1);
}

/// Names each point by its inputs; rows that share a spot share a label.
void paintRowNames(QPainter& painter, const Viewport& viewport, const Dataset& points) {
    Labels labels(painter, viewport.pixels);
    for (int row = 0; row < points.size(); ++row) {
        const QPointF point = pointOf(points, row);
        QStringList names;
        for (int other = 0; other < points.size(); ++other)
            if (pointOf(points, other) == point) names << inputsText(other);
        if (names.first() == inputsText(row))
            labels.placeBeside({strong(names.join(", "))}, viewport.toPixel(point), em(1.2),
                               {1, 1});
    }
}

/// One after another, so that each can be followed.
double flownShare(int row, double share) {
    static const QEasingCurve curve(QEasingCurve::InOutCubic);
    return curve.valueForProgress((share - 0.17 * row) / 0.45);
}

}  // namespace

HiddenSpace::HiddenSpace(Gates& gates)
    : gates_(gates),
      inputs_(new PlaneView),
      hidden_(new PlaneView),
      flight_(gates.workspace().clock(), flightMilliseconds, [this] { showHiddenPlane(); }),
      carried_(gates.value().carried) {
    inputs_->setObjectName("inputPlane");
    hidden_->setObjectName("hiddenPlane");
    hidden_->setAccessibleName(tr("Hidden space"));
    hidden_->setFraming(framingFor(*builtInData("xor")), hiddenName(0), hiddenName(1));
    QHBoxLayout* both = hbox();
    for (PlaneView* view : {inputs_, hidden_}) {
        auto* card = new Card(
            {heading(view == inputs_ ? tr("Inputs") : tr("Hidden space")), stretched(view)});
        both->addWidget(card, 1);
        connect(view, &PlaneView::draggingLine, &gates.workspace(), &Workspace::setInGesture);
        connect(view, &PlaneView::lineDragged, this, [this, view](int index, const Line& line) {
            emit neuronDragged(view == hidden_ ? 2 : index, neuronOf(line));
        });
        connect(view, &PlaneView::rowClicked, this,
                [this](Count row) { emit rowClicked(static_cast<int>(row)); });
    }
    planes_ = boxed(both);
    planes_->setParent(this);
    sky_ = new Sky(this, [this](QPainter& painter) { paintFlight(painter); });
}

void HiddenSpace::resizeEvent(QResizeEvent* /*event*/) {
    planes_->setGeometry(rect());
    sky_->setGeometry(rect());
}

void HiddenSpace::refresh() {
    const GateChoices& choices = gates_.value();
    const DataPtr corners = builtInData("xor");
    PlaneContent content = stepContent(corners, choices.xorNetwork);
    // An arrow would lie over the points in so small a plane.
    for (DrawnLine& line : content.lines) line.arrow = false;
    content.markedRows = {{choices.input}};
    content.underlay = [regions = content.underlay, corners](QPainter& painter,
                                                             const Viewport& view) {
        regions(painter, view);
        paintRowNames(painter, view, *corners);
    };
    inputs_->setContent(std::move(content));

    const StepJudge judge(corners, choices.xorNetwork);
    std::vector<LabelledPoint> points;
    for (int row = 0; row < corners->size(); ++row) {
        const auto [first, second] = judge.signalsOf(row).hidden;
        points.push_back({first ? 1.0 : 0.0, second ? 1.0 : 0.0, corners->label(row)});
    }
    const DataPtr landed = makePlaneData(
        points, {.subject = Subject::Gate,
                 .features = {hiddenName(0).toStdString(), hiddenName(1).toStdString()}});
    // The same object spares the plane a full redraw.
    if (!landed_ || landed_->columns().values != landed->columns().values) landed_ = landed;
    if (!std::exchange(carried_, choices.carried) && carried_) flight_.start();
    showHiddenPlane();
}

void HiddenSpace::showHiddenPlane() {
    static const DataPtr nothing = makePlaneData({}, {.subject = Subject::Gate});
    const GateChoices& choices = gates_.value();
    // On a slide, an empty plane would only take room.
    setShown(*hidden_->parentWidget(), carried_ || !isPartHidden(PagePart::Details));
    const bool flying = carried_ && flight_.running();
    sky_->setVisible(flying);
    sky_->update();
    if (flying || !carried_) {
        if (hidden_->content().data != nothing) hidden_->setContent({.data = nothing});
        return;
    }
    PlaneContent content = gateContent(landed_, choices.xorNetwork.output, choices.xorNetwork.tie);
    content.markedRows = {{choices.input}};
    content.underlay = [points = landed_](QPainter& painter, const Viewport& view) {
        paintRowNames(painter, view, *points);
    };
    hidden_->setContent(std::move(content));
}

QPointF HiddenSpace::onTheWay(int row, double share) const {
    const auto pixel = [this, row](const PlaneView* view, const Dataset& points) {
        return view->mapTo(this, view->viewport().toPixel(pointOf(points, row)));
    };
    const QPointF from = pixel(inputs_, *inputs_->content().data);
    const QPointF lift(0, -em(10) * share * (1 - share));
    return from + (pixel(hidden_, *landed_) - from) * share + lift;
}

QPointF HiddenSpace::flyingPoint(int row) const {
    return onTheWay(row, flownShare(row, flight_.share()));
}

void HiddenSpace::paintFlight(QPainter& painter) const {
    Labels labels(painter, rect());
    for (int row = 0; row < landed_->size(); ++row) {
        const double share = flownShare(row, flight_.share());
        if (share == 0) continue;
        QPolygonF trail;
        for (int part = 0; part <= 24; ++part) trail << onTheWay(row, share * part / 24);
        const int label = landed_->label(row);
        painter.setPen(QPen(withAlpha(colours().ofClass(label), 0.45), em(0.12)));
        painter.drawPolyline(trail);
        paintMarker(painter, flyingPoint(row), label, markerSize(*landed_));
        labels.placeBeside({strong(inputsText(row))}, flyingPoint(row), em(1), {0, -1});
    }
}

}  // namespace plab
