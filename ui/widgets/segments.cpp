#include "ui/widgets/segments.h"

#include "ui/widgets/parts.h"

namespace plab {

Segments::Segments(const QString& name, const QStringList& texts, const QStringList& tips,
                   Look look) {
    setObjectName(name);
    QHBoxLayout* buttons = hbox({}, this);
    buttons->setSpacing(2);
    for (int index = 0; index < texts.size(); ++index) {
        QPushButton* segment = withLook(look, button("", texts[index], tips.value(index), {}));
        segment->setObjectName(name + QString::number(index));
        segment->setCheckable(true);
        group_.addButton(segment, index);
        buttons->addWidget(segment);
    }
    setCurrent(0);
    connect(&group_, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setCurrent(int index) {
    group_.button(index)->setChecked(true);
}

}  // namespace plab
