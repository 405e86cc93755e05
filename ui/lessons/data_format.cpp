#include "ui/lessons/data_format.h"

#include "core/data/built_in.h"
#include "core/data/listings.h"
#include "core/table/data_table.h"
#include "core/table/feature_reader.h"

namespace plab {
namespace {

EmbeddedTable embed(DataTable source) {
    const Table& table = *source.origin.table;
    EmbeddedTable embedded{.decimalPoints = readsPointsAsDecimal(table),
                           .rows = std::move(source.rows),
                           .givenNames = source.origin.givenNames};
    for (int column = 0; column < table.columns(); ++column) {
        embedded.names.push_back(table.name(column));
        if (table.isIdentifier(column)) embedded.identifiers.push_back(column);
        std::vector<std::string>& cells = embedded.columns.emplace_back(table.rows());
        for (Count row = 0; row < table.rows(); ++row) cells[row] = table.cell(row, column);
    }
    return embedded;
}

Origin originOf(const Choice& choice, const EmbeddedTable& table) {
    FileCells file{.names = table.names,
                   .textColumns = table.identifiers,
                   .declaresTypes = true,
                   .decimalPoints = table.decimalPoints,
                   .firstIndex = choice.firstIndex};
    const Count rows = std::ssize(table.columns.front());
    const Count firstLine = std::ranges::all_of(table.names, &std::string::empty) ? 1 : 2;
    std::vector<std::string> cells(table.names.size());
    for (Count row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < cells.size(); ++column)
            cells[column] = table.columns[column][row];
        file.cells.addRow(firstLine + row, cells);
    }
    // Cells leaves out a row with nothing in it, which would shift the others.
    if (file.cells.rows() != rows) throw Fault(FaultCode::DamagedLesson, 0, {"table.columns"});

    Origin origin{choice, std::make_shared<Table>(std::move(file)), {}, table.givenNames};
    std::vector<bool> used(rows);
    for (const int row : table.rows) used[row] = true;
    for (Count row = 0; row < rows; ++row)
        if (!used[row]) origin.leftOutRows.push_back(row);
    return origin;
}

}  // namespace

EmbeddedData EmbeddedData::of(const Dataset& data, UnusedColumns unused) {
    EmbeddedData embedded{data.names(), {}, data.columns().labels, data.columns().listings};
    for (int feature = 0; feature < data.features(); ++feature)
        embedded.columns.push_back(data.column(feature));
    const Origin* origin = data.names().origin.get();
    if (!origin) return embedded;
    embedded.choice = origin->choice;
    const bool wanted = unusedColumnsOf(data).empty() ? !origin->leftOutRows.empty()
                                                      : unused == UnusedColumns::Keep;
    if (!origin->table || !wanted) return embedded;
    if (DataTable table = tableOf(data); table.origin.table) {
        embedded.choice = table.origin.choice;
        embedded.table = embed(std::move(table));
    }
    return embedded;
}

DataPtr EmbeddedData::take() {
    DataColumns rows{{}, std::move(labels), std::move(listings)};
    rows.values.reserve(columns.size() * rows.labels.size());
    forEachValue(static_cast<int>(columns.size()), std::ssize(rows.labels),
                 [&](Count row, int feature) { rows.values.push_back(columns[feature][row]); });
    if (choice)
        names.origin =
            std::make_shared<Origin>(table ? originOf(*choice, *table) : Origin{*choice});
    if (table) rows.tableRows = std::move(table->rows);
    return std::make_shared<Dataset>(std::ssize(columns), std::move(rows), names);
}

void describe(Fields& fields, ChosenColumn& column) {
    fields.within<int>("place", column.place, 0, maxColumns);
    fields("name", column.name);
    if (fields.reading() || !column.unit.empty()) fields("unit", column.unit);
    if (fields.reading() || !column.coding.empty()) fields("coding", column.coding);
    fields.require(column.coding.empty() || column.coding.size() == 2, "coding");
}

void describe(Fields& fields, Choice& choice) {
    fields.within<int>("columns", choice.columns, 2, maxColumns + 1);
    const auto isInside = [&](const ChosenColumn& column) { return column.place < choice.columns; };
    fields("features", choice.features);
    fields.require(std::ranges::all_of(choice.features, isInside), "features");
    fields("label", choice.label);
    fields.require(isInside(choice.label), "label");
    fields("classes", choice.classes);
    fields.require(choice.classes.size() == 2, "classes");
    fields.within("other_classes", choice.otherClasses, -1, 1);
    fields.named("decimal_mark", choice.decimalMark, {"default", "point", "comma"});
    fields("encoding", choice.encoding);
    fields("first_index", choice.firstIndex);
    fields.require(!choice.firstIndex || choice.firstIndex == 0 || choice.firstIndex == 1,
                   "first_index");
}

void describe(Fields& fields, GivenName& given) {
    fields.within<int>("column", given.column, 0, maxColumns);
    fields("class", given.className);
    fields("name", given.name);
}

void describe(Fields& fields, EmbeddedTable& table) {
    fields("names", table.names);
    fields("columns", table.columns);
    fields.require(!table.names.empty() && table.columns.size() == table.names.size(), "columns");
    const Count rows = std::ssize(table.columns.front());
    fields.require(std::ranges::all_of(
                       table.columns, [&](const auto& cells) { return std::ssize(cells) == rows; }),
                   "columns");
    fields("rows", table.rows);
    fields.require(std::ranges::all_of(table.rows, [&](int row) { return row >= 0 && row < rows; }),
                   "rows");
    fields("identifiers", table.identifiers);
    fields("decimal_points", table.decimalPoints);
    fields("given_names", table.givenNames);
}

void describe(Fields& fields, EmbeddedData& data) {
    fields.named("subject", data.names.subject, {"table", "listings", "gate"});
    fields("title", data.names.title);
    fields("features", data.names.features);
    fields("positive", data.names.positive);
    fields("negative", data.names.negative);
    fields("picture_width", data.names.pictureWidth);
    int features = static_cast<int>(data.columns.size());
    fields.within<int>("feature_count", features, 1, maxColumns);
    fields.require(features == 2 || data.names.subject == Subject::Table, "feature_count");
    data.columns.resize(features);
    for (int feature = 0; feature < features; ++feature) {
        const std::string name = 'x' + std::to_string(feature + 1);
        fields(name.c_str(), data.columns[feature]);
        fields.require(data.columns[feature].size() == data.columns[0].size(), name.c_str());
    }
    fields("labels", data.labels);
    fields("listings", data.listings);
    const auto isListing = [known = std::ssize(lessonListings().listings)](int index) {
        return index >= -1 && index < known;
    };
    fields.require(
        data.labels.size() == data.columns[0].size() &&
            std::ranges::all_of(data.labels, [](double label) { return std::abs(label) == 1; }),
        "labels");
    fields.require(data.listings.empty() || (data.listings.size() == data.columns[0].size() &&
                                             std::ranges::all_of(data.listings, isListing)),
                   "listings");

    fields("choice", data.choice);
    fields.require(!data.choice || std::ssize(data.choice->features) == features,
                   "choice.features");
    fields("table", data.table);
    fields.require(
        !data.table || (data.choice && std::ssize(data.table->names) == data.choice->columns),
        "table.names");
    fields.require(!data.table || data.table->rows.size() == data.labels.size(), "table.rows");
}

}  // namespace plab
