#include "ui/shell/top_bar.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QScreen>

#include "ui/lessons/lesson_format.h"
#include "ui/shell/language.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segments.h"

namespace plab {
namespace {

/// `keys` is only shown; the window's own shortcut does the work.
QAction* menuItem(QMenu& menu, QString text, const std::function<void()>& action,
                  const QKeySequence& keys = {}) {
    text.replace('&', "&&");
    QAction* item = menu.addAction(
        keys.isEmpty() ? text : text + '\t' + keys.toString(QKeySequence::NativeText));
    // Queued, since a change of language deletes the menu.
    QObject::connect(item, &QAction::triggered, qApp, action, Qt::QueuedConnection);
    return item;
}

void tick(QAction* item, bool on) {
    item->setCheckable(true);
    item->setChecked(on);
}

template <class Value>
void preferenceItem(QMenu& menu, const QString& text, Preferences& preferences,
                    Value PreferenceValues::*field, Value value) {
    const Value& now = preferences.operator->()->*field;
    // A switch toggles; any other item picks its value.
    if constexpr (std::is_same_v<Value, bool>) value = !now;
    QAction* item = menuItem(menu, text, [&preferences, field, value] {
        preferences.change([&](PreferenceValues& values) { values.*field = value; });
    });
    tick(item, std::is_same_v<Value, bool> ? now != Value() : now == value);
}

}  // namespace

TopBar::TopBar(Commands& commands) : commands_(commands), keys_(commands) {
    setObjectName("topBar");
    row({tabs(), nullptr, historyButtons(), menuButton("fileMenu", tr("File"), &TopBar::fillFile),
         menuButton("viewMenu", tr("View"), &TopBar::fillView),
         menuButton("lessonsMenu", tr("Lessons"), &TopBar::fillLessons),
         button("present", tr("Present") + "  F5", tr("Full screen, with large text"),
                [&commands] { commands.present(); })},
        this)
        ->setSpacing(3);
}

QWidget* TopBar::tabs() {
    QStringList titles;
    QStringList ids;
    for (const PageKind& kind : pageKinds()) {
        titles << kind.title;
        ids << kind.id;
    }
    auto* segments = new Segments("page", titles, {}, "tab");
    const auto refresh = [this, segments, ids] {
        segments->setCurrent(static_cast<int>(ids.indexOf(commands_.pages.currentId())));
    };
    connect(segments, &Segments::chosen, this,
            [this, ids](int index) { commands_.pages.open(ids[index]); });
    connect(&commands_.pages, &PageStack::pageChanged, segments, refresh);
    refresh();
    return segments;
}

QWidget* TopBar::historyButtons() {
    QUndoStack& history = commands_.lab.workspace.history();
    QPushButton* undo = iconButton("undo", Icon::Undo, tr("Undo"), [&history] { history.undo(); });
    QPushButton* redo = iconButton("redo", Icon::Redo, tr("Redo"), [&history] { history.redo(); });
    const auto refresh = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        setTip(undo, tr("Undo: %1").arg(history.undoText()));
        setTip(redo, tr("Redo: %1").arg(history.redoText()));
    };
    connect(&history, &QUndoStack::indexChanged, undo, refresh);
    refresh();
    QHBoxLayout* pair = row({undo, redo});
    pair->setSpacing(3);
    return boxed(pair);
}

QWidget* TopBar::menuButton(const char* name, const QString& title, void (TopBar::*fill)(QMenu&)) {
    QPushButton* opener = button(name, title, {}, {});
    opener->setIcon(icon(Icon::Down));
    opener->setLayoutDirection(Qt::RightToLeft);
    connect(opener, &QPushButton::clicked, this, [this, opener, fill] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        (this->*fill)(*menu);
        menu->popup(opener->mapToGlobal(
            QPoint(opener->width() - menu->sizeHint().width(), opener->height())));
    });
    return opener;
}

void TopBar::fillFile(QMenu& menu) {
    Commands& does = commands_;
    menuItem(
        menu, tr("Open a table or a lesson…"), [&does] { does.chooseFile(); }, QKeySequence::Open);
    QMenu& recent = *menu.addMenu(tr("Recent files"));
    recent.setEnabled(!does.preferences->recentFiles.isEmpty());
    for (const QString& path : does.preferences->recentFiles)
        menuItem(recent, QFileInfo(path).fileName(), [&does, path] { does.open(path); });
    menuItem(
        menu, tr("Paste a table"), [&does] { does.tables().paste(); }, QKeySequence::Paste);
    menu.addSeparator();
    menuItem(
        menu, tr("Save"), [&does] { does.document.save(); }, QKeySequence::Save);
    menuItem(menu, tr("Save as…"), [&does] { does.document.saveAs(); });
    menu.addSeparator();
    menuItem(
        menu, tr("Export a picture…"), [&does] { does.exportPicture(); }, Qt::CTRL | Qt::Key_E);
    menuItem(menu, tr("Export the steps as CSV…"), [&does] { does.exportSteps(); });
    menuItem(menu, tr("Export the data as CSV…"), [&does] { does.tables().exportCsv(); });
    menu.addSeparator();
    menuItem(
        menu, tr("Quit"), [&does] { does.window.close(); }, Qt::CTRL | Qt::Key_Q);
}

void TopBar::fillLessons(QMenu& menu) {
    Commands& does = commands_;
    menuItem(menu, tr("Lesson 1: spotting bait listings"),
             [&does] { does.open(builtInLessons[0]); });
    menuItem(menu, tr("Lesson 2: logic gates and XOR"), [&does] { does.open(builtInLessons[1]); });
    menu.addSeparator();
    const bool predicting = does.lab.workspace.predicting();
    tick(menuItem(
             menu, tr("Predict the step"), [&does, predicting] { does.setPredicting(!predicting); },
             Qt::Key_P),
         predicting);
    menu.addSeparator();
    menuItem(menu, tr("Add the window as a scene…"), [&does] { does.addScene(); });
    if (does.guide.scenes().empty()) return;
    menuItem(menu, tr("Edit the scenes…"), [&does] { does.editScenes(); });
    menuItem(menu, tr("Back to the first scene"), [&does] { does.guide.goTo(0); });
    menuItem(menu, tr("Start a new lesson"), [&does] { does.document.startNew(); });
}

void TopBar::fillView(QMenu& menu) {
    Commands& does = commands_;
    Preferences& preferences = does.preferences;
    menuItem(
        menu, tr("Larger text"), [&does] { does.scaleText(1); }, Qt::CTRL | Qt::Key_Plus);
    menuItem(
        menu, tr("Smaller text"), [&does] { does.scaleText(-1); }, Qt::CTRL | Qt::Key_Minus);
    preferenceItem(menu, tr("Dark theme"), preferences, &PreferenceValues::dark, true);
    preferenceItem(menu, tr("Reduce motion"), preferences, &PreferenceValues::reducedMotion, true);

    menu.addSeparator();
    preferenceItem(menu, tr("The system's language"), preferences, &PreferenceValues::language,
                   QString());
    for (const Language& language : languages)
        preferenceItem(menu, language.name, preferences, &PreferenceValues::language,
                       QString(language.code));

    if (QGuiApplication::screens().size() > 1) {
        menu.addSeparator();
        preferenceItem(menu, tr("Present where the window is"), preferences,
                       &PreferenceValues::display, QString());
        for (const QScreen* display : QGuiApplication::screens())
            preferenceItem(menu,
                           tr("Present on %1 (%2 × %3)")
                               .arg(display->name(), QString::number(display->size().width()),
                                    QString::number(display->size().height())),
                           preferences, &PreferenceValues::display, display->name());
    }
    menu.addSeparator();
    menuItem(
        menu, tr("Keys"), [this] { keys_.showSheet(); }, Qt::Key_Question);
}

}  // namespace plab
