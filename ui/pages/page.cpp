#include "ui/pages/page.h"

#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {

void layOutBench(QWidget* page, QWidget* controls, QWidget* main, QWidget* words,
                 QWidget* transport) {
    QVBoxLayout* stack = column({}, page);
    QHBoxLayout* columns = row();
    stack->addLayout(columns, 1);
    if (controls) columns->addWidget(controls);
    columns->addWidget(main, 1);
    if (words) columns->addWidget(words);
    if (transport) stack->addWidget(transport);
    whenThemed(page, [=] {
        if (controls) controls->setFixedWidth(em(17));
        if (words) words->setFixedWidth(em(26));
    });
}

}  // namespace plab
