#include "ui/widgets/views.h"

#include <QPointer>
#include <QWidget>

namespace plab {
namespace {

QSet<View> hiddenViews;
std::vector<std::pair<View, QPointer<QWidget>>> markedViews;

}  // namespace

QWidget* markView(View view, QWidget* widget) {
    std::erase_if(markedViews, [](const auto& marked) { return marked.second.isNull(); });
    markedViews.emplace_back(view, widget);
    if (hiddenViews.contains(view)) widget->hide();
    return widget;
}

void hideViews(const QSet<View>& views) {
    const QSet<View> before = std::exchange(hiddenViews, views);
    for (const auto& [view, widget] : std::vector(markedViews))
        if (widget && views.contains(view) != before.contains(view))
            widget->setHidden(views.contains(view));
}

}  // namespace plab
