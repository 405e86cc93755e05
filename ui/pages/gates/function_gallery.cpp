#include "ui/pages/gates/function_gallery.h"

#include <QGridLayout>

#include "ui/pages/gates/gate_words.h"
#include "ui/plots/row_painter.h"
#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

class FunctionButton : public QPushButton {
public:
    explicit FunctionButton(const GateFunction& function) : function_(function) {
        setAccessibleName(GateWords::title(function.outputs));
        setTip(this, accessibleName());
        setCheckable(true);
        setAutoExclusive(true);
        setAutoDefault(true);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override { return {em(2.2), em(2.7)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto corner = [this](int row) {
            return QRectF(rect()).center() +
                   QPointF(row >= 2 ? 1 : -1, row % 2 == 1 ? -1 : 1) * em(0.62);
        };
        if (!function_.learnable()) {
            painter.setPen(QPen(colours().warning, em(0.14)));
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), em(0.4), em(0.4));
            for (const int row : {0, 1}) painter.drawLine(corner(row), corner(3 - row));
        }
        for (int row = 0; row < 4; ++row)
            paintMarker(painter, corner(row), function_.outputs[row] ? 1 : -1, em(0.62));
    }

private:
    GateFunction function_;
};

}  // namespace

Card* functionGallery(Gates& gates) {
    const std::vector<GateFunction> functions = allGateFunctions();
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (int index = 0; index < std::ssize(functions); ++index) {
        auto* tile = new FunctionButton(functions[index]);
        tile->setObjectName("function" + QString::number(index));
        grid->addWidget(tile, index / 8, index % 8);
        const TruthTable outputs = functions[index].outputs;
        QObject::connect(tile, &QPushButton::clicked, tile, [&gates, outputs] {
            gates.edit(GateWords::tr("change of the truth table"),
                       [&](GateChoices& next) { next.wanted = outputs; });
        });
        refreshOn(tile, {gates}, [tile, &gates, outputs] {
            if (gates.value().wanted == outputs) tile->setChecked(true);
        });
    }
    auto* counts = new ProseView("functionCensus");
    counts->setProse(GateWords::counts(functions));
    return new Card({counts, boxed(grid)});
}

}  // namespace plab
