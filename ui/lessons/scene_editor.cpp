#include "ui/lessons/scene_editor.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

#include "ui/lessons/captions.h"
#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

namespace plab {

SceneEditor::SceneEditor(LessonController& lessons, PageStack& pages, Workspace& workspace)
    : lessons_(lessons), pages_(pages), workspace_(workspace) {
    QWidget* words = wordsPart();
    QWidget* steps = stepsPart();
    refreshOn(this, {{lessons_, &LessonController::changed}}, [=, this] {
        for (QWidget* part : {words, steps}) part->setEnabled(lessons_.scene());
    });
    QHBoxLayout* parts = hbox({listPart(), stretched(words), steps});
    whenThemed(this, [parts] { parts->setSpacing(em(0.9)); });
    QWidget* whole = boxed(parts);
    whole->setObjectName("sceneEditor");
    body().addWidget(whole);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

SceneEditor::~SceneEditor() {
    // A field ends its typing as it loses the focus, which must happen while the editor is whole.
    if (focusWidget()) focusWidget()->clearFocus();
    qApp->disconnect(this);
}

void SceneEditor::startCaption() {
    auto* caption = findChild<QLineEdit*>("sceneCaption");
    caption->setFocus();
    caption->selectAll();
}

Scene SceneEditor::scene() const {
    return lessons_.scene() ? *lessons_.scene() : Scene();
}

QWidget* SceneEditor::listPart() {
    auto* list = new QListWidget;
    list->setObjectName("sceneList");
    list->setAccessibleName(tr("Scenes"));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    whenThemed(list, [list] { list->setFixedHeight(em(4.9)); });
    refreshOn(list, {{lessons_, &LessonController::changed}}, [this, list] {
        const QSignalBlocker quiet(list);
        const int count = static_cast<int>(lessons_.scenes().size());
        while (list->count() > count) delete list->takeItem(count);
        while (list->count() < count) list->addItem(QString());
        for (int index = 0; index < count; ++index)
            list->item(index)->setText(QString::number(index + 1) + ". " +
                                       captionText(lessons_.scenes()[index].caption, nullptr));
        list->setCurrentRow(lessons_.index().value_or(-1));
    });
    connect(list, &QListWidget::currentRowChanged, &lessons_, &LessonController::goTo);
    const auto moveBy = [this](int places) {
        lessons_.moveScene(lessons_.index().value_or(0) + places);
    };
    const auto tight = [](const char* name, const QString& text, const QString& tip,
                          const std::function<void()>& act) {
        return withLook(Look::Tight, button(name, text, tip, act));
    };
    return boxed(vbox(
        {list,
         boxed(hbox(
             {withLook(Look::Primary, button("addScene", tr("Add"), tr("Add the window as a scene"),
                                             [this] {
                                                 lessons_.addScene();
                                                 startCaption();
                                             })),
              tight("sceneUp", "↑", tr("Earlier"), [moveBy] { moveBy(-1); }),
              tight("sceneDown", "↓", tr("Later"), [moveBy] { moveBy(1); }),
              tight("deleteScene", tr("Delete"), {}, [this] { lessons_.deleteScene(); }),
              tight("closeScenes", tr("Close"), tr("Close the scene editor"),
                    [this] { hide(); })}))}));
}

QWidget* SceneEditor::wordsPart() {
    const auto field = [this](const char* name, const QString& title, QString Scene::* text,
                              int longest) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        edit->setAccessibleName(title);
        edit->setMaxLength(longest);
        edit->setPlaceholderText(title);
        connect(edit, &QLineEdit::returnPressed, edit, &QWidget::clearFocus);

        refreshOn(edit, {{lessons_, &LessonController::changed}}, [this, edit, text] {
            const QString saved = scene().*text;
            if (edit->text() != saved && edit->text() != captionText(saved, nullptr))
                edit->setText(captionText(saved, nullptr));
        });
        connect(qApp, &QApplication::focusChanged, this, [this, edit] {
            if (edit->hasFocus()) typedLast_ = edit->objectName();
        });
        // Every letter is kept at once, and a whole spell of typing undoes as one.
        connect(edit, &QLineEdit::textEdited, this, [this, text, edit](const QString& typed) {
            if (!edit->property("typing").toBool()) workspace_.setInGesture(true);
            edit->setProperty("typing", true);
            lessons_.editScene([&](Scene& scene) { scene.*text = typed; });
        });
        connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
            workspace_.setInGesture(false);
            edit->setProperty("typing", false);
        });
        return edit;
    };
    QStringList titles;
    for (const auto& figure : figureTitles()) titles << figure.second;
    QComboBox* figures = choice("sceneFigure", tr("Insert a figure of the run…"), titles, {});
    figures->setPlaceholderText(figures->accessibleName());
    figures->setCurrentIndex(-1);
    figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(figures, &QComboBox::activated, this, [this, figures](int index) {
        figures->setCurrentIndex(-1);
        auto* edit = findChild<QLineEdit*>(typedLast_);
        edit->setFocus();
        edit->insert(figureTitles()[index].first);
    });
    QHBoxLayout* lastLine = hbox({stretched(figures), partsButton()});
    return boxed(vbox({field("sceneCaption", tr("Caption"), &Scene::caption, longestCaption),
                       field("sceneNote", tr("A line below it"), &Scene::note, longestNote),
                       boxed(lastLine)}));
}

QWidget* SceneEditor::stepsPart() {
    QLabel* from = textLabel({});
    QLabel* until = textLabel({});
    auto* stride = new NumberField("sceneStride", tr("Steps for each click"));
    refreshOn(from, {{lessons_, &LessonController::changed}}, [=, this] {
        from->setText(tr("Begins at: %1").arg(momentName(scene().from)));
        until->setText(tr("Ends at: %1").arg(momentName(scene().until)));
        stride->setValue(scene().stride);
    });
    connect(stride, &NumberField::refused, &workspace_, &Workspace::notice);
    connect(stride, &NumberField::entered, this, [this](double value) {
        lessons_.editScene([=](Scene& scene) {
            scene.stride = static_cast<int>(std::clamp<double>(value, 1, maxStride));
        });
    });
    QLabel* clicks = textLabel({});
    clicks->setObjectName("sceneClicks");
    const auto countClicks = [this, clicks] {
        constexpr int most = 99;
        // Counting replays the run, which a closed editor must not pay for.
        if (parentWidget() && isHidden()) return;
        const std::optional<int> count = lessons_.clicksOfScene(most + 1);
        clicks->setText(!count          ? QString()
                        : *count > most ? tr("Clicks: over %1").arg(most)
                                        : tr("Clicks: %1").arg(*count));
    };
    refreshOn(clicks,
              {{lessons_, &LessonController::changed},
               {lessons_, &LessonController::runArrived},
               {pages_, &PageStack::pageChanged}},
              countClicks);
    return boxed(vbox(
        {boxed(hbox(
             {from, nullptr,
              withLook(
                  Look::Tight,
                  button("retakeScene", tr("Begin here"),
                         tr("Give this scene the window's data, settings, step unit and moment"),
                         [this] { lessons_.retakeScene(); }))})),
         boxed(hbox(
             {until, nullptr,
              withLook(Look::Tight,
                       button("endSceneHere", tr("End here"),
                              tr("The clicker goes on to the next scene from the moment now shown"),
                              [this] { lessons_.endSceneHere(); }))})),
         boxed(hbox({textLabel(tr("Steps a click")), stride, nullptr, clicks}))}));
}

QPushButton* SceneEditor::partsButton() {
    QPushButton* opener = withLook(Look::Tight, button("sceneViews", tr("What it shows"), {}, {}));
    connect(opener, &QPushButton::clicked, this, [this, opener] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto addSwitch = [&](const QString& text, bool on,
                                   const std::function<void(Scene&, bool)>& change) {
            QAction* item = menu->addAction(text, this, [this, change](bool now) {
                lessons_.editScene([&](Scene& next) { change(next, now); });
            });
            item->setCheckable(true);
            item->setChecked(on);
        };
        const auto addParts = [&](const QString& text, const QSet<PagePart>& parts, bool hides) {
            addSwitch(text, scene().hidden.contains(parts) == hides, [=](Scene& next, bool on) {
                next.hidden = on == hides ? next.hidden + parts : next.hidden - parts;
            });
        };
        addParts(tr("The rows alone, with no line"),
                 {PagePart::Line, PagePart::Words, PagePart::Timeline}, true);
        menu->addSeparator();
        for (const auto& [part, text] : {std::pair{PagePart::Words, tr("The right-hand column")},
                                         {PagePart::Step, tr("The step's arithmetic")},
                                         {PagePart::Chart, tr("The chart")},
                                         {PagePart::Outcome, tr("The outcome")},
                                         {PagePart::Timeline, tr("The timeline")},
                                         {PagePart::Planes, tr("The planes of Side by side")}})
            addParts(text, {part}, false);
        if (scene().experiment.data->pictureWidth() > 0)
            addParts(tr("The box to draw in"), {PagePart::Drawing}, false);
        menu->addSeparator();
        addSwitch(tr("Keep back how the run ends until it does"), scene().holdOutcome,
                  [](Scene& next, bool on) { next.holdOutcome = on; });
        menu->popup(opener->mapToGlobal(QPoint(0, opener->height())));
    });
    return opener;
}

QString SceneEditor::momentName(Playhead playhead) {
    if (playhead.count == 0) return tr("the start");
    if (playhead == Playhead::end()) return tr("the end");
    const QStringList patterns{tr("step %1"), tr("correction %1"), tr("epoch %1")};
    return patterns[static_cast<int>(playhead.unit)].arg(countText(playhead.count));
}

}  // namespace plab
