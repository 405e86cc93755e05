#include "ui/widgets/page_parts.h"

#include <QPointer>
#include <QWidget>

namespace plab {
namespace {

QSet<PagePart> hiddenParts;
std::vector<std::pair<PagePart, QPointer<QWidget>>> markedParts;

std::vector<std::pair<QPointer<QObject>, std::function<void()>>> partListeners;

}  // namespace

QWidget* markPart(PagePart part, QWidget* widget) {
    std::erase_if(markedParts, [](const auto& marked) { return marked.second.isNull(); });
    markedParts.emplace_back(part, widget);
    if (hiddenParts.contains(part)) widget->hide();
    return widget;
}

void hideParts(const QSet<PagePart>& parts) {
    const QSet<PagePart> before = std::exchange(hiddenParts, parts);
    if (before == parts) return;
    for (const auto& [part, widget] : std::vector(markedParts))
        if (widget && parts.contains(part) != before.contains(part))
            widget->setHidden(parts.contains(part));
    std::erase_if(partListeners, [](const auto& listener) { return listener.first.isNull(); });
    for (const auto& [owner, refresh] : std::vector(partListeners))
        if (owner) refresh();
}

bool isPartHidden(PagePart part) {
    return hiddenParts.contains(part);
}

void whenPartsChange(QObject* owner, const std::function<void()>& refresh) {
    partListeners.emplace_back(owner, refresh);
}

}  // namespace plab
