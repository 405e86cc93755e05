#include "ui/pages/data/names_panel.h"

#include <QBoxLayout>
#include <QLabel>

#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

namespace plab {

NamesPanel::NamesPanel(DataEditor& editor) : editor_(editor) {
    constexpr std::size_t mostNamedFeatures = 8;
    QVBoxLayout* fields = vbox({}, this);
    for (std::size_t feature = 0; feature < mostNamedFeatures; ++feature)
        fields->addWidget(nameField(
            "featureName" + QString::number(feature + 1),
            'x' + subscript(static_cast<int>(feature)), [feature](DataNames& names) {
                return feature < names.features.size() && names.features.size() <= mostNamedFeatures
                           ? &names.features[feature]
                           : nullptr;
            }));
    fields->addWidget(
        nameField("positiveName", "▲", [](DataNames& names) { return &names.positive; }));
    fields->addWidget(
        nameField("negativeName", "●", [](DataNames& names) { return &names.negative; }));
    fields->addWidget(pictureWidthField());
}

QWidget* NamesPanel::nameField(const QString& name, const QString& title,
                               const std::function<std::string*(DataNames&)>& nameIn) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(tr("The name of %1").arg(title));
    QWidget* line = boxed(hbox({textLabel(title), field}));
    connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus);
    connect(field, &QLineEdit::editingFinished, this, [this, field, nameIn] {
        if (!field->isModified()) return;
        field->setModified(false);
        editor_.rename([&](DataNames& names) {
            if (std::string* text = nameIn(names)) *text = field->text().simplified().toStdString();
        });
    });
    refreshOn(field, {{editor_, &DataEditor::rowsReplaced}}, [this, field, line, nameIn] {
        DataNames names = editor_.rows().names();
        const std::string* text = nameIn(names);
        setShown(*line, text != nullptr);
        if (text) field->setText(QString::fromStdString(*text));
    });
    return line;
}

QWidget* NamesPanel::pictureWidthField() {
    auto* field = new NumberField("pictureWidth", tr("Picture width"));
    setTip(field, tr("If the features are the pixels of a picture, line by line: how many make a "
                     "line. 0 if they are not."));
    QWidget* line = boxed(hbox({textLabel(tr("Picture width")), nullptr, field}));
    Workspace& workspace = editor_.training().workspace();
    connect(field, &NumberField::refused, &workspace, &Workspace::notice);
    connect(field, &NumberField::entered, this, [this, &workspace](double width) {
        const int features = editor_.rows().features();
        if (width == 0 ||
            (width >= 1 && width == std::floor(width) && std::fmod(features, width) == 0))
            return editor_.rename(
                [width](DataNames& names) { names.pictureWidth = static_cast<int>(width); });
        emit workspace.notice(
            tr("The width must divide the %1 features evenly, or be 0 for no picture.")
                .arg(countText(features)));
    });
    refreshOn(field, {{editor_, &DataEditor::rowsReplaced}}, [this, field, line] {
        setShown(*line, editor_.rows().features() > 2);
        field->setValue(editor_.rows().pictureWidth());
    });
    return line;
}

}  // namespace plab
