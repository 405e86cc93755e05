#include "ui/keys.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFormLayout>
#include <QShortcut>

#include "ui/pages/page.h"
#include "ui/state/player.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {

Keys::Keys(QWidget* window, std::function<Page*()> currentPage)
    : QObject(window), window_(window), currentPage_(std::move(currentPage)) {
    addForPlayer({Qt::Key_Space}, tr("Play or pause"),
                 [](Player& p) { p.setPlaying(!p.playing()); });
    addForPlayer({Qt::Key_Right, Qt::Key_PageDown}, tr("One step forward"),
                 [](Player& p) { p.forward(p.unit()); });
    addForPlayer({Qt::Key_Left, Qt::Key_PageUp}, tr("One step back"),
                 [](Player& p) { p.back(p.unit()); });
    addForPlayer({Qt::SHIFT | Qt::Key_Right}, tr("Next epoch"),
                 [](Player& p) { p.forward(Unit::Epoch); });
    addForPlayer({Qt::SHIFT | Qt::Key_Left}, tr("Previous epoch"),
                 [](Player& p) { p.back(Unit::Epoch); });
    addForPlayer({Qt::Key_R}, tr("Step by row, by correction, by epoch"),
                 [](Player& p) { p.setUnit(Unit::Row); });
    addForPlayer({Qt::Key_C}, {}, [](Player& p) { p.setUnit(Unit::Correction); });
    addForPlayer({Qt::Key_E}, {}, [](Player& p) { p.setUnit(Unit::Epoch); });
    addForPlayer({Qt::Key_Home}, tr("To the start, to the end"),
                 [](Player& p) { p.seek(Playhead::start()); });
    addForPlayer({Qt::Key_End}, {}, [](Player& p) { p.seek(Playhead::end()); });
    add({QKeySequence::Copy}, tr("Copy this step's arithmetic as text"), [this] {
        if (const QString text = currentPage_()->copyText(); !text.isEmpty())
            QApplication::clipboard()->setText(text);
    });
    add({Qt::Key_Question}, tr("Show these keys"), [this] { showSheet(); });
}

void Keys::add(const QList<QKeySequence>& keys, const QString& description,
               const std::function<void()>& action) {
    auto* shortcut = new QShortcut(window_);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, this, action);

    QStringList names;
    for (const QKeySequence& key : keys) names << key.toString(QKeySequence::NativeText);
    if (description.isEmpty()) {
        lines_.last().first += ", " + names.join(", ");
    } else {
        lines_.append({names.join(", "), description});
    }
}

void Keys::addForPlayer(const QList<QKeySequence>& keys, const QString& description,
                        const std::function<void(Player&)>& action) {
    add(keys, description, [this, action] {
        if (Player* player = currentPage_()->player()) action(*player);
    });
}

void Keys::showSheet() {
    auto* sheet = new QDialog(window_);
    sheet->setObjectName("keySheet");
    sheet->setWindowTitle(tr("Keys"));
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins(em(1.2), em(1), em(1.2), em(1));
    form->setHorizontalSpacing(em(1.5));
    for (const auto& [keys, description] : lines_) form->addRow(heading(keys), label(description));
    form->addRow(heading(tr("Tab, Enter")), label(tr("Go to the next control, press it")));
    form->addRow(heading(tr("Up, Down")), label(tr("Move the slider that has the focus")));
    form->addRow(row({nullptr, button("closeKeys", tr("Close"), {}, [sheet] { sheet->close(); })}));
    sheet->open();
}

}  // namespace plab
