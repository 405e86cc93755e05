#include "ui/pages/train/step_model.h"

#include "core/decimal.h"
#include "core/training/digits.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

bool StepModel::show(const RunPtr& run, StepLines which, Count lines) {
    if (run == run_ && which == which_ && lines == lines_) return false;
    beginResetModel();
    run_ = run;
    which_ = which;
    lines_ = lines;
    block_.clear();
    endResetModel();
    return true;
}

int StepModel::shownFeatures() const {
    return run_->data().features() <= mostWeightsShown ? run_->data().features() : 0;
}

int StepModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(std::min(lines_, mostLines));
}

int StepModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !run_ ? 0 : 6 + 2 * shownFeatures();
}

QStringList StepModel::heads() const {
    QStringList heads{tr("Step"), tr("Row")};
    for (int feature = 0; feature < shownFeatures(); ++feature) heads << 'x' + subscript(feature);
    heads << "y"
          << "z" << tr("Verdict");
    for (int feature = 0; feature < shownFeatures(); ++feature) heads << 'w' + subscript(feature);
    return heads << "b";
}

QStringList StepModel::cells(const StepLine& line) const {
    const Dataset& data = run_->data();
    const Visit& visit = line.visit;
    const int digits = run_->problem().arithmetic() == Arithmetic::Exact ? allDigits : usualDigits;
    QStringList cells{countText(line.step), countText(data.number(visit.row))};
    for (int feature = 0; feature < shownFeatures(); ++feature)
        cells << rowValueText(data, visit.row, feature);
    cells << DataWords::labelText(data.label(visit.row)) << roundedText(visit.z, digits)
          << (visit.answer != data.label(visit.row) ? tr("wrong")
              : visit.corrected                     ? tr("corrected")
                                                    : tr("right"));
    for (int feature = 0; feature < shownFeatures(); ++feature)
        cells << roundedText(line.after.weights[feature], digits);
    return cells << roundedText(line.after.bias, digits);
}

const StepLine& StepModel::lineAt(int row) const {
    constexpr Count blockLines = 32;
    const Count line = lines_ - rowCount({}) + row;
    if (line < blockStart_ || line >= blockStart_ + std::ssize(block_)) {
        blockStart_ = std::max<Count>(0, std::min(line - blockLines / 4, lines_ - blockLines));
        block_.clear();
        forStepLines(*run_, which_, blockStart_, std::min(lines_, blockStart_ + blockLines),
                     [this](const StepLine& next) { block_.push_back(next); });
    }
    return block_[line - blockStart_];
}

QVariant StepModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || !run_) return {};
    if (role == Qt::TextAlignmentRole) return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? heads().value(column) : QVariant();
}

QVariant StepModel::data(const QModelIndex& cell, int role) const {
    if (!cell.isValid()) return {};
    switch (role) {
    case Qt::DisplayRole: return cells(lineAt(cell.row())).value(cell.column());
    case Qt::TextAlignmentRole: return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    case Qt::ForegroundRole:
        return lineAt(cell.row()).visit.corrected ? colours().text : colours().muted;
    case Qt::BackgroundRole:
        return cell.row() + 1 == rowCount({}) ? colours().accentWash : QVariant();
    default: return {};
    }
}

}  // namespace plab
