#include "ui/widgets/prose_view.h"

#include <QPaintEvent>
#include <QPainter>

#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"

namespace plab {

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

ProseView* ProseView::growing(bool grows) {
    if (std::exchange(grows_, grows) == grows) return this;
    layout_.reset();
    updateGeometry();
    update();
    return this;
}

ProseView* ProseView::filling() {
    fills_ = true;
    return this;
}

void ProseView::setProse(Prose prose) {
    if (isPartHidden(PagePart::Details)) prose.removeIf(std::mem_fn(&Paragraph::detail));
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
    return layout_.emplace(prose_, width, grows_ ? std::min(1.25, theme().mostScale()) : 1);
}

const ProseLayout& ProseView::filledLayout() {
    if (filled_ && filledSize_ == size()) return *filled_;
    filledSize_ = size();
    // The last layout to be tried is the one that fits.
    largestScale(theme().mostScale(), [this](double scale) {
        return filled_.emplace(prose_, width(), scale).size().height() <= height();
    });
    return *filled_;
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
    (fills_ ? filledLayout() : layoutFor(width())).paint(painter, {0, 0}, &event->region());
}

}  // namespace plab
