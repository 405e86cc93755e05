// Crosses learners, maps, test rows, edits, a new choice of columns, and saving and reopening.
// Every count and mark is held against a table and a loop that share no code with the program.

#include <QTemporaryDir>

#include "core/learners/all_learners.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/import/table_import.h"
#include "ui/io/files.h"
#include "ui/learners/learner_words.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::HasSubstr;

/// A row of the user's table. One that they added has values only in the columns then in use.
struct PlainRow {
    std::array<std::optional<double>, 3> cells;
    bool positive = false;
};

struct PlainInput {
    std::array<double, 3> x;
    int y = 0;
    Count number = 0;
};

using PlainLine = std::array<double, 3>;

double sumOf(const PlainLine& line, const PlainInput& row) {
    return line[0] * row.x[0] + line[1] * row.x[1] + line[2];
}

bool isWrongUnder(const PlainLine& line, const PlainInput& row) {
    return (sumOf(line, row) >= 0 ? 1 : -1) != row.y;
}

Count wrongUnder(const PlainLine& line, const std::vector<PlainInput>& rows) {
    return std::ranges::count_if(rows,
                                 [&](const PlainInput& row) { return isWrongUnder(line, row); });
}

/// The learner's answer from a zero start. The averaged one is the sum, which has the mean's signs.
PlainLine plainAnswer(const std::string& learner, const std::vector<PlainInput>& rows,
                      const Settings& settings) {
    PlainLine line{};
    PlainLine next{};
    PlainLine total{};
    PlainLine best{};
    for (Count epoch = 0; epoch < settings.epochLimit; ++epoch)
        for (const PlainInput& row : rows) {
            const double pull =
                learner == "adaline" ? row.y - sumOf(line, row) : row.y * isWrongUnder(line, row);
            for (int part = 0; part < 3; ++part) next[part] += settings.rate * pull * row.x[part];
            if (learner != "batch" || &row == &rows.back()) line = next;
            for (int part = 0; part < 3; ++part) total[part] += line[part];
            if (wrongUnder(line, rows) < wrongUnder(best, rows)) best = line;
        }
    return learner == "pocket" ? best : learner == "averaged" ? total : line;
}

class Crossing : public testing::TestWithParam<int> {
protected:
    /// Halves, which doubles hold exactly, so that both sides meet the same ties.
    double value() { return random.integer(-8, 8) / 2.0; }

    std::vector<PlainRow> writeTable(const QString& name, int count, std::array<int, 3> order) {
        std::vector<PlainRow> made(count);
        QString text = "kind";
        for (const int column : order) text += ',' + names[column];
        for (int index = 0; index < count; ++index) {
            made[index] = {{value(), value(), value()}, index % 2 == 0};
            text += made[index].positive ? "\nyes" : "\nno";
            for (const int column : order)
                text += ',' + QString::number(*made[index].cells[column]);
        }
        writeFile(folder.filePath(name),
                  [&](const WriteBytes& write) { write(text.toStdString()); });
        return made;
    }

    bool isUsed(const PlainRow& row) const { return row.cells[pair[0]] && row.cells[pair[1]]; }

    std::vector<PlainInput> inputsOf(const std::vector<PlainRow>& table) {
        const FeatureMap map = lab.training().settings().map;
        std::vector<PlainInput> inputs;
        for (const PlainRow& row : table) {
            if (!isUsed(row)) continue;
            const double a = *row.cells[pair[0]];
            const double b = *row.cells[pair[1]];
            inputs.push_back({map == FeatureMap::Squares         ? std::array{a * a, b * b, 1.0}
                              : map == FeatureMap::SumAndProduct ? std::array{a + b, a * b, 1.0}
                                                                 : std::array{a, b, 1.0},
                              row.positive ? 1 : -1, std::ssize(inputs) + 1});
        }
        return inputs;
    }

    void choosePair() {
        pair[0] = static_cast<int>(random.integer(0, 2));
        pair[1] = static_cast<int>(pair[0] + random.integer(1, 2)) % 3;
        lab.choose("importLabel", "kind");
        lab.click("importFeatureCount1");
        lab.choose("importX1", names[pair[0]]);
        lab.choose("importX2", names[pair[1]]);
        lab.click("acceptImport");
    }

    void edit() {
        DataEditor& editor = lab.window.lab().editor;
        const Count place = random.integer(0, editor.rows().size() - 1);
        auto row = rows.begin();
        for (Count left = place; !isUsed(*row) || left-- > 0;) ++row;
        editor.select({place});
        switch (random.integer(0, 3)) {
        case 0: editor.setCellValue(place, 1, row->cells[pair[1]].emplace(value())); break;
        case 1:
            editor.relabelSelection();
            row->positive = !row->positive;
            break;
        case 2:
            editor.deleteSelection();
            rows.erase(row);
            break;
        default:
            PlainRow& added = rows.emplace_back();
            editor.add(
                {added.cells[pair[0]].emplace(value()), added.cells[pair[1]].emplace(value()), -1});
        }
    }

    void changeSettings() {
        lab.choose("learner", wordsOf(*allLearners()[random.integer(0, 4)]).title());
        const std::array maps{FeatureMap::None, FeatureMap::Squares, FeatureMap::SumAndProduct};
        lab.training().setMap(maps.at(random.integer(0, 2)));
        lab.type("epochLimitField", QString::number(random.integer(1, 7)));
        if (random.chance(0.4))
            lab.window.lab().testRows.holdBack();
        else
            lab.window.commands().tables().openTestFile(folder.filePath("test.csv"));
    }

    void saveAndReopen() {
        lab.window.activateWindow();
        Driver::settle();
        lab.key(Qt::Key_S, Qt::ControlModifier);
        if (lab.shows("fileNameEdit")) lab.answerFileDialog(folder.filePath("work.plab"));
        if (lab.shows("keepColumns")) lab.click("keepColumns");
        const DataPtr before = lab.training().experiment().data;
        lab.open(folder.filePath("work.plab"));
        ASSERT_NE(lab.training().experiment().data, before);
    }

    void check() {
        lab.window.activateWindow();
        lab.openPage("train");
        lab.player().seek(Playhead::end());
        Driver::settle();
        const Settings& settings = lab.training().settings();
        std::vector<PlainInput> training = inputsOf(rows);
        std::vector<PlainInput> test =
            settings.test.data ? inputsOf(testRows) : std::vector<PlainInput>();
        const PlaneContent& shown = lab.plane().content();
        if (settings.test.holdsRowsBack()) {
            // Which rows are held back is the program's to say, and their numbers must tell.
            const std::vector<PlainInput> all = std::exchange(training, {});
            for (const PlainInput& row : all)
                (std::ranges::contains(shown.data->columns().numbers, row.number) ? training : test)
                    .push_back(row);
        }
        const PlainLine answer = plainAnswer(settings.learner->traits().name, training, settings);
        const auto count = [&](const std::vector<PlainInput>& part) {
            return std::to_string(wrongUnder(answer, part)) + " of " + std::to_string(part.size());
        };
        EXPECT_THAT(
            lab.text("outcome"),
            HasSubstr((test.empty() ? "end: " : "Training rows wrong: ") + count(training)));
        ASSERT_EQ(shown.data->size(), training.size());
        for (Count row = 0; row < shown.data->size(); ++row) {
            ASSERT_EQ(shown.data->number(row), training[row].number);
            ASSERT_EQ(shown.isWrong(row), isWrongUnder(answer, training[row])) << row;
        }
        if (test.empty()) return;
        EXPECT_THAT(lab.text("outcome"), HasSubstr("Test rows wrong: " + count(test)));
        for (Count row = 0; row < std::ssize(test); ++row)
            ASSERT_EQ(shown.isTestRowWrong(row), isWrongUnder(answer, test[row])) << row;
    }

    const QStringList names{"length", "width", "height"};
    Random random{static_cast<std::uint64_t>(GetParam())};
    QTemporaryDir folder;
    Driver lab;
    std::vector<PlainRow> rows = writeTable("train.csv", 20, {0, 1, 2});
    std::vector<PlainRow> testRows = writeTable("test.csv", 9, {2, 0, 1});
    std::array<int, 2> pair{};
};

TEST_P(Crossing, EveryCountAndMarkEqualsAnIndependentLoop) {
    lab.open(folder.filePath("train.csv"));
    choosePair();
    changeSettings();
    Driver::settle();
    for (int turn = 0; turn < 14 && !HasFailure(); ++turn) {
        SCOPED_TRACE(turn);
        const Count action = random.integer(0, 5);
        if (action <= 1) edit();
        if (action == 2) saveAndReopen();
        if (action == 3) {
            lab.window.commands().tables().chooseColumns(true);
            Driver::settle();
            const bool wasTested = lab.training().settings().test.isOn();
            choosePair();
            EXPECT_EQ(lab.training().settings().test.isOn(), wasTested);
        }
        if (action >= 4 || lab.training().settings().map == FeatureMap::Standardised)
            changeSettings();
        Driver::settle();
        check();
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Crossing, testing::Range(1, 5));

}  // namespace
}  // namespace plab
