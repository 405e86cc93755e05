#include "ui/widgets/page_parts.h"

#include <QPointer>
#include <QWidget>

namespace plab {
namespace {

QSet<PagePart> hiddenParts;
std::vector<std::pair<PagePart, QPointer<QWidget>>> markedParts;

}  // namespace

QWidget* markPart(PagePart part, QWidget* widget) {
    std::erase_if(markedParts, [](const auto& marked) { return marked.second.isNull(); });
    markedParts.emplace_back(part, widget);
    if (hiddenParts.contains(part)) widget->hide();
    return widget;
}

void hideParts(const QSet<PagePart>& parts) {
    const QSet<PagePart> before = std::exchange(hiddenParts, parts);
    for (const auto& [part, widget] : std::vector(markedParts))
        if (widget && parts.contains(part) != before.contains(part))
            widget->setHidden(parts.contains(part));
}

}  // namespace plab
