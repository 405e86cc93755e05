#include "ui/pages/base/page.h"

#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"

namespace plab {

void layOutPage(QWidget* page, QWidget* controls, QWidget* main, QWidget* words,
                QWidget* transport) {
    QVBoxLayout* stack = vbox({}, page);
    QHBoxLayout* columns = hbox();
    stack->addLayout(columns, 1);
    if (controls) columns->addWidget(markPart(PagePart::Controls, controls));
    columns->addWidget(main, 1);
    main->setProperty("mainView", true);
    // The words scroll only when the user has enlarged the text beyond what the window holds.
    QWidget* wordsArea = words ? markPart(PagePart::Words, scrolling(words)) : nullptr;
    if (words) columns->addWidget(wordsArea);
    if (transport) stack->addWidget(transport);
    whenThemed(page, [=] {
        if (controls) controls->setFixedWidth(em(17));
        if (words) wordsArea->setFixedWidth(em(theme().narrow ? 22 : theme().presenting ? 29 : 26));
    });
}

void layOutWhileHidden(QWidget& widget, QSize size) {
    if (!widget.isHidden()) return;
    widget.resize(size);
    // Painting it also styles it, and puts its letters into Qt's caches.
    widget.grab();
}

}  // namespace plab
