#include "ui/lessons/scene_editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

#include "ui/lessons/captions.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/refresh.h"

namespace plab {

SceneEditor::SceneEditor(QWidget& window, LessonController& lessons, PageStack& pages,
                         Workspace& workspace)
    : Dialog(window, "sceneEditor", tr("Scenes")),
      lessons_(lessons),
      pages_(pages),
      workspace_(workspace) {
    QVBoxLayout* stack =
        vbox({wordsPart(), stepsPart(), folded("sceneViews", tr("What it shows"), viewsPart())});
    stack->setSpacing(em(0.6));
    QWidget* details = boxed(stack);
    refreshOn(details, lessons_, &LessonController::changed,
              [this, details] { details->setEnabled(lessons_.scene()); });
    body().addWidget(listPart());
    body().addWidget(details);
    body().addLayout(hbox({nullptr, button("closeScenes", tr("Close"), {}, [this] { close(); })}));
    // Otherwise Qt opens a dialog at two thirds of the screen's height, and squeezes its fields.
    body().setSizeConstraint(QLayout::SetFixedSize);
    // Over the right-hand column, which leaves the menus, the plane and the controls free.
    ensurePolished();
    move(window.mapToGlobal(QPoint(window.width() - sizeHint().width() - em(0.5), em(5))));
    // Enter ends a caption here, and must not press a button as well.
    for (QPushButton* each : findChildren<QPushButton*>()) each->setAutoDefault(false);
}

SceneEditor::~SceneEditor() {
    // A field ends its typing as it loses the focus, which must happen while the editor is whole.
    if (focusWidget()) focusWidget()->clearFocus();
    qApp->disconnect(this);
}

void SceneEditor::resizeEvent(QResizeEvent* /*event*/) {
    // Unfolding must not push its end off the screen.
    const int overhang = frameGeometry().bottom() - screen()->availableGeometry().bottom();
    if (overhang > 0) move(x(), std::max(screen()->availableGeometry().top(), y() - overhang));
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
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    whenThemed(list, [list] { list->setFixedHeight(em(5.6)); });
    refreshOn(list, lessons_, &LessonController::changed, [this, list] {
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
    return boxed(vbox({list,
                       withLook("primary", button("addScene", tr("Add the window as a scene"), {},
                                                  [this] {
                                                      lessons_.addScene();
                                                      startCaption();
                                                  })),
                       boxed(hbox({button("sceneUp", tr("Earlier"), {}, [moveBy] { moveBy(-1); }),
                                   button("sceneDown", tr("Later"), {}, [moveBy] { moveBy(1); }),
                                   button("deleteScene", tr("Delete"), {},
                                          [this] { lessons_.deleteScene(); })}))}));
}

QWidget* SceneEditor::wordsPart() {
    const auto field = [this](const char* name, const QString& title, QString Scene::*text,
                              int longest) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        edit->setAccessibleName(title);
        edit->setMaxLength(longest);
        edit->setMinimumWidth(em(24));

        refreshOn(edit, lessons_, &LessonController::changed, [this, edit, text] {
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
        return boxed(vbox({heading(title), edit}));
    };
    QStringList titles;
    for (const auto& figure : figureTitles()) titles << figure.second;
    QComboBox* figures = choice("sceneFigure", tr("Insert a figure of the run…"), titles, {});
    figures->setPlaceholderText(figures->accessibleName());
    figures->setCurrentIndex(-1);
    connect(figures, &QComboBox::activated, this, [this, figures](int index) {
        figures->setCurrentIndex(-1);
        auto* edit = findChild<QLineEdit*>(typedLast_);
        edit->setFocus();
        edit->insert(figureTitles()[index].first);
    });
    return boxed(
        vbox({field("sceneCaption", tr("Caption"), &Scene::caption, longestCaption),
              field("sceneNote", tr("A line below it"), &Scene::note, longestNote), figures}));
}

QWidget* SceneEditor::stepsPart() {
    QLabel* from = textLabel({});
    QLabel* until = textLabel({});
    auto* stride = new NumberField("sceneStride", tr("Steps for each click"));
    refreshOn(from, lessons_, &LessonController::changed, [=, this] {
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
    const auto endHere = [this] { lessons_.endSceneHere(); };
    return boxed(vbox(
        {heading(tr("What the clicker steps through")),
         boxed(hbox({from, nullptr,
                     button("retakeScene", tr("Update from the window"),
                            tr("Give this scene the window's data, settings, step unit and moment"),
                            [this] { lessons_.retakeScene(); })})),
         boxed(hbox({until, nullptr,
                     button("endSceneHere", tr("End here"),
                            tr("The clicker goes on to the next scene from the moment now shown"),
                            endHere)})),
         boxed(hbox({textLabel(tr("Steps for each click")), nullptr, stride}))}));
}

QWidget* SceneEditor::viewsPart() {
    QVBoxLayout* stack = vbox();
    const std::array<std::tuple<const char*, PagePart, QString>, 5> parts{
        {{"showWords", PagePart::Words, tr("The right-hand column")},
         {"showStep", PagePart::Step, tr("The step's arithmetic")},
         {"showChart", PagePart::Chart, tr("The chart")},
         {"showOutcome", PagePart::Outcome, tr("The outcome")},
         {"showTimeline", PagePart::Timeline, tr("The timeline")}}};
    for (const auto& [name, boundPart, text] : parts) {
        const PagePart part = boundPart;
        QCheckBox* box = checkBox(name, text, {}, [this, part](bool shown) {
            lessons_.editScene([=](Scene& scene) {
                scene.hidden = shown ? scene.hidden - QSet{part} : scene.hidden + QSet{part};
            });
        });
        refreshOn(box, lessons_, &LessonController::changed,
                  [this, box, part] { box->setChecked(!scene().hidden.contains(part)); });
        stack->addWidget(box);
    }
    QCheckBox* hold = checkBox(
        "holdOutcome", tr("Keep back how the run ends until it does"), {},
        [this](bool held) { lessons_.editScene([=](Scene& scene) { scene.holdOutcome = held; }); });
    refreshOn(hold, lessons_, &LessonController::changed,
              [this, hold] { hold->setChecked(scene().holdOutcome); });
    stack->addWidget(hold);
    return boxed(stack);
}

QString SceneEditor::momentName(Playhead playhead) {
    if (playhead.count == 0) return tr("the start");
    if (playhead == Playhead::end()) return tr("the end");
    const QStringList patterns{tr("step %1"), tr("correction %1"), tr("epoch %1")};
    return patterns[static_cast<int>(playhead.unit)].arg(countText(playhead.count));
}

}  // namespace plab
