#include "ui/panels/plane_card.h"

#include "ui/text/data_words.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/views.h"

namespace plab {
namespace {

QString unbroken(QString text) {
    return text.replace(' ', QChar::Nbsp);
}

}  // namespace

PlaneCard::PlaneCard(PlaneView* plane) : plane_(plane), key_(new ProseView("planeKey")) {
    const auto tool = [](const char* name, Icon picture, const QString& tip,
                         const std::function<void()>& action) {
        return withLook("quiet", iconButton(name, picture, tip, action));
    };
    constexpr double zoomStep = 1.6;
    QPushButton* fit = withLook(
        "quiet", button("fitAll", tr("Fit"), tr("Show every row"), [plane] { plane->fitAll(); }));
    magnify_ = tool("magnify", Icon::Magnifier, tr("Show or hide the magnifier"),
                    [plane] { plane->setMagnifying(!plane->magnifying()); });
    magnify_->setCheckable(true);
    QHBoxLayout* tools = row(
        {fit, tool("zoomOut", Icon::Minus, tr("Zoom out"), [plane] { plane->zoom(1 / zoomStep); }),
         tool("zoomIn", Icon::Plus, tr("Zoom in. The wheel zooms too, and dragging pans."),
              [plane] { plane->zoom(zoomStep); }),
         tool("goHome", Icon::Home, tr("Back to the opening view"), [plane] { plane->goHome(); }),
         magnify_});
    tools->setSpacing(0);

    QHBoxLayout* top = row();
    top->addWidget(key_, 1, Qt::AlignVCenter);
    top->addWidget(markView(View::Buttons, boxed(tools)));
    plane->allowSteering();
    plane->setKey([this] { return key_->prose(); });
    body().addLayout(top);
    body().addWidget(plane, 1);
    body().setSpacing(0);
    connect(plane, &PlaneView::viewChanged, this,
            [this] { magnify_->setChecked(plane_->magnifying()); });
}

void PlaneCard::setScene(PlaneScene scene, const QList<Span>& extraKeys) {
    QList<Span> entries;
    for (const int label : {1, -1}) {
        const Span name = DataWords(*scene.data).classSpan(label);
        entries << plain(name.text + unbroken(" (" + DataWords::labelText(label) + ')'),
                         name.colour);
    }
    const QString wrongMarks = scene.data->size() > RowLayer::mostMarkers ? "○ ▨ " : "○ ";
    if (scene.isWrong) entries << plain(unbroken(wrongMarks + tr("wrong now")));
    Paragraph key;
    for (const Span& entry : entries + extraKeys) key.spans << entry << plain("   ");
    key_->setProse({key});
    plane_->setScene(std::move(scene));
}

Span PlaneCard::lineKey(const QString& name, const QColor& colour, Qt::PenStyle style) {
    const QString sample = style == Qt::SolidLine ? "—" : style == Qt::DotLine ? "···" : "−\u2060−";
    return plain(unbroken(sample + QChar(0x2060) + ' ' + name), colour);
}

}  // namespace plab
