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

namespace plab {

SceneEditor::SceneEditor(QWidget& window, Guide& guide, PageStack& pages, Workspace& workspace)
    : Sheet(window, "sceneEditor", tr("Scenes")),
      guide_(guide),
      pages_(pages),
      workspace_(workspace) {
    QVBoxLayout* stack =
        column({wordsPart(), stepsPart(), folded("sceneViews", tr("What it shows"), viewsPart())});
    stack->setSpacing(em(0.6));
    QWidget* details = boxed(stack);
    follow(details,
           [this, details](const Scene& /*scene*/) { details->setEnabled(guide_.scene()); });
    body().addWidget(listPart());
    body().addWidget(details);
    body().addLayout(row({nullptr, button("closeScenes", tr("Close"), {}, [this] { close(); })}));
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

void SceneEditor::follow(QWidget* owner, const std::function<void(const Scene&)>& show) {
    const auto refresh = [this, show] { show(guide_.scene() ? *guide_.scene() : Scene()); };
    connect(&guide_, &Guide::changed, owner, refresh);
    refresh();
}

QWidget* SceneEditor::listPart() {
    auto* list = new QListWidget;
    list->setObjectName("sceneList");
    list->setAccessibleName(tr("Scenes"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    whenThemed(list, [list] { list->setFixedHeight(em(5.6)); });
    follow(list, [this, list](const Scene& /*scene*/) {
        const QSignalBlocker quiet(list);
        const int count = static_cast<int>(guide_.scenes().size());
        while (list->count() > count) delete list->takeItem(count);
        while (list->count() < count) list->addItem(QString());
        for (int index = 0; index < count; ++index)
            list->item(index)->setText(QString::number(index + 1) + ". " +
                                       captionText(guide_.scenes()[index].caption, nullptr));
        list->setCurrentRow(guide_.index().value_or(-1));
    });
    connect(list, &QListWidget::currentRowChanged, &guide_, &Guide::goTo);
    const auto moveBy = [this](int places) {
        guide_.moveScene(guide_.index().value_or(0) + places);
    };
    return boxed(column(
        {list,
         withLook("primary", button("addScene", tr("Add the window as a scene"), {},
                                    [this] {
                                        guide_.addScene();
                                        startCaption();
                                    })),
         boxed(row({button("sceneUp", tr("Earlier"), {}, [moveBy] { moveBy(-1); }),
                    button("sceneDown", tr("Later"), {}, [moveBy] { moveBy(1); }),
                    button("deleteScene", tr("Delete"), {}, [this] { guide_.deleteScene(); })}))}));
}

QWidget* SceneEditor::wordsPart() {
    const auto field = [this](const char* name, const QString& title, QString Scene::*text,
                              int longest) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        edit->setAccessibleName(title);
        edit->setMaxLength(longest);
        edit->setMinimumWidth(em(24));

        follow(edit, [edit, text](const Scene& scene) {
            if (edit->text() != scene.*text && edit->text() != captionText(scene.*text, nullptr))
                edit->setText(captionText(scene.*text, nullptr));
        });
        connect(qApp, &QApplication::focusChanged, this, [this, edit] {
            if (edit->hasFocus()) typedLast_ = edit->objectName();
        });
        // Every letter is kept at once, and a whole spell of typing undoes as one.
        connect(edit, &QLineEdit::textEdited, this, [this, text, edit](const QString& typed) {
            if (!edit->property("typing").toBool()) workspace_.setInGesture(true);
            edit->setProperty("typing", true);
            guide_.editScene([&](Scene& scene) { scene.*text = typed; });
        });
        connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
            workspace_.setInGesture(false);
            edit->setProperty("typing", false);
        });
        return boxed(column({heading(title), edit}));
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
        column({field("sceneCaption", tr("Caption"), &Scene::caption, longestCaption),
                field("sceneNote", tr("A line below it"), &Scene::note, longestNote), figures}));
}

QWidget* SceneEditor::stepsPart() {
    QLabel* from = label({});
    QLabel* until = label({});
    auto* stride = new NumberField("sceneStride", tr("Steps for each click"));
    follow(from, [=](const Scene& scene) {
        from->setText(tr("Begins at: %1").arg(momentName(scene.from)));
        until->setText(tr("Ends at: %1").arg(momentName(scene.until)));
        stride->setValue(scene.stride);
    });
    connect(stride, &NumberField::refused, &workspace_, &Workspace::notice);
    connect(stride, &NumberField::entered, this, [this](double value) {
        guide_.editScene([=](Scene& scene) {
            scene.stride = static_cast<int>(std::clamp<double>(value, 1, maxStride));
        });
    });
    const auto endHere = [this] { guide_.endSceneHere(); };
    return boxed(column(
        {heading(tr("What the clicker steps through")),
         boxed(row({from, nullptr,
                    button("retakeScene", tr("Update from the window"),
                           tr("Give this scene the window's data, settings, step unit and moment"),
                           [this] { guide_.retakeScene(); })})),
         boxed(row({until, nullptr,
                    button("endSceneHere", tr("End here"),
                           tr("The clicker goes on to the next scene from the moment now shown"),
                           endHere)})),
         boxed(row({label(tr("Steps for each click")), nullptr, stride}))}));
}

QWidget* SceneEditor::viewsPart() {
    QVBoxLayout* stack = column();
    const std::array<std::tuple<const char*, View, QString>, 5> views{
        {{"showWords", View::Words, tr("The right-hand column")},
         {"showStep", View::Step, tr("The step's arithmetic")},
         {"showChart", View::Chart, tr("The chart")},
         {"showOutcome", View::Outcome, tr("The outcome")},
         {"showTimeline", View::Timeline, tr("The timeline")}}};
    for (const auto& [name, boundView, text] : views) {
        const View view = boundView;
        QCheckBox* box = checkBox(name, text, {}, [this, view](bool shown) {
            guide_.editScene([=](Scene& scene) {
                scene.hidden = shown ? scene.hidden - QSet{view} : scene.hidden + QSet{view};
            });
        });
        follow(box,
               [box, view](const Scene& scene) { box->setChecked(!scene.hidden.contains(view)); });
        stack->addWidget(box);
    }
    QCheckBox* hold = checkBox(
        "holdOutcome", tr("Keep back how the run ends until it does"), {},
        [this](bool held) { guide_.editScene([=](Scene& scene) { scene.holdOutcome = held; }); });
    follow(hold, [hold](const Scene& scene) { hold->setChecked(scene.holdOutcome); });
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
