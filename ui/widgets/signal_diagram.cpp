#include "ui/widgets/signal_diagram.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "core/decimal.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

constexpr double signalMilliseconds = 900;

QRectF centredOn(QPointF centre, double width, double height) {
    return {centre - QPointF(width, height) / 2, QSizeF(width, height)};
}

QString knobText(const Circuit::Knob& knob) {
    return (knob.name.isEmpty() ? QString() : knob.name + " = ") + roundedText(knob.value, 6);
}

void writeCentred(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
                  const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

/// The step function, with a dot on the level that the neuron is at.
void paintStepCurve(QPainter& painter, const QRectF& area, const QColor& ink,
                    std::optional<bool> on) {
    const double middle = area.center().x();
    painter.setPen(QPen(ink, em(0.16), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{
        area.bottomLeft(), {middle, area.bottom()}, {middle, area.top()}, area.topRight()});
    if (!on) return;
    const QPointF inset(area.width() / 5, 0);
    painter.setBrush(ink);
    painter.drawEllipse(*on ? area.topRight() - inset : area.bottomLeft() + inset, em(0.24),
                        em(0.24));
}

}  // namespace

SignalDiagram::SignalDiagram(Workspace& workspace, const QString& name)
    : workspace_(workspace), signal_(workspace.clock(), signalMilliseconds, [this] { update(); }) {
    setObjectName(name);
    setAccessibleName(tr("Neuron diagram"));
    setMouseTracking(true);
    for (const int index : {0, 1}) {
        const QString tip = tr("Switch input %1 between 0 and 1").arg('x' + subscript(index));
        inputs_[index] =
            withLook(Look::Fold, button("", {}, tip, [this, index] { emit inputClicked(index); }));
        inputs_[index]->setObjectName(name + "Input" + QString::number(index));
        inputs_[index]->setCursor(Qt::PointingHandCursor);
        inputs_[index]->setParent(this);
    }
    whenThemed(this, [this] { setMinimumHeight(em(10.5)); });
}

void SignalDiagram::setCircuit(Circuit circuit) {
    circuit_ = std::move(circuit);
    placeInputs();
    update();
}

void SignalDiagram::resizeEvent(QResizeEvent* /*event*/) {
    placeInputs();
}

void SignalDiagram::placeInputs() {
    if (circuit_.nodes.empty()) return;
    for (const int index : {0, 1}) inputs_[index]->setGeometry(nodeArea(index).toAlignedRect());
}

double SignalDiagram::front() const {
    return signal_.share() * circuit_.nodes.back().scored;
}

QRectF SignalDiagram::nodeArea(int index) const {
    const Circuit::Node& node = circuit_.nodes[index];
    // The margins hold the names of the inputs and of the output.
    const QPointF centre(em(3.2) + node.at.x() * (width() - em(6)), node.at.y() * height());
    switch (node.shape) {
    case Circuit::Shape::Sum: return centredOn(centre, em(4.2), em(4.2));
    case Circuit::Shape::Step: return centredOn(centre, em(3.6), em(3.4));
    case Circuit::Shape::Neuron: return centredOn(centre, em(4.8), em(3.1));
    case Circuit::Shape::Bit: break;
    }
    return centredOn(centre, em(2.8), em(2.8));
}

QPainterPath SignalDiagram::wirePath(int index) const {
    const QRectF from = nodeArea(circuit_.wires[index].from);
    const QRectF to = nodeArea(circuit_.wires[index].to);
    const QPointF start(from.right() - 1, from.center().y());
    const QPointF end(to.left() + 1, to.center().y());
    const QPointF pull((end.x() - start.x()) * 0.4, 0);
    QPainterPath path(start);
    path.cubicTo(start + pull, end - pull, end);
    return path;
}

QRectF SignalDiagram::knobArea(int index) const {
    const Circuit::Knob& knob = circuit_.knobs[index];
    const QRectF node = nodeArea(knob.node);
    const double drop = (node.height() / 2 + em(1.2)) * (knob.above ? -1 : 1);
    return centredOn(
        knob.wire ? wirePath(*knob.wire).pointAtPercent(knob.along)
                  : node.center() + QPointF(0, drop),
        QFontMetricsF(textFont(TextSize::Body, true)).horizontalAdvance(knobText(knob)) + em(1.3),
        em(1.55));
}

void SignalDiagram::paintEvent(QPaintEvent* /*event*/) {
    if (circuit_.nodes.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [share, title] : circuit_.titles)
        writeCentred(painter, QPointF(em(3.2) + share * (width() - em(6)), em(0.8)), title,
                     textFont(), colours().muted);
    for (int index = 0; index < std::ssize(circuit_.wires); ++index) paintWire(painter, index);
    for (int index = 0; index < std::ssize(circuit_.knobs); ++index) paintKnob(painter, index);
    for (int index = 0; index < std::ssize(circuit_.nodes); ++index) paintNode(painter, index);
}

void SignalDiagram::paintWire(QPainter& painter, int index) const {
    const Circuit::Node& from = circuit_.nodes[circuit_.wires[index].from];
    const auto knob = std::ranges::find(circuit_.knobs, std::optional(index), &Circuit::Knob::wire);
    const double weight = knob == circuit_.knobs.end() ? 0.5 : knob->value;
    const double thickness = theme().textPixels * (0.1 + 0.42 * std::tanh(std::abs(weight) / 2));
    const QPainterPath path = wirePath(index);
    const double travelled = std::clamp(front() - from.scored, 0.0, 1.0);
    const QPointF head = path.pointAtPercent(travelled);

    QPen pen(colours().border, thickness, Qt::SolidLine, Qt::FlatCap);
    if (weight < 0) pen.setDashPattern({em(0.6) / thickness, em(0.25) / thickness});
    painter.strokePath(path, pen);
    if (from.on) {
        painter.save();
        painter.setClipRect(QRectF(0, 0, head.x(), height()));
        pen.setColor(from.colour);
        painter.strokePath(path, pen);
        painter.restore();
    }
    if (travelled == 0 || travelled == 1) return;
    const QColor spark = from.on ? from.colour : colours().muted;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(spark, from.on ? 0.25 : 0));
    painter.drawEllipse(head, em(1.1), em(1.1));
    painter.setPen(QPen(spark, em(0.12)));
    painter.setBrush(from.on ? spark : colours().card);
    painter.drawEllipse(head, em(0.42), em(0.42));
}

void SignalDiagram::paintNode(QPainter& painter, int index) const {
    using enum Circuit::Shape;
    const Circuit::Node& node = circuit_.nodes[index];
    const QRectF area = nodeArea(index);
    const bool lit = node.on && reached(index);
    const bool filled = lit && node.shape != Sum;
    const double radius = node.shape == Bit || node.shape == Sum ? area.height() / 2 : em(0.7);
    if (filled) {
        const double halo = em(0.3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(node.colour, 0.18));
        painter.drawRoundedRect(area.adjusted(-halo, -halo, halo, halo), radius + halo,
                                radius + halo);
    }
    painter.setPen(QPen(reached(index) ? node.colour : colours().border, em(0.14)));
    painter.setBrush(filled ? node.colour : lit ? colours().accentWash : colours().card);
    painter.drawRoundedRect(area, radius, radius);

    const QColor ink = filled ? colours().card : colours().text;
    const QString value = reached(index) ? node.value : QString();
    const QPointF centre = area.center();
    if (node.shape == Step) {
        paintStepCurve(painter, centredOn(centre, em(2.3), em(1.5)), ink,
                       reached(index) ? std::optional(node.on) : std::nullopt);
    } else if (node.shape == Bit) {
        writeCentred(painter, centre, value, textFont(TextSize::Title, true), ink);
        writeCentred(
            painter,
            centre + QPointF(node.scored == 0 ? -em(2.5) : 0, node.scored == 0 ? 0 : -em(2.5)),
            node.name, textFont(TextSize::Large), colours().text);
    } else {
        const QPointF half(0, area.height() / 5);
        writeCentred(painter, centre - half, node.name,
                     textFont(node.shape == Sum ? TextSize::Large : TextSize::Body), ink);
        writeCentred(painter, centre + half * 0.9, value, textFont(TextSize::Large, true), ink);
    }
}

void SignalDiagram::paintKnob(QPainter& painter, int index) const {
    const Circuit::Knob& knob = circuit_.knobs[index];
    const QRectF area = knobArea(index);
    if (!knob.wire) {
        painter.setPen(QPen(colours().muted, em(0.12)));
        painter.drawLine(area.center(), nodeArea(knob.node).center());
    }
    const bool held = index == held_;
    painter.setPen(QPen(held ? colours().accent : colours().muted, held ? em(0.14) : 1));
    painter.setBrush(held ? colours().accentWash : colours().card);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    writeCentred(painter, area.center(), knobText(knob), textFont(TextSize::Body, true),
                 colours().text);
}

void SignalDiagram::hover(QPointF pixel) {
    held_ = -1;
    for (int index = 0; index < std::ssize(circuit_.knobs); ++index)
        if (knobArea(index).contains(pixel)) held_ = index;
    setCursor(held_ < 0 ? Qt::ArrowCursor : Qt::SizeAllCursor);
    update();
}

void SignalDiagram::mousePressEvent(QMouseEvent* event) {
    if (drag_ || event->button() != Qt::LeftButton) return;
    hover(event->position());
    if (held_ < 0) return;
    drag_ = {event->position(), circuit_.knobs[held_].value};
    workspace_.setInGesture(true);
}

void SignalDiagram::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) return hover(event->position());
    // Up and right both raise it, in tenths, so that the sums stay easy to do in the head.
    const QPointF way = event->position() - drag_->pressedAt;
    const double steps = std::round((way.x() - way.y()) / em(0.5));
    if (std::exchange(drag_->steps, steps) == steps) return;
    emit knobDragged(held_,
                     steps == 0 ? drag_->value : roundToPlaces(drag_->value + steps / 10, 1) + 0.0);
}

void SignalDiagram::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(drag_, std::nullopt)) workspace_.setInGesture(false);
    hover(event->position());
}

void SignalDiagram::leaveEvent(QEvent* /*event*/) {
    if (!drag_) hover({-1, -1});
}

}  // namespace plab
