#include "ui/shell/help.h"

#include <QAction>
#include <QGridLayout>

#include "ui/pages/data/row_actions.h"
#include "ui/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

QString shortcutsText(const QAction& action) {
    QStringList names;
    for (const QKeySequence& key : action.shortcuts()) names << keyText(key);
    return names.join(", ");
}

}  // namespace

void Help::showKeys(QWidget& window, DataEditor& editor) {
    // Each line is the keys and what they do. A line without keys is a heading.
    QList<std::pair<QString, QString>> lines;
    const auto list = [&lines](const QList<QAction*>& actions) {
        for (const QAction* action : actions)
            if (!action->shortcut().isEmpty())
                lines.append({shortcutsText(*action), action->iconText()});
    };
    list(window.actions());
    lines.append({"Tab, Enter", tr("Next control, press it")});
    lines.append({"↑, ↓", tr("Move the chosen slider")});
    lines.append({{}, tr("On the Data page")});
    RowActions rowActions(editor, nullptr);
    list(rowActions.all());

    auto* dialog = new Dialog(window, "keySheet", tr("Keys"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(em(1));
    grid->setVerticalSpacing(em(0.2));
    grid->setColumnMinimumWidth(2, em(0.5));
    const int half = static_cast<int>(lines.size() + 1) / 2;
    for (int line = 0; line < lines.size(); ++line) {
        const auto& [keys, text] = lines[line];
        grid->addWidget(heading(keys), line % half, line / half * 3);
        grid->addWidget(keys.isEmpty() ? heading(text) : textLabel(text), line % half,
                        line / half * 3 + 1);
    }
    dialog->body().addLayout(grid);
    dialog->body().addLayout(
        hbox({nullptr, button("closeKeys", tr("Close"), {}, [dialog] { dialog->close(); })}));
    dialog->body().setSizeConstraint(QLayout::SetFixedSize);
    dialog->open();
}

void Help::showAbout(QWidget& window) {
    auto* dialog = new Dialog(window, "aboutSheet", tr("About Perceptron Lab"));
    for (QWidget* line : {heading("Perceptron Lab " + QCoreApplication::applicationVersion()),
                          textLabel(tr("Shows how a perceptron learns, one correction at a time.")),
                          textLabel(tr("Free software under the GNU GPL, version 3 or later.")),
                          textLabel(tr("Made with Qt %1.").arg(qVersion()))})
        dialog->body().addWidget(line);
    dialog->body().addLayout(
        hbox({nullptr, button("closeAbout", tr("Close"), {}, [dialog] { dialog->close(); })}));
    dialog->open();
}

}  // namespace plab
