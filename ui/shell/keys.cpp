#include "ui/shell/keys.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QShortcut>

#include "ui/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace plab {

Keys::Keys(Commands& commands) : commands_(commands) {
    addStepping();
    addPresenting();
    addWork();
    add({Qt::Key_Question}, tr("Show these keys"), [this] { showSheet(); });
    lines_.append({"Tab, Enter", tr("Next control, press it")});
    lines_.append({"↑, ↓", tr("Move the chosen slider")});
    lines_.append({"Ins, Del, L", tr("Data page: add, delete, change class")});
    lines_.append({"Alt+↑, Alt+↓", tr("Data page: visit rows earlier, later")});
}

void Keys::addStepping() {
    addForPlayer({Qt::Key_Space}, tr("Play or pause"),
                 [](Player& p) { p.setPlaying(!p.playing()); });
    add({Qt::Key_Right}, tr("One step forward, back"), [this] { commands_.step(true); });
    add({Qt::Key_Left}, {}, [this] { commands_.step(false); });
    add({Qt::Key_PageDown}, tr("The same, on through a lesson"), [this] { commands_.page(true); });
    add({Qt::Key_PageUp}, {}, [this] { commands_.page(false); });
    addForPlayer({Qt::SHIFT | Qt::Key_Right}, tr("Next, previous epoch"),
                 [](Player& p) { p.forward(Unit::Epoch); });
    addForPlayer({Qt::SHIFT | Qt::Key_Left}, {}, [](Player& p) { p.back(Unit::Epoch); });
    addForPlayer({Qt::Key_R}, tr("Step by row, correction, epoch"),
                 [](Player& p) { p.setUnit(Unit::Row); });
    addForPlayer({Qt::Key_C}, {}, [](Player& p) { p.setUnit(Unit::Correction); });
    addForPlayer({Qt::Key_E}, {}, [](Player& p) { p.setUnit(Unit::Epoch); });
    addForPlayer({Qt::Key_Home}, tr("To the start, to the end"),
                 [](Player& p) { p.seek(Playhead::start()); });
    addForPlayer({Qt::Key_End}, {}, [](Player& p) { p.seek(Playhead::end()); });
    add({Qt::Key_P}, tr("Predict the step"),
        [this] { commands_.setPredicting(!commands_.lab.workspace.predicting()); });
    add({QKeySequence::Copy}, tr("Copy this step as text"), [this] {
        if (const QString text = commands_.pages.current().copyText(); !text.isEmpty())
            QApplication::clipboard()->setText(text);
    });
}

void Keys::addPresenting() {
    Presenter& presenter = commands_.presenter;
    add({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, tr("Present"), [this] { commands_.present(); });
    add({Qt::Key_Escape}, tr("Stop presenting"),
        [&presenter] { presenter.blank() ? presenter.setBlank(false) : presenter.stop(); });
    add({Qt::Key_B, Qt::Key_Period}, tr("Blank the screen"),
        [&presenter] { presenter.setBlank(!presenter.blank()); });
    add({Qt::Key_S}, tr("Sliders while presenting"), [&presenter] { presenter.toggleSliders(); });
    add({Qt::Key_Backspace}, tr("Reset the scene"), [this] { commands_.guide.reset(); });
    int number = 0;
    for (const PageKind& kind : pageKinds()) {
        add({Qt::Key_1 + number}, number == 0 ? tr("Go to a page") : QString(),
            [this, id = kind.id] { commands_.pages.open(id); });
        ++number;
    }
    add({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, tr("Larger text"),
        [this] { commands_.scaleText(1); });
    add({Qt::CTRL | Qt::Key_Minus}, tr("Smaller text, usual text"),
        [this] { commands_.scaleText(-1); });
    add({Qt::CTRL | Qt::Key_0}, {}, [this] { commands_.scaleText(0); });
}

void Keys::addWork() {
    QUndoStack& history = commands_.lab.workspace.history();
    add({QKeySequence::Undo}, tr("Undo"), [&history] { history.undo(); });
    add({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, tr("Redo"),
        [&history] { history.redo(); });
    add({QKeySequence::Open}, tr("Open, save"), [this] { commands_.chooseFile(); });
    add({QKeySequence::Save}, {}, [this] { commands_.document.save(); });
    add({QKeySequence::Paste}, tr("Paste a table"), [this] { commands_.tables().paste(); });
    add({Qt::CTRL | Qt::Key_E}, tr("Export a picture"), [this] { commands_.exportPicture(); });
    add({Qt::CTRL | Qt::Key_Q}, tr("Quit"), [this] { commands_.window.close(); });
}

void Keys::add(const QList<QKeySequence>& keys, const QString& description,
               const std::function<void()>& action) {
    auto shortcut = std::make_unique<QShortcut>(&commands_.window);
    shortcut->setKeys(keys);
    connect(shortcut.get(), &QShortcut::activated, this, action);
    shortcuts_.push_back(std::move(shortcut));

    QStringList names;
    for (const QKeySequence& key : keys)
        names << key.toString()
                     .replace("Right", "→")
                     .replace("Left", "←")
                     .replace("Space", tr("Space"));
    if (description.isEmpty()) {
        lines_.last().first += ", " + names.join(", ");
    } else {
        lines_.append({names.join(", "), description});
    }
}

void Keys::addForPlayer(const QList<QKeySequence>& keys, const QString& description,
                        const std::function<void(Player&)>& action) {
    add(keys, description, [this, action] {
        if (Player* player = commands_.pages.current().player()) action(*player);
    });
}

void Keys::showSheet() {
    auto* sheet = new Sheet(commands_.window, "keySheet", tr("Keys"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(em(1));
    grid->setColumnMinimumWidth(2, em(0.5));
    const int half = static_cast<int>(lines_.size() + 1) / 2;
    for (int line = 0; line < lines_.size(); ++line) {
        grid->addWidget(heading(lines_[line].first), line % half, line / half * 3);
        grid->addWidget(label(lines_[line].second), line % half, line / half * 3 + 1);
    }
    sheet->body().addLayout(grid);
    sheet->body().addLayout(
        row({nullptr, button("closeKeys", tr("Close"), {}, [sheet] { sheet->close(); })}));
    sheet->open();
}

}  // namespace plab
