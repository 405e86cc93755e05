#include "ui/import/import_dialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTableWidget>

#include "ui/plots/plane/plane_view.h"
#include "ui/text/data_words.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

constexpr std::array offeredEncodings{"windows-1251", "windows-1252", "windows-1250", "GBK",
                                      "Big5",         "Shift_JIS",    "UTF-16LE"};

QString cellText(std::string_view cell) {
    constexpr int longest = 40;
    const QString text = QString::fromUtf8(cell.substr(0, std::size_t{8} * longest)).simplified();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

void refill(QComboBox* box, const QStringList& items, int current) {
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(current);
}

}  // namespace

ImportDialog::ImportDialog(Preview preview, QWidget* parent)
    : QDialog(parent),
      preview_(std::move(preview)),
      cells_(new QTableWidget),
      plane_(new PlaneView),
      ticks_(new QListWidget),
      result_(new ProseView("importResult", 2.8)),
      leftOut_(new QPlainTextEdit),
      accept_(withLook(Look::Primary,
                       button("acceptImport", tr("Use this data"), {}, [this] { accept(); }))) {
    setObjectName("importDialog");
    setWindowTitle(tr("Open a table"));
    cells_->setObjectName("importCells");
    cells_->setAccessibleName(tr("The first rows of the table"));
    cells_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    cells_->setSelectionMode(QAbstractItemView::NoSelection);
    cells_->setTabKeyNavigation(false);
    cells_->verticalHeader()->setDefaultSectionSize(em(1.7));
    cells_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    cells_->setFixedHeight(em(9.4));
    leftOut_->setObjectName("importLeftOut");
    leftOut_->setAccessibleName(tr("The lines that are left out"));
    leftOut_->setReadOnly(true);
    leftOut_->setFrameShape(QFrame::NoFrame);
    leftOut_->setFixedHeight(em(3.6));
    plane_->setMagnifying(Magnifying::Never);

    ticks_->setObjectName("importFeatures");
    ticks_->setAccessibleName(tr("The features"));
    ticks_->setUniformItemSizes(true);
    ticks_->setSelectionMode(QAbstractItemView::NoSelection);
    // Queued, since the list is filled again while the item is still in use.
    connect(ticks_, &QListWidget::itemChanged, this, &ImportDialog::tickFeatures,
            Qt::QueuedConnection);

    QHBoxLayout* middle = hbox({choices(), plane_, ticks_});
    middle->setSpacing(em(1.2));
    middle->setContentsMargins(0, em(0.4), 0, 0);
    QPushButton* cancel = button("cancelImport", tr("Cancel"), {}, [this] { reject(); });
    QVBoxLayout* stack =
        vbox({heading(cellText(preview_.title)), cells_, boxed(middle), scalingNote_, result_,
              leftOut_, boxed(hbox({nullptr, accept_, cancel}))},
             this);
    stack->setStretch(2, 1);
    stack->setContentsMargins(QMargins(1, 1, 1, 1) * em(1));
    accept_->setDefault(true);
    resize(em(58), em(49));
    // Without this, some desktops leave the keys with no window at all.
    connect(this, &QDialog::finished, parent, &QWidget::activateWindow);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        result_->setProse({{{strong(message, colours().warning)}}});
    });
    showChoices();
    showCells();
    showResult();
    if (accept_->isEnabled()) accept_->setFocus();
}

QWidget* ImportDialog::choices() {
    form_ = new QFormLayout;
    form_->setContentsMargins({});
    const auto add = [this](const char* name, const QString& title, const QStringList& items,
                            const std::function<void(int)>& chosen) {
        QComboBox* box = choice(name, title, items, [this, chosen](int index) {
            chosen(index);
            recompute();
        });
        box->setFixedWidth(em(17));
        box->setPlaceholderText(tr("Choose…"));
        box->setCurrentIndex(-1);
        form_->addRow(textLabel(title), box);
        return box;
    };
    QStringList encodings{tr("Cyrillic"),
                          tr("Western"),
                          tr("Central European"),
                          tr("Simplified Chinese"),
                          tr("Traditional Chinese"),
                          tr("Japanese"),
                          tr("Unicode")};
    for (int index = 0; index < encodings.size(); ++index)
        encodings[index] += QString(" (%1)").arg(offeredEncodings.at(index));
    encoding_ = add("importEncoding", tr("Encoding"), encodings,
                    [this](int index) { chooseEncoding(index); });
    sheet_ = add("importSheet", tr("Sheet"), {}, [this](int index) {
        preview_.sheet = std::to_string(index + 1);
        preview_.table.reset();
        preview_.wantsPair.reset();
    });
    featureCount_ = new Segments("importFeatureCount", {tr("Every feature"), tr("A pair")},
                                 {tr("Train on all the ticked columns"),
                                  tr("Two features make a plane, on which every page works")});
    connect(featureCount_, &Segments::chosen, this, [this](int index) {
        if (std::exchange(preview_.wantsPair, index == 1) != (index == 1))
            preview_.featuresPicked = false;
        recompute();
    });
    form_->addRow(textLabel(tr("Features")), boxed(hbox({featureCount_, nullptr})));
    features_ = {
        add("importX1", tr("Feature x₁"), {}, [this](int index) { chooseFeature(0, index); }),
        add("importX2", tr("Feature x₂"), {}, [this](int index) { chooseFeature(1, index); })};
    label_ = add("importLabel", tr("Label"), {}, [this](int index) { chooseLabel(index); });
    positive_ =
        add("importPositive", tr("▲ Class +1"), {}, [this](int index) { chooseClass(1, index); });
    negative_ =
        add("importNegative", tr("● Class −1"), {}, [this](int index) { chooseClass(-1, index); });
    decimalMark_ = add("importDecimalMark", tr("Decimal mark"),
                       {tr("Point, as in 1,234.5"), tr("Comma, as in 1.234,5")}, [this](int index) {
                           preview_.choice.decimalMark =
                               index == 0 ? DecimalMark::Point : DecimalMark::Comma;
                       });
    standardise_ =
        checkBox("importStandardise", tr("Standardise"),
                 tr("Shift and scale each feature to mean 0 and deviation 1"), [this](bool on) {
                     preview_.standardise = on;
                     if (job_.busy()) recompute();
                 });
    shuffle_ = checkBox("importShuffle", tr("Shuffle"),
                        tr("Visit the rows in a new order each epoch"), [this](bool on) {
                            preview_.shuffle = on;
                            recompute();
                        });
    scalingNote_ = new ProseView("importScaling", 1.4);
    form_->addRow(hbox({standardise_, shuffle_, nullptr}));
    return boxed(form_);
}

void ImportDialog::chooseEncoding(int index) {
    preview_.encoding = offeredEncodings.at(index);
    preview_.table.reset();
}

void ImportDialog::tickFeatures() {
    preview_.featuresPicked = true;
    preview_.choice.features.clear();
    for (int index = 0; index < ticks_->count(); ++index)
        if (ticks_->item(index)->checkState() == Qt::Checked)
            preview_.choice.features.push_back(ticks_->item(index)->data(Qt::UserRole).toInt());
    recompute();
}

void ImportDialog::showFeatures() {
    const bool pair = preview_.wantsPair.value_or(true);
    featureCount_->setCurrent(pair ? 1 : 0);
    featureCount_->setEnabled(preview_.table != nullptr);
    for (QComboBox* box : features_) form_->setRowVisible(box, pair);
    plane_->setVisible(pair);
    ticks_->setHidden(pair);

    const QSignalBlocker quiet(ticks_);
    std::vector<int> columns =
        preview_.table && !pair ? preview_.usableColumns : std::vector<int>();
    std::erase(columns, preview_.choice.label);
    // The items stay, so that the list does not scroll under the pointer.
    while (ticks_->count() > std::ssize(columns)) delete ticks_->takeItem(ticks_->count() - 1);
    for (int index = 0; index < std::ssize(columns); ++index) {
        QListWidgetItem* item =
            index < ticks_->count() ? ticks_->item(index) : new QListWidgetItem(ticks_);
        item->setText(columnName(columns[index]));
        item->setData(Qt::UserRole, columns[index]);
        item->setCheckState(std::ranges::contains(preview_.choice.features, columns[index])
                                ? Qt::Checked
                                : Qt::Unchecked);
    }
}

void ImportDialog::chooseFeature(int axis, int column) {
    preview_.featuresPicked = true;
    std::vector<int>& features = preview_.choice.features;
    if (axis >= std::ssize(features)) return features.push_back(column);
    // Choosing the other axis's column swaps the two.
    std::ranges::replace(features, column, int{features[axis]});
    features[axis] = column;
}

void ImportDialog::chooseLabel(int column) {
    TableChoice& chosen = preview_.choice;
    if (chosen.label == column) return;
    chosen.label = column;
    std::erase(chosen.features, column);
    chosen.positive.reset();
    chosen.negative.reset();
    preview_.classes.clear();
}

void ImportDialog::chooseClass(int sign, int index) {
    auto& side = sign > 0 ? preview_.choice.positive : preview_.choice.negative;
    auto& otherSide = sign > 0 ? preview_.choice.negative : preview_.choice.positive;
    std::optional<std::string> name;
    if (index < std::ssize(preview_.classes)) name = preview_.classes[index].name;
    if (otherSide == name) otherSide = side;
    side = name;
}

void ImportDialog::recompute() {
    accept_->setEnabled(false);
    showChoices();
    result_->setProse({{{muted(tr("Reading the table…"))}}});
    job_.start<Preview>(
        [asked = preview_](const Progress& progress, const Publish<Preview>&) {
            return completed(asked, progress);
        },
        [this](Preview next) {
            preview_ = std::move(next);
            showChoices();
            showCells();
            showResult();
        });
}

QString ImportDialog::columnName(int column) const {
    const std::string& name = preview_.table->name(column);
    return name.empty() ? tr("Column %1").arg(column + 1) : cellText(name);
}

void ImportDialog::showChoices() {
    const TableChoice& chosen = preview_.choice;
    QStringList columns;
    for (int column = 0; preview_.table && column < preview_.table->columns(); ++column)
        columns << columnName(column);
    for (const int axis : {0, 1})
        refill(features_.at(axis), columns,
               axis < std::ssize(chosen.features) ? chosen.features[axis] : -1);
    refill(label_, columns, chosen.label.value_or(-1));
    showFeatures();

    QStringList sheets;
    for (const std::string& name : preview_.sheets) sheets << cellText(name);
    const auto read = std::ranges::find(preview_.sheets,
                                        preview_.table ? preview_.table->sheet() : std::string());
    refill(sheet_, sheets,
           read != preview_.sheets.end() ? static_cast<int>(read - preview_.sheets.begin())
                                         : QString::fromStdString(preview_.sheet).toInt() - 1);
    form_->setRowVisible(sheet_, sheets.size() > 1 && preview_.bytes);

    QStringList classes;
    for (const LabelClass& each : preview_.classes)
        classes << QString("%1 (%2)").arg(cellText(each.name), countText(each.rows));
    if (classes.size() > 2) classes << tr("All other classes");
    const auto placeOf = [&](const std::optional<std::string>& name) {
        if (!chosen.positive && !chosen.negative) return -1;
        const auto found =
            std::ranges::find(preview_.classes, name.value_or(""), &LabelClass::name);
        return static_cast<int>(found - preview_.classes.begin());
    };
    refill(positive_, classes, placeOf(chosen.positive));
    refill(negative_, classes, placeOf(chosen.negative));

    for (QComboBox* box : {features_[0], features_[1], label_, positive_, negative_})
        box->setEnabled(box->count() > 0);
    decimalMark_->setCurrentIndex(!chosen.decimalMark                        ? -1
                                  : chosen.decimalMark == DecimalMark::Point ? 0
                                                                             : 1);
    form_->setRowVisible(encoding_, preview_.bytes && sheets.isEmpty());
    form_->setRowVisible(
        decimalMark_, chosen.decimalMark ||
                          (preview_.fault && (preview_.fault->code == FaultCode::AmbiguousNumber ||
                                              preview_.fault->code == FaultCode::PointOrNumber)));
}

void ImportDialog::showCells() {
    const Table* table = preview_.table.get();
    constexpr Count mostCells = 2000;
    cells_->setColumnCount(table ? table->columns() : 0);
    cells_->setRowCount(
        table ? std::min(table->rows(), std::max<Count>(5, mostCells / table->columns())) : 0);
    if (!table) return;
    for (int row = 0; row < cells_->rowCount(); ++row)
        cells_->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(table->line(row))));
    for (int column = 0; column < table->columns(); ++column) {
        const bool used = column == preview_.choice.label ||
                          std::ranges::contains(preview_.choice.features, column);
        cells_->setHorizontalHeaderItem(column, new QTableWidgetItem(columnName(column)));
        for (int row = 0; row < cells_->rowCount(); ++row) {
            auto* item = new QTableWidgetItem(cellText(table->cell(row, column)));
            if (used) item->setBackground(colours().accentWash);
            cells_->setItem(row, column, item);
        }
    }
    cells_->resizeColumnsToContents();
}

void ImportDialog::showScaling() {
    standardise_->setChecked(preview_.standardises());
    shuffle_->setChecked(preview_.shuffle);
    const std::optional<ScalingTrial>& trial = preview_.scalingTrial;
    QString note;
    if (trial && trial->helps())
        note = trial->converges
                   ? tr("Standardised, the run converges. On the raw values it does not.")
                   : tr("Standardised, the run ends with %1 rows wrong. On the raw values it ends "
                        "with %2.")
                         .arg(countText(trial->wrongRows), countText(trial->rawWrongRows));
    Prose notes{{{muted(note)}}};
    if (note.isEmpty()) notes.clear();
    if (const auto& pair = preview_.bestPair; pair && preview_.table)
        notes.append({{muted(tr("The pair that tells the classes apart best: %1 and %2.")
                                 .arg(columnName(pair->front()), columnName(pair->back())))}});
    scalingNote_->setProse(notes);
}

void ImportDialog::showResult() {
    showScaling();
    const Imported* imported = preview_.imported.get();
    accept_->setEnabled(imported != nullptr);
    plane_->setContent(
        {.data = imported && imported->data->features() == 2 ? imported->data : makePlaneData({})});
    if (preview_.fault)
        result_->setProse(
            {{{strong(withoutOptions(faultText(*preview_.fault)), colours().warning)}}});
    QStringList notes;
    if (imported) {
        result_->setProse(DataWords(*imported->data).counts());
        const auto note = [&notes](const QString& text, const std::vector<Count>& lines) {
            if (!lines.empty())
                notes << text.arg(countText(std::ssize(lines)), numberList(lines, 2000));
        };
        note(tr("Rows left out for a missing or unreadable value: %1. Lines: %2"),
             imported->skippedLines);
        note(tr("Rows left out as being of another class: %1. Lines: %2"),
             imported->otherClassLines);
        if (notes.isEmpty()) notes << tr("No row is left out.");
    }
    leftOut_->setPlainText(notes.join('\n'));
}

}  // namespace plab
