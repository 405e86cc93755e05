#include "ui/pages/page_stack.h"

#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {

PageStack::PageStack(Lab& lab) : lab_(lab) {
    QVBoxLayout* stack = vbox({}, this);
    whenThemed(this, [stack] { stack->setContentsMargins(QMargins(1, 1, 1, 1) * em(0.5)); });
}

void PageStack::open(const QString& id) {
    if (current_ && id == currentId_) return;
    if (current_) {
        if (Player* player = current_->player()) player->setPlaying(false);
        current_->hide();
    }
    currentId_ = id;
    current_ = &pageWith(id);
    current_->show();
    emit pageChanged();
}

Page& PageStack::pageWith(const QString& id) {
    auto* page = findChild<Page*>(id + "Page", Qt::FindDirectChildrenOnly);
    if (page) return *page;
    const std::vector<PageKind> kinds = pageKinds();
    page = std::ranges::find(kinds, id, &PageKind::id)->make(lab_);
    page->setObjectName(id + "Page");
    page->hide();
    layout()->addWidget(page);
    return *page;
}

void PageStack::prepare(const QString& id) {
    Page& page = pageWith(id);
    layOutWhileHidden(page, current_->size());
    page.prepare();
}

void PageStack::rebuild() {
    current_ = nullptr;
    qDeleteAll(findChildren<Page*>(Qt::FindDirectChildrenOnly));
    open(currentId_);
}

}  // namespace plab
