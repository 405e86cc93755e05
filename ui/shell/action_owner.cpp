#include "ui/shell/action_owner.h"

#include <QApplication>
#include <QClipboard>

#include "ui/lessons/lesson_format.h"
#include "ui/shell/help.h"
#include "ui/widgets/dialogs.h"

namespace plab {

ActionOwner::ActionOwner(Commands& commands)
    : QObject(&commands.window), commands_(commands), actions_(commands.lab.workspace.actions()) {
    addStepping();
    addTrying();
    addPresenting();
    addAppearance();
    addEditing();
    addFiles();
    addLessons();
    actions_.showKeys = add("showKeys", tr("Keys"), {Qt::Key_Question},
                            [this] { Help::showKeys(commands_.window, commands_.lab.editor); });
    actions_.about =
        add("about", tr("About Perceptron Lab"), {}, [this] { Help::showAbout(commands_.window); });
}

void ActionOwner::refresh() {
    const auto tick = [](QAction* action, bool on) {
        action->setCheckable(true);
        action->setChecked(on);
    };
    tick(actions_.predict, commands_.lab.workspace.predicting());
    const Lab& lab = commands_.lab;
    tick(actions_.testRows, lab.training.settings().test.isOn());
    tick(actions_.probe, lab.train.probe() != nullptr);
    tick(actions_.pin, lab.train.value().pinned.has_value());
    tick(actions_.stepTable, lab.train.value().stepTable.has_value());
    tick(actions_.darkTheme, commands_.preferences->dark);
    tick(actions_.reduceMotion, commands_.preferences->reducedMotion);
    for (QAction* action :
         {actions_.editScenes, actions_.firstScene, actions_.newLesson, actions_.exportSlides})
        action->setVisible(!commands_.lessons.scenes().empty());
}

void ActionOwner::addStepping() {
    actions_.playOrPause =
        addForPlayer("playOrPause", tr("Play or pause"), {Qt::Key_Space},
                     [](Player& player) { player.setPlaying(!player.playing()); });
    actions_.playOrPause->setAutoRepeat(false);
    actions_.stepForward = addStep("stepForward", tr("One step forward"), {Qt::Key_Right},
                                   [this] { commands_.arrow(true); });
    actions_.stepBack = addStep("stepBack", tr("One step back"), {Qt::Key_Left},
                                [this] { commands_.arrow(false); });
    actions_.pageForward = addStep("pageForward", tr("Forward through a lesson"),
                                   {Qt::Key_PageDown}, [this] { commands_.page(true); });
    actions_.pageBack = addStep("pageBack", tr("Back through a lesson"), {Qt::Key_PageUp},
                                [this] { commands_.page(false); });
    actions_.epochForward =
        addForPlayer("epochForward", tr("Next epoch"), {Qt::SHIFT | Qt::Key_Right},
                     [](Player& player) { player.forward(Unit::Epoch); });
    actions_.epochBack = addForPlayer("epochBack", tr("Previous epoch"), {Qt::SHIFT | Qt::Key_Left},
                                      [](Player& player) { player.back(Unit::Epoch); });
    actions_.byRow = addForPlayer("byRow", tr("Step by row"), {Qt::Key_R},
                                  [](Player& player) { player.setUnit(Unit::Row); });
    actions_.byCorrection = addForPlayer("byCorrection", tr("Step by correction"), {Qt::Key_C},
                                         [](Player& player) { player.setUnit(Unit::Correction); });
    actions_.byEpoch = addForPlayer("byEpoch", tr("Step by epoch"), {Qt::Key_E},
                                    [](Player& player) { player.setUnit(Unit::Epoch); });
    actions_.runStart = addForPlayer("runStart", tr("To the start"), {Qt::Key_Home},
                                     [](Player& player) { player.seek(Playhead::start()); });
    actions_.runEnd = addForPlayer("runEnd", tr("To the end"), {Qt::Key_End},
                                   [](Player& player) { player.seek(Playhead::end()); });
    actions_.predict = add("predict", tr("Predict the step"), {Qt::Key_P}, [this] {
        commands_.setPredicting(!commands_.lab.workspace.predicting());
    });
}

void ActionOwner::addTrying() {
    Lab& lab = commands_.lab;
    const auto addSwitch = [this](const char* name, const QString& text, Qt::Key key,
                                  const std::function<void()>& act) {
        return add(name, text, {key}, [this, act] {
            commands_.showSingleRun();
            act();
        });
    };
    actions_.testRows = addSwitch("testRows", tr("Test on new rows"), Qt::Key_N, [&lab] {
        lab.testRows.choice().isOn() ? lab.testRows.turnOff() : lab.testRows.turnOn();
    });
    actions_.probe = addSwitch("probe", tr("Ask about one row"), Qt::Key_A,
                               [&lab] { lab.train.setProbing(!lab.train.probe()); });
    actions_.pin = addSwitch("pin", tr("Pin this run"), Qt::Key_G,
                             [&lab] { lab.train.setPinned(!lab.train.value().pinned); });
    actions_.stepTable = addSwitch("stepTable", tr("The steps as a table"), Qt::Key_T, [&lab] {
        const StepLines lines =
            lab.training.player().unit() == Unit::Row ? StepLines::Visits : StepLines::Corrections;
        lab.train.look(&TrainChoices::stepTable,
                       lab.train.value().stepTable ? std::nullopt : std::optional(lines));
    });
}

void ActionOwner::addPresenting() {
    Presenter& presenter = commands_.presenter;
    actions_.present = add("present", tr("Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
                           [this] { commands_.present(); });
    add("stopPresenting", tr("Stop presenting"), {Qt::Key_Escape},
        [&presenter] { presenter.blank() ? presenter.setBlank(false) : presenter.stop(); });
    add("blank", tr("Blank the screen"), {Qt::Key_B, Qt::Key_Period},
        [&presenter] { presenter.setBlank(!presenter.blank()); });
    add("sliders", tr("Sliders while presenting"), {Qt::Key_S},
        [&presenter] { presenter.toggleSliders(); });
    actions_.restoreScene = add("restoreScene", tr("Reset the scene"), {Qt::Key_Backspace},
                                [this] { commands_.lessons.reset(); });
    int key = Qt::Key_1;
    for (const PageKind& kind : pageKinds())
        add("show-" + kind.id, tr("Page: %1").arg(kind.title), {key++},
            [this, id = kind.id] { commands_.pages.open(id); });
}

void ActionOwner::addAppearance() {
    actions_.largerText =
        add("largerText", tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            [this] { commands_.scaleText(1); });
    actions_.smallerText = add("smallerText", tr("Smaller text"), {Qt::CTRL | Qt::Key_Minus},
                               [this] { commands_.scaleText(-1); });
    actions_.usualText = add("usualText", tr("Usual text"), {Qt::CTRL | Qt::Key_0},
                             [this] { commands_.scaleText(0); });
    const auto addSwitch = [this](const char* name, const QString& text,
                                  bool PreferenceValues::* field) {
        return add(name, text, {}, [this, field] {
            commands_.preferences.change(
                [field](PreferenceValues& values) { values.*field = !(values.*field); });
        });
    };
    actions_.darkTheme = addSwitch("darkTheme", tr("Dark theme"), &PreferenceValues::dark);
    actions_.reduceMotion =
        addSwitch("reduceMotion", tr("Reduce motion"), &PreferenceValues::reducedMotion);
}

void ActionOwner::addEditing() {
    QUndoStack& history = commands_.lab.workspace.history();
    QAction* undo = actions_.undo =
        add("undo", tr("Undo"), {Qt::CTRL | Qt::Key_Z}, [&history] { history.undo(); });
    QAction* redo = actions_.redo =
        add("redo", tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
            [&history] { history.redo(); });
    const auto describe = [](QAction* action, bool possible, const QString& withStep) {
        action->setAutoRepeat(true);
        action->setEnabled(possible);
        action->setText(possible ? withStep : action->iconText());
    };
    const auto follow = [undo, redo, describe, &history] {
        describe(undo, history.canUndo(), tr("Undo: %1").arg(history.undoText()));
        describe(redo, history.canRedo(), tr("Redo: %1").arg(history.redoText()));
    };
    connect(&history, &QUndoStack::indexChanged, this, follow);
    follow();
    actions_.copy = add("copy", tr("Copy this step as text"), {QKeySequence::Copy}, [this] {
        if (const QString text = commands_.pages.current().copyText(); !text.isEmpty())
            QApplication::clipboard()->setText(text);
    });
    actions_.paste = add("paste", tr("Paste a table"), {QKeySequence::Paste},
                         [this] { commands_.tables().paste(); });
}

void ActionOwner::addFiles() {
    actions_.open = add("open", tr("Open a table or a lesson…"), {QKeySequence::Open},
                        [this] { commands_.chooseFile(); });
    actions_.save =
        add("save", tr("Save"), {QKeySequence::Save}, [this] { commands_.document.save(); });
    actions_.saveAs = add("saveAs", tr("Save as…"), {}, [this] { commands_.document.saveAs(); });
    actions_.exportPicture = add("exportPicture", tr("Export a picture…"), {Qt::CTRL | Qt::Key_E},
                                 [this] { commands_.exportPicture(); });
    actions_.exportSlides = add("exportSlides", tr("Export the lesson as slides…"), {},
                                [this] { commands_.exportSlides(); });
    actions_.homework = add("homework", tr("Homework…"), {}, [this] { commands_.showHomework(); });
    actions_.exportData = add("exportData", tr("Export the data as CSV…"), {},
                              [this] { commands_.tables().exportCsv(); });
    actions_.quit =
        add("quit", tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { commands_.window.close(); });
}

void ActionOwner::addLessons() {
    actions_.lesson1 = add("lesson1", tr("Lesson 1: spotting bait listings"), {},
                           [this] { commands_.open(builtInLessons[0]); });
    actions_.lesson2 = add("lesson2", tr("Lesson 2: logic gates and XOR"), {},
                           [this] { commands_.open(builtInLessons[1]); });
    actions_.lesson3 = add("lesson3", tr("Lesson 3: reading letters from pixels"), {},
                           [this] { commands_.open(builtInLessons[2]); });
    actions_.newScene =
        add("newScene", tr("Add the window as a scene…"), {}, [this] { commands_.addScene(); });
    actions_.editScenes =
        add("editScenes", tr("Edit the scenes…"), {}, [this] { commands_.editScenes(); });
    actions_.firstScene =
        add("firstScene", tr("Back to the first scene"), {}, [this] { commands_.lessons.goTo(0); });
    actions_.newLesson =
        add("newLesson", tr("Start a new lesson"), {}, [this] { commands_.document.startNew(); });
}

QAction* ActionOwner::add(const QString& name, const QString& text, const Keys& keys,
                          const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    // The list of keys shows this, which has no dots and does not change with the state.
    action->setIconText(QString(text).remove(u'…'));
    action->setShortcuts(keys);
    action->setShortcutVisibleInContextMenu(true);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, [act] {
        finishTyping();
        act();
    });
    commands_.window.addAction(action);
    return action;
}

QAction* ActionOwner::addStep(const QString& name, const QString& text, const Keys& keys,
                              const std::function<void()>& act) {
    QAction* action = add(name, text, keys, [&presenter = commands_.presenter, act] {
        presenter.blank() ? presenter.setBlank(false) : act();
    });
    action->setAutoRepeat(true);
    return action;
}

QAction* ActionOwner::addForPlayer(const QString& name, const QString& text, const Keys& keys,
                                   const std::function<void(Player&)>& act) {
    return addStep(name, text, keys, [this, act] {
        if (Player* player = commands_.pages.current().player()) act(*player);
    });
}

}  // namespace plab
