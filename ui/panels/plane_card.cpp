#include "ui/panels/plane_card.h"

#include <QMenu>

#include "ui/text/data_words.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

QString unbroken(QString text) {
    return text.replace(' ', QChar::Nbsp);
}

}  // namespace

PlaneCard::PlaneCard(PlaneView* plane) : plane_(plane), key_(new ProseView("planeKey")) {
    QPushButton* home =
        withLook(Look::Quiet, iconButton("goHome", Icon::Home, tr("Back to the opening view"),
                                         [plane] { plane->goHome(); }));
    QSizePolicy keepsRoom = home->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    home->setSizePolicy(keepsRoom);
    home->hide();
    QPushButton* view =
        withLook(Look::Quiet, iconButton("planeMenu", Icon::Magnifier,
                                         tr("Zoom. The wheel zooms too, and dragging pans."), {}));
    connect(view, &QPushButton::clicked, this, [this, view] { showViewMenu(*view); });
    QHBoxLayout* tools = hbox({home, view});
    tools->setSpacing(0);

    QHBoxLayout* top = hbox();
    top->addWidget(key_, 1, Qt::AlignVCenter);
    top->addWidget(markPart(PagePart::Buttons, boxed(tools)));
    plane->allowSteering();
    plane->setKey([this] { return key_->prose(); });
    body().addLayout(top);
    body().addWidget(plane, 1);
    body().setSpacing(0);
    // Queued, since the signal comes in the middle of a repaint.
    connect(
        plane, &PlaneView::viewChanged, home,
        [plane, home] { home->setVisible(plane->chosenView().has_value()); }, Qt::QueuedConnection);
}

void PlaneCard::showViewMenu(QWidget& opener) {
    constexpr double zoomStep = 1.6;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Zoom in"), plane_, [this] { plane_->zoom(zoomStep); });
    menu->addAction(tr("Zoom out"), plane_, [this] { plane_->zoom(1 / zoomStep); });
    menu->addAction(tr("Show every row"), plane_, &PlaneView::fitAll);
    QAction* magnify =
        menu->addAction(tr("Keep a magnifier beside the plane"), plane_, [this](bool kept) {
            plane_->setMagnifying(kept ? Magnifying::Always : Magnifying::WhenUseful);
        });
    magnify->setCheckable(true);
    magnify->setChecked(plane_->insets().magnifying() == Magnifying::Always);
    menu->popup(
        opener.mapToGlobal(QPoint(opener.width() - menu->sizeHint().width(), opener.height())));
}

void PlaneCard::setContent(PlaneContent content, const QList<Span>& extraKeys) {
    QList<Span> entries;
    const QString wrongMarks = content.data->size() > RowLayer::mostMarkers ? "○ ▨ " : "○ ";
    if (content.isWrong) entries << plain(unbroken(wrongMarks + tr("wrong now")));
    if (content.testRows) entries << testRowKey();
    if (content.isTestRowWrong)
        entries << plain(unbroken("✕ " + tr("wrong test row")), colours().warning);
    key_->setProse(keyOf(*content.data, entries + extraKeys));
    plane_->setContent(std::move(content));
}

Prose PlaneCard::keyOf(const Dataset& data, const QList<Span>& entries) {
    Paragraph key;
    for (const int label : {1, -1}) {
        const Span name = DataWords(data).classSpan(label);
        key.spans << plain(name.text + unbroken(" (" + DataWords::labelText(label) + ')'),
                           name.colour)
                  << plain("   ");
    }
    for (const Span& entry : entries) key.spans << entry << plain("   ");
    return {key};
}

Span PlaneCard::testRowKey() {
    return plain(unbroken("△ " + tr("hollow: test rows")));
}

Span PlaneCard::lineKey(const QString& name, const QColor& colour, Qt::PenStyle style) {
    const QString sample = style == Qt::SolidLine ? "—" : style == Qt::DotLine ? "···" : "−\u2060−";
    return plain(unbroken(sample + QChar(0x2060) + ' ' + name), colour);
}

}  // namespace plab
