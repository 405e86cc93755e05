#pragma once

#include <QWidget>
#include <optional>

#include "ui/state/tween.h"
#include "ui/state/workspace.h"

class QPushButton;

namespace plab {

/// Nodes, the wires between them, and the numbers that can be dragged.
struct Circuit {
    enum class Shape { Bit, Sum, Step, Neuron };

    struct Node {
        Shape shape = Shape::Bit;
        /// As shares of the diagram's width and height.
        QPointF at;
        /// The signal reaches the inputs at stage 0, and the other stages in turn.
        int scored = 0;
        QString name;
        QString value;
        bool on = false;
        QColor colour;
    };
    struct Wire {
        int from = 0;
        int to = 0;
    };
    struct Knob {
        QString name;
        double value = 0;
        /// A weight sits this far along its wire, and sets the wire's thickness.
        std::optional<int> wire;
        double along = 0.5;
        /// Any other number hangs below its node, or above it.
        int node = 0;
        bool above = false;
    };

    /// The first two are the inputs.
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    std::vector<Knob> knobs;
    /// Column titles, each at a share of the width.
    std::vector<std::pair<double, QString>> titles;
};

/// Draws a Circuit. Its inputs are buttons, named `name` + "Input0" and "Input1".
class SignalDiagram : public QWidget {
    Q_OBJECT

public:
    SignalDiagram(Workspace& workspace, const QString& name);

    void setCircuit(Circuit circuit);
    const Circuit& circuit() const { return circuit_; }
    /// Sends a signal from the inputs to the output.
    void pass() { signal_.start(); }
    /// A node shows its value only once the signal has reached it.
    bool reached(int node) const { return circuit_.nodes[node].scored <= front(); }
    QRectF knobArea(int index) const;

signals:
    void inputClicked(int index);
    void knobDragged(int index, double value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        QPointF pressedAt;
        double value = 0;
        double steps = 0;
    };

    double front() const;
    QRectF nodeArea(int index) const;
    QPainterPath wirePath(int index) const;
    void paintWire(QPainter& painter, int index) const;
    void paintNode(QPainter& painter, int index) const;
    void paintKnob(QPainter& painter, int index) const;
    void placeInputs();
    void hover(QPointF pixel);

    Workspace& workspace_;
    Circuit circuit_;
    Tween signal_;
    std::array<QPushButton*, 2> inputs_{};
    /// The knob under the pointer or in the hand, or −1.
    int held_ = -1;
    std::optional<Drag> drag_;
};

}  // namespace plab
