#include "ui/widgets/prose_view.h"

#include <QPaintEvent>
#include <QPainter>

#include "ui/theme.h"

namespace plab {
namespace {

/// Large text, such as a sum, gives up size before it breaks; it never goes below ordinary text.
ProseLayout unbrokenLayout(const Prose& prose, int width, double scale, int extraGap = 0) {
    // Sizes come in steps, so that sums of nearly the same length are set alike.
    constexpr double step = 0.07;
    for (double largest = 10;;) {
        ProseLayout layout(prose, width, scale, largest, extraGap);
        const std::optional<double> fitting = layout.sizeThatFits();
        if (!fitting) return layout;
        largest =
            std::max(1.0, std::min(largest - step, 1 + step * std::floor((*fitting - 1) / step)));
    }
}

}  // namespace

ProseView::ProseView(const char* name, double leastHeight) : leastHeight_(leastHeight) {
    setObjectName(name);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    whenThemed(this, [this] {
        layout_.reset();
        filled_.reset();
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

ProseView* ProseView::filling() {
    fills_ = true;
    whenThemed(this, [this] {
        QSizePolicy policy = sizePolicy();
        policy.setVerticalPolicy(theme().presenting ? QSizePolicy::MinimumExpanding
                                                    : QSizePolicy::Minimum);
        setSizePolicy(policy);
    });
    return this;
}

void ProseView::setProse(Prose prose) {
    if (theme().presenting)
        prose.removeIf([](const Paragraph& paragraph) { return paragraph.detail; });
    if (prose == prose_) return;
    const int heightBefore = isVisible() ? heightForWidth(width()) : 0;
    prose_ = std::move(prose);
    const std::optional<ProseLayout> before = std::exchange(layout_, std::nullopt);
    if (std::exchange(filled_, std::nullopt)) update();
    setAccessibleName(text());
    if (!isVisible()) return updateGeometry();
    if (heightForWidth(width()) != heightBefore) updateGeometry();
    update(layoutFor(width()).differenceFrom(*before, width()));
}

const ProseLayout& ProseView::layoutFor(int width) const {
    if (layout_ && layoutWidth_ == width) return *layout_;
    layoutWidth_ = width;
    return layout_.emplace(
        unbrokenLayout(prose_, width, theme().presenting ? presentingScale_ : 1));
}

const ProseLayout& ProseView::filledLayout() {
    if (filled_ && filledSize_ == size()) return *filled_;
    filledSize_ = size();
    const auto gaps =
        std::ranges::count_if(prose_, [](const Paragraph& each) { return each.gapAbove > 0; });
    for (const double scale : {1.6, 1.4, 1.2}) {
        const int spare = height() - qCeil(unbrokenLayout(prose_, width(), scale).size().height());
        if (spare >= 0)
            return filled_.emplace(
                unbrokenLayout(prose_, width(), scale, std::min<int>(em(2), spare / (gaps + 1))));
    }
    return filled_.emplace(unbrokenLayout(prose_, width(), 1));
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
    (fills_ && theme().presenting ? filledLayout() : layoutFor(width()))
        .paint(painter, {0, 0}, &event->region());
}

}  // namespace plab
