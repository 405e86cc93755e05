#include "ui/pages/train/step_table_card.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <numeric>

#include "core/fault.h"
#include "core/training/trace.h"
#include "ui/io/files.h"
#include "ui/pages/train/step_model.h"
#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/widgets/cell_painter.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"

namespace plab {

StepTableCard::StepTableCard(TrainState& state)
    : state_(state),
      training_(state.training()),
      title_(heading({})),
      kinds_(new Segments("stepLines", {tr("Corrections"), tr("Every visit")}, {}, Look::Quiet)),
      model_(new StepModel(this)),
      table_(new QTableView) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* buttons = hbox(
        {kinds_,
         withLook(Look::Quiet, button("copySteps", tr("Copy"),
                                      tr("Copy the table, for a spreadsheet"), [this] { copy(); })),
         withLook(Look::Quiet, button("exportSteps", tr("Export…"), tr("Save the table as CSV"),
                                      [this] { exportCsv(); })),
         withLook(Look::Quiet, button("closeSteps", tr("Close"), {}, [&state] {
                      state.look(&TrainChoices::stepTable, std::nullopt);
                  }))});
    QHBoxLayout* top = hbox({stretched(title_), markPart(PagePart::Buttons, boxed(buttons))});
    body().addLayout(top);
    body().addWidget(table_);
    body().setSpacing(0);

    table_->setObjectName("stepTable");
    table_->setAccessibleName(tr("The steps so far"));
    table_->setModel(model_);
    table_->setItemDelegate(new CellPainter(table_));
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setSectionsClickable(false);
    whenThemed(this, [this] {
        table_->verticalHeader()->setMinimumSectionSize(1);
        table_->verticalHeader()->setDefaultSectionSize(em(1.5));
        table_->setFixedHeight(em(9.6));
    });

    connect(kinds_, &Segments::chosen, this, [&state](int index) {
        state.look(&TrainChoices::stepTable, static_cast<StepLines>(index));
    });
    connect(&writing_, &Job::failed, &training_.workspace(), &Workspace::notice);
    refreshOn(this, {state, {training_, &Training::frameChanged}}, [this] { refresh(); });
}

Count StepTableCard::lines() const {
    const Moment& moment = training_.destination();
    return which() == StepLines::Visits ? moment.step : moment.corrections;
}

void StepTableCard::refresh() {
    if (!state_.value().stepTable) return;
    kinds_->setCurrent(static_cast<int>(which()));
    title_->setText(
        lines() > StepModel::mostLines
            ? tr("The last %1 of %2 steps").arg(countText(StepModel::mostLines), countText(lines()))
        : lines() > 0 ? tr("The steps so far")
                      : tr("No steps yet: press → or End"));
    if (!model_->show(training_.shown().run, which(), lines())) return;
    table_->scrollToBottom();
    fitColumns();
}

void StepTableCard::fitColumns() {
    // Each column fits its head and the last few lines, so that no digit is cut off.
    const QFontMetrics metrics(textFont());
    const int rows = model_->rowCount({});
    std::vector<int> widths(model_->columnCount({}));
    for (int column = 0; column < std::ssize(widths); ++column) {
        int widest = metrics.horizontalAdvance(
            model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = std::max(0, rows - 6); row < rows; ++row)
            widest = std::max(
                widest, metrics.horizontalAdvance(model_->index(row, column).data().toString()));
        widths[column] = widest + em(1);
    }
    const int spare =
        std::max(0, table_->width() - em(1) - std::accumulate(widths.begin(), widths.end(), 0));
    for (int column = 0; column < std::ssize(widths); ++column)
        table_->setColumnWidth(column, widths[column] + spare / static_cast<int>(widths.size()));
}

void StepTableCard::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

void StepTableCard::copy() {
    constexpr Count mostCopiedCells = 200'000;
    const Run& run = *training_.shown().run;
    try {
        requireStepsFit(run, lines(), mostCopiedCells);
    } catch (const Fault&) {
        emit training_.workspace().notice(tr("The table is too long to copy. Export it instead."));
        return;
    }
    std::string text;
    writeSteps(run, which(), lines(), '\t', [&text](std::string_view piece) { text += piece; });
    QApplication::clipboard()->setText(QString::fromStdString(text));
    emit training_.workspace().notice(tr("The table is on the clipboard."));
}

void StepTableCard::exportCsv() {
    askWhereToSave(
        *window(), tr("Export the steps"), "steps.csv",
        [this, run = training_.shown().run, kind = which(), count = lines()](const QString& path) {
            writing_.start<bool>(
                [=](const Progress& progress, const Publish<bool>&) {
                    requireStepsFit(*run, count, maxTraceCells);
                    writeLines(path, count + 1, progress, [&](const WriteBytes& write) {
                        writeSteps(*run, kind, count, ',', write);
                    });
                    return true;
                },
                [this, path](bool /*done*/) {
                    emit training_.workspace().notice(
                        tr("Saved as %1").arg(QFileInfo(path).fileName()));
                });
            showProgress(*window(), writing_, tr("Writing the steps…"));
        });
}

}  // namespace plab
