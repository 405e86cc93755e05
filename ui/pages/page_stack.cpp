#include "ui/pages/page_stack.h"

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
    current_ = findChild<Page*>(id + "Page", Qt::FindDirectChildrenOnly);
    if (!current_) {
        const std::vector<PageKind> kinds = pageKinds();
        current_ = std::ranges::find(kinds, id, &PageKind::id)->make(lab_);
        current_->setObjectName(id + "Page");
        layout()->addWidget(current_);
    }
    current_->show();
    emit pageChanged();
}

void PageStack::rebuild() {
    current_ = nullptr;
    qDeleteAll(findChildren<Page*>(Qt::FindDirectChildrenOnly));
    open(currentId_);
}

}  // namespace plab
