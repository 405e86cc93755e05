#include "ui/export/homework_dialog.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include "core/analysis/homework.h"
#include "core/fault.h"
#include "ui/export/worksheet.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

ProseView* homeworkNote(const QString& text) {
    auto* note = new ProseView("homeworkNote");
    note->setProse({{{muted(text)}}});
    note->setFixedWidth(em(32));
    return note;
}

}  // namespace

HomeworkDialog::HomeworkDialog(QWidget& window, Training& training)
    : Dialog(window, "homeworkDialog", tr("Homework")), training_(training) {
    auto* seed = new SeedField("homeworkSeed", tr("Seed"));
    seed->setValue(seed_);
    connect(seed, &NumberField::refused, this,
            [this](const QString& message) { tell(*this, message); });
    connect(seed, &SeedField::seedEntered, this,
            [this, seed](std::uint64_t value) { seed->setValue(seed_ = value); });
    const auto afterTyping = [](const std::function<void()>& act) {
        return [act] {
            finishTyping();
            act();
        };
    };
    QPushButton* own = button("saveOwnWorksheet", tr("Save this run as a worksheet…"), {},
                              [this] { save({{train(training_.experiment()), std::nullopt}}); });
    own->setEnabled(Worksheet::suits(training.run()));
    for (QWidget* part : std::initializer_list<QWidget*>{
             boxed(hbox({textLabel(tr("Seed")), seed, nullptr})),
             homeworkNote(tr("The same seed gives the same numbered problems on any computer.")),
             heading(tr("For a class")),
             boxed(hbox({countField("homeworkCount", tr("Students"), students_), nullptr,
                         withLook(Look::Primary,
                                  button("saveWorksheets", tr("Save the worksheets and their key…"),
                                         {}, afterTyping([this] {
                                             save(Worksheet::numbered(
                                                 homeworkProblems(students_, seed_), seed_));
                                         })))})),
             heading(tr("For a student")),
             boxed(hbox({countField("homeworkProblem", tr("Problem"), problem_), nullptr,
                         button("openProblem", tr("Open it, and predict each step"), {},
                                afterTyping([this] { openProblem(); }))})),
             heading(tr("Your own problem")),
             homeworkNote(tr("It needs Rosenblatt's rule, on two features and at most %1 rows, "
                             "with no margin and no shuffling.")
                              .arg(Worksheet::mostRows)),
             boxed(hbox(
                 {own, nullptr, button("closeHomework", tr("Close"), {}, [this] { close(); })}))})
        body().addWidget(part);
    body().setSizeConstraint(QLayout::SetFixedSize);
    // Enter ends a number here, and must not press a button as well.
    for (QPushButton* each : findChildren<QPushButton*>()) each->setAutoDefault(false);
}

QWidget* HomeworkDialog::countField(const char* name, const QString& title, Count& count) {
    auto* field = new NumberField(name, title);
    field->setValue(count);
    connect(field, &NumberField::refused, this,
            [this](const QString& message) { tell(*this, message); });
    connect(field, &NumberField::entered, this, [this, field, &count](double value) {
        if (value >= 1 && value <= maxHomeworkProblems && value == std::floor(value))
            return field->setValue(count = std::llround(value));
        tell(*this, tr("Enter a whole number from %1 to %2.")
                        .arg(countText(1), countText(maxHomeworkProblems)));
    });
    return boxed(hbox({textLabel(title), field}));
}

bool HomeworkDialog::write(const std::vector<Worksheet>& sheets, bool isKey, const QString& path) {
    try {
        Worksheet::save(sheets, isKey, path);
    } catch (const Fault& fault) {
        tell(*this, faultText(fault));
        return false;
    }
    emit training_.workspace().notice(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    return true;
}

void HomeworkDialog::save(const std::vector<Worksheet>& sheets) {
    askWhereToSave(
        *this, tr("Save the worksheets"), "homework.pdf", [this, sheets](const QString& path) {
            if (!write(sheets, false, path)) return;
            askWhereToSave(*this, tr("Save the key"), path.chopped(4) + "-key.pdf",
                           [this, sheets, path](const QString& keyPath) {
                               if (QFileInfo(keyPath) == QFileInfo(path))
                                   return tell(
                                       *this,
                                       tr("The key needs a file of its own. It was not saved."));
                               if (write(sheets, true, keyPath)) close();
                           });
        });
}

void HomeworkDialog::openProblem() {
    Experiment named = homeworkProblems(problem_, seed_).back()->problem().experiment();
    named.data = renamed(
        *named.data, {.title = tr("Problem %1 of seed %2").arg(problem_).arg(seed_).toStdString()});
    training_.open(named);
    emit problemOpened();
    close();
}

}  // namespace plab
