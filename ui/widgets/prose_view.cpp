#include "ui/widgets/prose_view.h"

#include <QPaintEvent>
#include <QPainter>

#include "ui/theme.h"

namespace plab {

ProseView::ProseView(const char* name, double leastHeight) : leastHeight_(leastHeight) {
    setObjectName(name);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    whenThemed(this, [this] {
        layout_.reset();
        updateGeometry();
    });
}

ProseView* ProseView::growing(double scale) {
    if (std::exchange(presentingScale_, scale) == scale) return this;
    layout_.reset();
    updateGeometry();
    update();
    return this;
}

void ProseView::setProse(Prose prose) {
    if (theme().presenting)
        prose.removeIf([](const Paragraph& paragraph) { return paragraph.detail; });
    if (prose == prose_) return;
    const int heightBefore = isVisible() ? heightForWidth(width()) : 0;
    prose_ = std::move(prose);
    const std::optional<ProseLayout> before = std::exchange(layout_, std::nullopt);
    setAccessibleName(text());
    if (!isVisible()) return updateGeometry();
    if (heightForWidth(width()) != heightBefore) updateGeometry();
    update(layoutFor(width()).differenceFrom(*before, width()));
}

const ProseLayout& ProseView::layoutFor(int width) const {
    if (layout_ && layoutWidth_ == width) return *layout_;
    layoutWidth_ = width;
    // Large text, such as a sum, gives up size before it breaks; it never goes below ordinary text.
    const double scale = theme().presenting ? presentingScale_ : 1;
    layout_.emplace(prose_, width, scale);
    // Sizes come in steps, so that sums of nearly the same length are set alike.
    constexpr double step = 0.07;
    for (double largest = 10; const auto fitting = layout_->sizeThatFits();) {
        largest =
            std::max(1.0, std::min(largest - step, 1 + step * std::floor((*fitting - 1) / step)));
        layout_.emplace(prose_, width, scale, largest);
    }
    return *layout_;
}

bool ProseView::fits() const {
    return layoutFor(width()).size().height() <= height();
}

int ProseView::heightForWidth(int width) const {
    return std::max(em(leastHeight_), qCeil(layoutFor(width).size().height()));
}

QSize ProseView::sizeHint() const {
    return {em(12), em(std::max(leastHeight_, 1.4))};
}

QSize ProseView::minimumSizeHint() const {
    return {em(4), em(leastHeight_)};
}

void ProseView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    layoutFor(width()).paint(painter, {0, 0}, &event->region());
}

}  // namespace plab
