#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>

#include "core/data/built_in.h"
#include "core/data/generators.h"
#include "core/fault.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/export/picture.h"
#include "ui/io/files.h"
#include "ui/lessons/lesson_format.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"

// What the screen says must be so.

namespace plab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The last "w = (…, …), b = …" of a text, as a reader would type it in.
Neuron writtenNeuron(const std::string& shown) {
    const QString text = QString::fromStdString(shown).replace(u'−', '-');
    QRegularExpressionMatch found;
    EXPECT_GE(
        text.lastIndexOf(QRegularExpression(R"(w = \((\S+), (\S+)\), b = (\S+))"), -1, &found), 0)
        << shown;
    return {{found.captured(1).toDouble(), found.captured(2).toDouble()},
            found.captured(3).toDouble()};
}

Count wrongUnder(const Neuron& neuron, const Dataset& data) {
    Count wrong = 0;
    for (Count row = 0; row < data.size(); ++row)
        wrong += (neuron.weights[0] * data.at(row, 0) + neuron.weights[1] * data.at(row, 1) +
                      neuron.bias >=
                  0) != (data.label(row) > 0);
    return wrong;
}

std::string copied(Driver& lab) {
    QApplication::clipboard()->clear();
    lab.key(Qt::Key_C, Qt::ControlModifier);
    return QApplication::clipboard()->text().toStdString();
}

TEST(Truth, ShownWeightsGiveTheStatedResultOnRowsWithManyDigits) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Random random(seed);
        std::vector<LabelledPoint> points;
        for (int row = 0; row < 30; ++row) {
            const int second = random.integer(1, 3600);
            points.push_back(
                {1.7e9 + second, random.integer(100, 200) / 10.0, second > 1800 ? 1 : -1});
        }
        const DataPtr data = makePlaneData(points);
        Driver lab(defaultExperiment(data));
        EXPECT_EQ(wrongUnder(writtenNeuron(lab.text("outcome")), *data),
                  lab.training().run().finalWrongRows());
        lab.key(Qt::Key_Right);
        const Count row = lab.training().destination().visit->row;
        EXPECT_THAT(copied(lab),
                    HasSubstr("x = (" + std::to_string(std::llround(data->at(row, 0)))));
        lab.openPage("why");
        EXPECT_EQ(wrongUnder(writtenNeuron(lab.text("proof")), *data), 0);
        lab.openPage("compare");
        lab.window.lab().compare.look(&CompareChoices::method, Method::Best);
        EXPECT_EQ(wrongUnder(writtenNeuron(copied(lab)), *data), 0);
        lab.click("compareTopic1");
        EXPECT_THAT(copied(lab), AllOf(Not(HasSubstr("1700000000")), Not(HasSubstr("suspicious"))));
    }
}

TEST(Truth, AFloatSumShowsTheDigitsThatGiveItsSign) {
    Experiment experiment = defaultExperiment(makePlaneData({{{0.1, 0.2, 1}, {0, 0, -1}}}));
    experiment.settings = {
        .start = {{1, 1}, -0.3}, .tie = Tie::Negative, .arithmetic = Arithmetic::Float};
    Driver lab(experiment);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("rows wrong now: 0 of 2"));
    EXPECT_FALSE(lab.plane().content().isWrong(0));
    lab.openPage("compare");
    EXPECT_THAT(lab.text("methodTable"),
                AllOf(HasSubstr("Rosenblatt\t0\t"), HasSubstr("Pocket\t0\t")));
}

TEST(Truth, ACycleOnSeparableRowsIsExplained) {
    Driver lab(defaultExperiment(makePlaneData(
        {{{0.3, 0.7, 1}, {0.30000000000000004, 0.7, -1}, {1.1, 0.2, -1}, {0.1, 0.9, 1}}})));
    EXPECT_THAT(lab.text("dataVerdict"), HasSubstr("A line can separate"));
    EXPECT_THAT(lab.text("outcome"), AllOf(HasSubstr("repeats a cycle"), HasSubstr("rounds away")));
}

TEST(Truth, AHeldOutcomeShowsOnNoPageAndInNoCopy) {
    Driver lab;
    lab.open(PLAB_FIXTURES "/contradictions.plab");
    lab.lessons().goTo(1);
    Driver::settle();
    const std::vector<std::pair<const char*, const char*>> places{
        {"train", ""},        {"why", "whyTopic0"},         {"why", "whyTopic1"},
        {"why", "whyTopic2"}, {"compare", "compareTopic0"}, {"compare", "compareTopic1"},
        {"data", ""}};
    for (const auto& [page, topic] : places) {
        lab.openPage(page);
        if (*topic) lab.click(topic);
        if (page == std::string("train")) lab.key(Qt::Key_Right);
        QString words = QString::fromStdString(copied(lab));
        for (const ProseView* view : lab.window.findChildren<ProseView*>())
            if (view->isVisible()) words += '\n' + view->text();
        EXPECT_FALSE(words.contains(QRegularExpression(
            "onverge|can separate|separates|margin|of 104|4\\.8392|epoch 11|100\\.0%")))
            << page << ' ' << topic << '\n'
            << words.toStdString();
    }
    lab.openPage("train");
    lab.key(Qt::Key_End);
    lab.openPage("compare");
    lab.click("compareTopic0");
    EXPECT_THAT(lab.text("methodTable"), HasSubstr("Rosenblatt\t0\t"));
}

TEST(Truth, TheNetworkLearnsFromARareClassAndCountsOverAllRows) {
    const DataPtr data = generateListings(30'000, 1, {.fraudShare = 0.0003});
    ASSERT_GT(data->positives(), 0);
    Driver lab(defaultExperiment(data));
    Gates& gates = lab.window.lab().gates;
    gates.edit({}, [](GateChoices& next) {
        next.topic = GateTopic::Network;
        next.networkData = NetworkData::TrainPage;
        next.network.epochs = 40;
    });
    lab.openPage("gates");
    const std::vector<Count> wrong = gates.networkRun()->wrongRows(40);
    const std::string count = QLocale().toString(qlonglong{std::ssize(wrong)}).toStdString();
    EXPECT_THAT(lab.text("networkMoment"), HasSubstr("Rows wrong: " + count + " of 30,000"));
    EXPECT_THAT(lab.text("networkOutcome"), HasSubstr("Rows wrong: " + count + '\n'));
}

TEST(Truth, PredictStatesItsRulesAndTellsRoundingFromASlip) {
    Driver lab("fourteen");
    lab.key(Qt::Key_P);
    EXPECT_THAT(lab.text("prediction"),
                AllOf(HasSubstr("w ← w + η·y·x"), HasSubstr("z = 0 is answered +1")));
    lab.click("guessMoves");
    EXPECT_THAT(lab.text("predictionPrecision"), HasSubstr("4 decimal places"));
    lab.type("guess0", "0.92");
    lab.type("guess1", "0.64");
    lab.type("guess2", "-5.92");
    EXPECT_THAT(lab.text("prediction"), HasSubstr("rounded too far"));

    lab.open("lesson-listings");
    lab.lessons().goTo(6);
    lab.key(Qt::Key_P);
    lab.lessons().goTo(7);
    Driver::settle();
    EXPECT_EQ(lab.find<EpochChart>().series().size(), 1U) << "the next scene shows its chart";
}

TEST(Truth, AnSvgNeedsNoFontAndKeepsShapesInsideTheirPlot) {
    Driver lab;
    lab.openPage("why");
    ASSERT_FALSE(lab.plane().insets().magnifier().frame().isEmpty());
    QTemporaryDir folder;
    const Picture picture = Picture::of(lab.plane(), {800, 600});
    picture.save(folder.filePath("a.svg"));
    const QImage pixels = picture.toImage();
    QSvgRenderer reader(folder.filePath("a.svg"));
    ASSERT_TRUE(reader.isValid());
    QImage vectors(pixels.size(), QImage::Format_RGB32);
    vectors.fill(Qt::black);
    {
        QPainter painter(&vectors);
        reader.render(&painter);
    }
    // Blurred, since text and thin lines are smoothed differently. A spilled shape would still
    // show.
    const auto blurred = [](const QImage& image) {
        return image.scaled(80, 60, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage expected = blurred(pixels);
    const QImage drawn = blurred(vectors);
    int differing = 0;
    for (int y = 0; y < 60; ++y)
        for (int x = 0; x < 80; ++x)
            differing += std::abs(qRed(expected.pixel(x, y)) - qRed(drawn.pixel(x, y))) > 14;
    EXPECT_LT(differing, 60);
    const QString text = QString::fromStdString(readFile(folder.filePath("a.svg")));
    EXPECT_GT(text.count("<text "), 10);
    EXPECT_EQ(text.count("<text "),
              text.count(QRegularExpression(R"(<text [^>]*fill-opacity="0")")));
}

TEST(Truth, WordsFollowTheNumbersOnXor) {
    Driver lab("xor");
    lab.choose("learner", "Adaline");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("from 1 to 1.27551, and so does not fall"));
    EXPECT_EQ(lab.find<EpochChart>().series().front().start, 1);
    lab.window.lab().testRows.holdBack();
    Driver::settle();
    EXPECT_THAT(lab.text("dataVerdict"), HasSubstr("can separate the training rows"));
}

TEST(Truth, AnSvgIsWellFormedWhateverTheNames) {
    Driver lab(defaultExperiment(
        makePlaneData(std::array{LabelledPoint{1, 2, 1}}, {.features = {"a\x01", "b\x0B"}})));
    const QTemporaryDir folder;
    Picture::of(lab.plane(), {400, 300}).save(folder.filePath("a.svg"));
    EXPECT_TRUE(QSvgRenderer(folder.filePath("a.svg")).isValid());
}

TEST(Truth, ExportsAreLightUnlessTheDarkThemeIsAskedFor) {
    Driver lab;
    lab.window.commands().preferences.change([](PreferenceValues& values) { values.dark = true; });
    for (const bool dark : {false, true}) {
        lab.key(Qt::Key_E, Qt::ControlModifier);
        if (dark) lab.click("exportDark");
        lab.click("exportCopy");
        lab.window.activateWindow();
        Driver::settle();
        EXPECT_EQ(QApplication::clipboard()->image().pixelColor(2, 2).lightness() < 128, dark);
        EXPECT_TRUE(theme().dark);
    }
}

TEST(Truth, ASlipInALessonsJsonIsGivenItsLine) {
    try {
        readLesson("{\n\"format\": \"perceptron-lab lesson\",\n\"version\": 1\n\"scenes\": []\n}");
        FAIL();
    } catch (const Fault& fault) {
        EXPECT_EQ(fault.code, FaultCode::BrokenJson);
        EXPECT_EQ(fault.number, 4);
    }
}

}  // namespace

}  // namespace plab
