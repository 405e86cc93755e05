#include "ui/shell/top_bar.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QScreen>

#include "ui/shell/language.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/segments.h"

namespace plab {
namespace {

/// An item for one of a list of files, languages or displays. It lasts as long as its menu.
QAction* listItem(QMenu& menu, QString text, const std::function<void()>& act) {
    QAction* item = menu.addAction(text.replace('&', "&&"));
    // Queued, since a change of language deletes the menu.
    QObject::connect(item, &QAction::triggered, qApp, act, Qt::QueuedConnection);
    return item;
}

}  // namespace

TopBar::TopBar(Commands& commands, Actions& actions) : commands_(commands), actions_(actions) {
    setObjectName("topBar");
    QAction& present = actions.named("present");
    hbox({tabs(), nullptr, menuButton("fileMenu", tr("File"), &TopBar::fillFile),
          menuButton("editMenu", tr("Edit"), &TopBar::fillEdit),
          menuButton("viewMenu", tr("View"), &TopBar::fillView),
          menuButton("tryMenu", tr("Try"), &TopBar::fillTry),
          menuButton("lessonsMenu", tr("Lessons"), &TopBar::fillLessons),
          menuButton("helpMenu", tr("Help"), &TopBar::fillHelp),
          button("present", present.text() + "  " + present.shortcut().toString(),
                 tr("Full screen, with large text"), [&present] { present.trigger(); })},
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
    refreshOn(segments, commands_.pages, &PageStack::pageChanged, [this, segments, ids] {
        segments->setCurrent(static_cast<int>(ids.indexOf(commands_.pages.currentId())));
    });
    connect(segments, &Segments::chosen, this,
            [this, ids](int index) { commands_.pages.open(ids[index]); });
    return segments;
}

QWidget* TopBar::menuButton(const char* name, const QString& title, void (TopBar::*fill)(QMenu&)) {
    QPushButton* opener = withLook("menu", button(name, title, {}, {}));
    connect(opener, &QPushButton::clicked, this, [this, opener, fill] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        actions_.refresh();
        (this->*fill)(*menu);
        menu->popup(opener->mapToGlobal(
            QPoint(opener->width() - menu->sizeHint().width(), opener->height())));
    });
    return opener;
}

void TopBar::addItems(QMenu& menu, const QStringList& names) {
    for (const QString& name : names) {
        if (name.isEmpty()) {
            menu.addSeparator();
        } else {
            menu.addAction(&actions_.named(name));
        }
    }
}

void TopBar::addChoice(QMenu& menu, const QString& text, QString PreferenceValues::* field,
                       const QString& value) {
    Preferences& preferences = commands_.preferences;
    QAction* item = listItem(menu, text, [&preferences, field, value] {
        preferences.change([&](PreferenceValues& values) { values.*field = value; });
    });
    item->setCheckable(true);
    item->setChecked(preferences.values().*field == value);
}

void TopBar::fillFile(QMenu& menu) {
    addItems(menu, {"open"});
    QMenu& recent = *menu.addMenu(tr("Recent files"));
    recent.setEnabled(!commands_.preferences->recentFiles.isEmpty());
    for (const QString& path : commands_.preferences->recentFiles)
        listItem(recent, QFileInfo(path).fileName(),
                 [&commands = commands_, path] { commands.open(path); });
    addItems(menu, {"", "save", "saveAs", "", "exportPicture", "exportSlides", "exportData",
                    "homework", "", "quit"});
}

void TopBar::fillEdit(QMenu& menu) {
    addItems(menu, {"undo", "redo", "", "copy", "paste"});
}

void TopBar::fillView(QMenu& menu) {
    addItems(menu, {"largerText", "smallerText", "usualText", "darkTheme", "reduceMotion", ""});
    addChoice(menu, tr("The system's language"), &PreferenceValues::language, {});
    for (const Language& language : languages)
        addChoice(menu, language.name, &PreferenceValues::language, language.code);

    if (QGuiApplication::screens().size() == 1) return;
    menu.addSeparator();
    addChoice(menu, tr("Present where the window is"), &PreferenceValues::display, {});
    for (const QScreen* display : QGuiApplication::screens())
        addChoice(menu,
                  tr("Present on %1 (%2 × %3)")
                      .arg(display->name(), QString::number(display->size().width()),
                           QString::number(display->size().height())),
                  &PreferenceValues::display, display->name());
}

void TopBar::fillTry(QMenu& menu) {
    addItems(menu, {"testRows", "probe", "pin", "", "predict", "stepTable"});
}

void TopBar::fillLessons(QMenu& menu) {
    addItems(menu, {"lesson1", "lesson2", "lesson3", "", "newScene", "editScenes", "firstScene",
                    "newLesson"});
}

void TopBar::fillHelp(QMenu& menu) {
    addItems(menu, {"showKeys", "about"});
}

}  // namespace plab
