#include "ui/shell/top_bar.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QScreen>

#include "ui/refresh.h"
#include "ui/shell/language.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

/// An item for one of a list of files, languages or displays. It lasts as long as its menu.
QAction* listItem(QMenu& menu, QString text, const std::function<void()>& act) {
    QAction* item = menu.addAction(text.replace('&', "&&"));
    // Queued, since a change of language deletes the menu.
    QObject::connect(item, &QAction::triggered, qApp, act, Qt::QueuedConnection);
    return item;
}

/// A null action is a separator.
void addItems(QMenu& menu, std::initializer_list<QAction*> actions) {
    for (QAction* action : actions) menu.addAction(action ? action : menu.addSeparator());
}

}  // namespace

TopBar::TopBar(Commands& commands, ActionOwner& owner)
    : commands_(commands), owner_(owner), actions_(commands.lab.workspace.actions()) {
    setObjectName("topBar");
    whenThemed(this, [this] { setContentsMargins(em(0.7), em(0.4), em(0.7), em(0.4) + 1); });
    QAction& present = *actions_.present;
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

void TopBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().card);
    painter.fillRect(0, height() - 1, width(), 1, colours().border);
}

QWidget* TopBar::tabs() {
    QStringList titles;
    QStringList ids;
    for (const PageKind& kind : pageKinds()) {
        titles << kind.title;
        ids << kind.id;
    }
    auto* segments = new Segments("page", titles, {}, Look::Tab);
    refreshOn(segments, {{commands_.pages, &PageStack::pageChanged}}, [this, segments, ids] {
        segments->setCurrent(static_cast<int>(ids.indexOf(commands_.pages.currentId())));
    });
    connect(segments, &Segments::chosen, this,
            [this, ids](int index) { commands_.pages.open(ids[index]); });
    return segments;
}

QWidget* TopBar::menuButton(const char* name, const QString& title, void (TopBar::*fill)(QMenu&)) {
    QPushButton* opener = withLook(Look::Menu, button(name, title, {}, {}));
    connect(opener, &QPushButton::clicked, this, [this, opener, fill] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        owner_.refresh();
        (this->*fill)(*menu);
        menu->popup(opener->mapToGlobal(
            QPoint(opener->width() - menu->sizeHint().width(), opener->height())));
    });
    return opener;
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
    addItems(menu, {actions_.open});
    QMenu& recent = *menu.addMenu(tr("Recent files"));
    recent.setEnabled(!commands_.preferences->recentFiles.isEmpty());
    for (const QString& path : commands_.preferences->recentFiles)
        listItem(recent, QFileInfo(path).fileName(),
                 [&commands = commands_, path] { commands.open(path); });
    addItems(menu, {nullptr, actions_.save, actions_.saveAs, nullptr, actions_.exportPicture,
                    actions_.exportSlides, actions_.exportData, actions_.homework, nullptr,
                    actions_.quit});
}

void TopBar::fillEdit(QMenu& menu) {
    addItems(menu, {actions_.undo, actions_.redo, nullptr, actions_.copy, actions_.paste});
}

void TopBar::fillView(QMenu& menu) {
    addItems(menu, {actions_.largerText, actions_.smallerText, actions_.usualText,
                    actions_.darkTheme, actions_.reduceMotion, nullptr});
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
    addItems(menu, {actions_.testRows, actions_.probe, actions_.pin, nullptr, actions_.predict,
                    actions_.stepTable});
}

void TopBar::fillLessons(QMenu& menu) {
    addItems(menu,
             {actions_.lesson1, actions_.lesson2, actions_.lesson3, nullptr, actions_.newScene,
              actions_.editScenes, actions_.firstScene, actions_.newLesson});
}

void TopBar::fillHelp(QMenu& menu) {
    addItems(menu, {actions_.showKeys, actions_.about});
}

}  // namespace plab
