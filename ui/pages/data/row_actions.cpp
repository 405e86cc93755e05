#include "ui/pages/data/row_actions.h"

#include "ui/refresh.h"
#include "ui/widgets/dialogs.h"

namespace plab {

RowActions::RowActions(DataEditor& editor, QObject* parent) : QObject(parent) {
    const auto define = [this](QAction& action, const char* name, const QString& text,
                               const QKeySequence& key, const std::function<void()>& act) {
        action.setObjectName(name);
        action.setText(text);
        action.setShortcut(key);
        connect(&action, &QAction::triggered, this, [act] {
            finishTyping();
            act();
        });
    };
    const auto shift = [&editor](Count by) {
        if (!editor.selection().empty()) editor.placeSelection(editor.selection().front() + by);
    };
    define(add, "addRow", tr("Add a row"), Qt::Key_Insert, [this, &editor] {
        const Count row = editor.rows().size();
        editor.add({0, 0, editor.value().tool == Tool::AddNegative ? -1 : 1});
        if (editor.rows().size() > row) emit rowAdded(row);
    });
    define(remove, "deleteRows", tr("Delete the selected rows"), Qt::Key_Delete,
           [&editor] { editor.deleteSelection(); });
    define(relabel, "relabelRows", tr("Change the class of the selected rows"), Qt::Key_L,
           [&editor] { editor.relabelSelection(); });
    define(earlier, "rowsUp", tr("Visit the selected rows earlier"), Qt::ALT | Qt::Key_Up,
           [shift] { shift(-1); });
    define(later, "rowsDown", tr("Visit the selected rows later"), Qt::ALT | Qt::Key_Down,
           [shift] { shift(1); });
    relabel.setAutoRepeat(false);

    refreshOn(this, {editor}, [this, &editor] {
        for (QAction* action : {&remove, &relabel, &earlier, &later})
            action->setEnabled(!editor.selection().empty());
    });
}

}  // namespace plab
