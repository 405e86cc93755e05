#include "ui/export/worksheet.h"

#include <QPagedPaintDevice>
#include <QPainter>
#include <numeric>

#include "core/decimal.h"
#include "core/training/digits.h"
#include "core/training/step_table.h"
#include "ui/export/picture.h"
#include "ui/export/worksheet_grid.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"

namespace plab {
namespace {

/// In points. The paper is A4, and all is printed on the part that Letter has too.
constexpr QSizeF paper(595, 842);
constexpr QRectF printed(44, 38, 507, 722);
constexpr int leftText = Qt::AlignLeft | Qt::AlignVCenter;

/// A ruled table whose first line is its head. Lines and cells that `texts` lacks stay blank.
void printTable(QPainter& painter, const QRectF& area, const QList<double>& shares, Count lines,
                const QList<QStringList>& texts) {
    const double height = area.height() / lines;
    const double unit = area.width() / std::accumulate(shares.begin(), shares.end(), 0.0);
    double left = area.left();
    painter.setBrush(Qt::NoBrush);
    for (int column = 0; column < shares.size(); ++column) {
        const double width = shares[column] * unit;
        painter.setPen(QPen(Qt::black, 0.4));
        painter.drawRect(QRectF(left, area.top(), width, area.height()));
        for (int line = 0; line < texts.size(); ++line)
            if (column < texts[line].size())
                printText(painter, {left + 2, area.top() + line * height, width - 4, height},
                          Qt::AlignCenter, texts[line][column], 9.5, line == 0);
        left += width;
    }
    for (Count line = 1; line < lines; ++line) {
        painter.setPen(QPen(Qt::black, line == 1 ? 0.9 : 0.3));
        painter.drawLine(QLineF(area.left(), area.top() + line * height, area.right(),
                                area.top() + line * height));
    }
}

}  // namespace

bool Worksheet::suits(const Run& run) {
    const Settings& settings = run.settings();
    return run.data().features() == 2 && run.data().size() >= 1 && run.data().size() <= mostRows &&
           run.stop() != Stop::StillRunning && settings.learner == &rosenblatt() &&
           settings.margin == 0 && !settings.shuffleSeed;
}

std::vector<Worksheet> Worksheet::numbered(const std::vector<RunPtr>& runs, std::uint64_t seed) {
    std::vector<Worksheet> sheets;
    sheets.reserve(runs.size());
    for (const RunPtr& run : runs) sheets.emplace_back(run, Number{seed, std::ssize(sheets) + 1});
    return sheets;
}

void Worksheet::save(const std::vector<Worksheet>& sheets, bool isKey, const QString& path) {
    savePdf(path, paper, [&](QPagedPaintDevice& pdf) {
        QPainter painter(&pdf);
        for (const Worksheet& sheet : sheets) {
            if (&sheet != &sheets.front()) pdf.newPage();
            sheet.paint(painter, isKey);
        }
    });
}

Neuron Worksheet::lastNeuron() const {
    return run_->problem().unscale(run_->cursorAt(steps()).state().scaled);
}

QString Worksheet::number(double value) const {
    return roundedText(value,
                       run_->problem().arithmetic() == Arithmetic::Exact ? allDigits : usualDigits);
}

void Worksheet::paint(QPainter& painter, bool isKey) const {
    Q_ASSERT(suits(*run_));
    const double left = printed.left();
    const double top = printed.top();
    QString title = isKey ? tr("Key") : tr("The perceptron by hand");
    if (number_) title += " · " + tr("problem %1").arg(number_->problem);
    printText(painter, {left, top, 300, 24}, leftText, title, 16, true);
    if (!isKey)
        printText(painter, {left + 305, top, 202, 24}, Qt::AlignRight | Qt::AlignVCenter,
                  tr("Name") + ' ' + QString(32, '_'), 10);

    paintRows(painter, {left, top + 32, 250, 104});
    paintTask(painter, {left, top + 142, 250, 142});
    paintWorksheetGrid(painter, {printed.right() - 212, top + 36, 208, 208}, run_->data(),
                       isKey ? std::optional(lastNeuron()) : std::nullopt);
    printText(painter, {printed.right() - 212, top + 269, 208, 14}, Qt::AlignCenter,
              "▲ y = +1      ○ y = −1", 9.5);
    paintTable(painter, {left, top + 290, printed.width(), 390}, isKey);

    const Neuron last = lastNeuron();
    const QString blank(10, '_');
    printText(painter, {left, top + 686, printed.width(), 20}, leftText,
              tr("The last line:") + QString("   w₁ = %1    w₂ = %2    b = %3")
                                         .arg(isKey ? number(last.weights[0]) : blank,
                                              isKey ? number(last.weights[1]) : blank,
                                              isKey ? number(last.bias) : blank),
              11, true);
    if (number_)
        printText(painter, {left, top + 708, printed.width(), 14}, leftText,
                  tr("To check your work in Perceptron Lab: File → Homework, seed %1, problem %2.")
                      .arg(number_->seed)
                      .arg(number_->problem),
                  8.5);
}

void Worksheet::paintRows(QPainter& painter, const QRectF& area) const {
    constexpr Count rowsInPart = 7;
    const Dataset& data = run_->data();
    const int parts = data.size() > rowsInPart ? 2 : 1;
    for (int part = 0; part < parts; ++part) {
        QList<QStringList> texts{{tr("Row"), "x₁", "x₂", "y"}};
        for (Count row = part * rowsInPart; row < std::min(data.size(), (part + 1) * rowsInPart);
             ++row)
            texts << QStringList{QString::number(row + 1), number(data.at(row, 0)),
                                 number(data.at(row, 1)), DataWords::labelText(data.label(row))};
        const double height =
            area.height() / std::max<Count>(7, std::min(data.size(), rowsInPart) + 1);
        printTable(painter,
                   {area.left() + part * 128, area.top(), parts == 1 ? 170.0 : 122.0,
                    height * texts.size()},
                   {1, 1.1, 1.1, 0.8}, texts.size(), texts);
    }
}

void Worksheet::paintTask(QPainter& painter, const QRectF& area) const {
    const Settings& settings = run_->settings();
    const QStringList rules{
        tr("The answer is +1 if z ≥ 0, and otherwise −1. If it differs from y, correct:"),
        tr("The answer is +1 if z > 0, and otherwise −1. If it differs from y, correct:"),
        tr("If y·z ≤ 0, and so also when z = 0, correct:")};
    const QStringList lines{
        tr("Visit the rows in order, again and again. For each, z = w₁x₁ + w₂x₂ + b."),
        rules[static_cast<int>(settings.tie)],
        QString("w₁ ← w₁ + η·y·x₁     w₂ ← w₂ + η·y·x₂\n") +
            (settings.fixedBias ? tr("b stays as it is.") : "b ← b + η·y") +
            "     η = " + numberText(settings.rate),
        run_->stop() == Stop::Converged && run_->steps() <= tableLines
            ? tr("Stop after a whole epoch with no correction. Then draw the last line on the "
                 "grid.")
            : tr("Stop after step %1. Then draw the last line on the grid.").arg(steps())};
    printText(painter, area, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap, lines.join('\n'),
              10.5);
}

void Worksheet::paintTable(QPainter& painter, const QRectF& area, bool isKey) const {
    const Dataset& data = run_->data();
    const Neuron& start = run_->settings().start;
    QList<QStringList> texts{
        {tr("Step"), tr("Row"), "x₁", "x₂", "y", "z", tr("Correct it?"), "w₁", "w₂", "b"},
        {tr("start"), "", "", "", "", "", "", number(start.weights[0]), number(start.weights[1]),
         number(start.bias)}};
    forStepLines(*run_, StepLines::Visits, 0, isKey ? steps() : 0, [&](const StepLine& line) {
        const Count row = line.visit.row;
        texts << QStringList{QString::number(line.step),
                             QString::number(row + 1),
                             number(data.at(row, 0)),
                             number(data.at(row, 1)),
                             DataWords::labelText(data.label(row)),
                             number(line.visit.z),
                             line.visit.corrected ? tr("yes") : tr("no"),
                             number(line.after.weights[0]),
                             number(line.after.weights[1]),
                             number(line.after.bias)};
    });
    while (!isKey && texts.size() < tableLines + 2)
        texts << QStringList{QString::number(texts.size() - 1)};
    printTable(painter, area, {1, 0.9, 1, 1, 0.8, 1.6, 1.5, 1.3, 1.3, 1.3}, tableLines + 2, texts);
}

}  // namespace plab
