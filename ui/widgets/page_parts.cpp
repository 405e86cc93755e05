#include "ui/widgets/page_parts.h"

#include <QPointer>
#include <QWidget>

namespace plab {
namespace {

QSet<PagePart> hiddenParts;
Watched partSignal;

}  // namespace

QWidget* markPart(PagePart part, QWidget* widget) {
    if (isPartHidden(part)) widget->hide();
    QObject::connect(&partSignal, &Watched::changed, widget,
                     [part, widget, hidden = isPartHidden(part)]() mutable {
                         if (std::exchange(hidden, isPartHidden(part)) != isPartHidden(part))
                             widget->setHidden(hidden);
                     });
    return widget;
}

void hideParts(const QSet<PagePart>& parts) {
    if (std::exchange(hiddenParts, parts) != parts) emit partSignal.changed();
}

bool isPartHidden(PagePart part) {
    return hiddenParts.contains(part);
}

const Watched& partChanges() {
    return partSignal;
}

}  // namespace plab
