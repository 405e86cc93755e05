#include <QDialog>
#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include "core/data/built_in.h"
#include "core/data/edits.h"
#include "core/data/generators.h"
#include "core/fault.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/import/table_import.h"
#include "ui/lessons/lesson_format.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::HasSubstr;

Scene randomScene(Random& random, const std::vector<DataPtr>& sets) {
    const auto neuron = [&] {
        return Neuron{{random.normal() * 1e200, random.normal()}, random.normal() * 1e-200};
    };
    const auto playhead = [&] {
        return Playhead{static_cast<Unit>(random.integer(0, 2)), Count{random.integer(0, 9)} << 40};
    };
    Scene scene{.caption = QString::fromUtf8("<b>\"%1\"\\ Ґ 感 {rows}").left(random.integer(0, 20)),
                .page = pageKinds()[random.integer(0, 4)].id,
                .from = playhead(),
                .until = random.chance(0.5) ? Playhead::end() : playhead(),
                .unit = static_cast<Unit>(random.integer(0, 2)),
                .stride = random.integer(1, 500),
                .hidden = {static_cast<PagePart>(random.integer(0, 6))},
                .holdOutcome = random.chance(0.5)};
    scene.experiment = {sets[random.integer(0, static_cast<int>(sets.size()) - 1)],
                        {neuron(), random.exponential(1), random.integer(1, maxEpochs),
                         static_cast<Tie>(random.integer(0, 2)), random.chance(0.5)}};
    if (random.chance(0.5))
        scene.experiment.settings.shuffleSeed = Random::mix(random.integer(1, 99));
    if (random.chance(0.5))
        scene.experiment.settings.arithmetic = static_cast<Arithmetic>(random.integer(0, 1));
    if (random.chance(0.5)) scene.zoom = Region{{-random.uniform(), 1}, {0, 1 + random.uniform()}};
    if (random.chance(0.5))
        scene.choices = {
            TrainChoices{true},
            GateChoices{.topic = GateTopic::Network,
                        .input = 1,
                        .wanted = {true, false, false, true},
                        .byHand = neuron(),
                        .thresholdForm = false,
                        .learning = true,
                        .learningStart = neuron(),
                        .xorNetwork = {{neuron(), neuron()}, neuron(), Tie::Mistake},
                        .carried = false,
                        .baitNetwork = {{neuron(), neuron()}, neuron()},
                        .networkData = NetworkData::TrainPage,
                        .network = {7, Random::mix(3), random.uniform(0.1, 1), 77}},
            CompareChoices{CompareTopic::Logistic, Method::Pocket, random.exponential(5),
                           random.uniform(), 3},
            WhyChoices{WhyTopic::Features, FeatureMap::Squares},
            DataChoices{Tool::AddNegative, static_cast<ListingsTab>(random.integer(0, 2)), {1, 3}}};
    return scene;
}

TEST(LessonFormat, SavingAndReopeningLosesNothing) {
    const std::array<LabelledPoint, 2> awkward{{{0.1 + 0.2, 1e-300, 1}, {-1e300, 1.0 / 3, -1}}};
    const std::vector<DataPtr> sets{
        builtInData("xor"),
        builtInData("listings-all"),
        generateMoons(30, 1),
        makePlaneData({}),
        addPoint(builtInData("listings-separable"), {1, 2, 1}),
        makePlaneData(
            awkward,
            {.title = "=x", .features = {"ціна", ""}, .positive = "\"", .negative = "否"})};
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Lesson saved{.live = randomScene(random, sets)};
        for (int count = random.integer(0, 4); count > 0; --count)
            saved.scenes.push_back(randomScene(random, sets));
        if (!saved.scenes.empty() && random.chance(0.5))
            saved.current = static_cast<int>(saved.scenes.size()) - 1;
        Lesson read = readLesson(writeLesson(saved));
        ASSERT_EQ(read.scenes.size(), saved.scenes.size());

        const auto matchData = [](Scene& scene, const Scene& original) {
            const Dataset& a = *scene.experiment.data;
            const Dataset& b = *original.experiment.data;
            EXPECT_EQ(std::tie(a.columns().values, a.columns().labels, a.columns().listings),
                      std::tie(b.columns().values, b.columns().labels, b.columns().listings));
            EXPECT_EQ(std::tie(a.names().subject, a.names().builtIn, a.names().title,
                               a.names().features, a.names().positive, a.names().negative),
                      std::tie(b.names().subject, b.names().builtIn, b.names().title,
                               b.names().features, b.names().positive, b.names().negative));
            scene.experiment.data = original.experiment.data;
        };
        matchData(*read.live, *saved.live);
        for (std::size_t index = 0; index < read.scenes.size(); ++index)
            matchData(read.scenes[index], saved.scenes[index]);
        EXPECT_TRUE(read == saved);
    }
}

TEST(LessonFormat, AVersionOneFileOpensWhole) {
    Driver lab;
    lab.open(PLAB_FIXTURES "/version-1.plab");
    ASSERT_EQ(lab.lessons().scenes().size(), 2U);
    EXPECT_EQ(lab.text("scenePlace"), "2 / 2");
    EXPECT_THAT(lab.text("caption"), HasSubstr("Li Hang needs 7 corrections"));
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 3 of 7"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("w = (1, 1), b = −3"));
    EXPECT_EQ(lab.window.lab().gates.value().network.hiddenUnits, 6);
}

TEST(LessonFormat, AVersionTwoFileOpensWhole) {
    Driver lab;
    lab.open(PLAB_FIXTURES "/version-2.plab");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 2 of 12"));
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("z = −3 × 1 − 3 × 1 − 1 × 2 − 1"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("the mean of all its lines"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("Test rows wrong: 0 of 2"));
    EXPECT_EQ(lab.training().experiment().settings.margin, 1);
    EXPECT_TRUE(lab.window.lab().train.value().pinned);
}

TEST(LessonFormat, AVersionThreeFileOpensWithItsTable) {
    Driver lab;
    lab.open(PLAB_FIXTURES "/version-3.plab");
    EXPECT_THAT(lab.training().experiment().data->columns().values,
                testing::ElementsAre(3, 4, 9, 8, 0, 1, 1, 0));
    lab.window.commands().tables().chooseColumns(true);
    Driver::settle();
    lab.choose("importX1", "height");
    lab.choose("importNegative", "rat (2)");
    lab.click("acceptImport");
    EXPECT_THAT(lab.training().experiment().data->columns().values,
                testing::ElementsAre(1, 2, 1, 1, 1, 0, 1, 0));
}

class Saving : public testing::Test {
protected:
    QString file(const QByteArray& bytes) const {
        QFile out(folder.filePath("given.plab"));
        EXPECT_TRUE(out.open(QIODevice::WriteOnly));
        out.write(bytes);
        return out.fileName();
    }
    static void addScene(Driver& lab, const QString& caption) {
        lab.menu("lessonsMenu", "Add the window as a scene…");
        lab.type("sceneCaption", caption);
        const QWidget& editor = lab.find("sceneEditor");
        EXPECT_GE(editor.height(), editor.heightForWidth(editor.width()));
        lab.click("closeScenes");
    }

    static void addRow(Driver& lab) {
        lab.openPage("data");
        lab.key(Qt::Key_Insert);
        lab.key(Qt::Key_Return);
    }
    /// The sizes of the data sets that a fresh save holds apart from its scenes.
    std::vector<Count> savedOwnSizes(Driver& lab) const {
        lab.key(Qt::Key_S, Qt::ControlModifier);
        if (lab.window.commands().document.path().isEmpty()) lab.answerFileDialog(path);
        const Lesson lesson = loadLesson(path);
        std::vector<Count> sizes;
        sizes.reserve(lesson.aside.size());
        for (const Experiment& own : lesson.aside) sizes.push_back(own.data->size());
        return sizes;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("mine.plab");
};

TEST_F(Saving, ALecturerBuildsSavesAndReopensALesson) {
    {
        Driver lab;
        addScene(lab, "<i>First");
        lab.choose("dataSet", "Fourteen listings");
        lab.type("rateField", "0.5");
        addScene(lab, "Second");
        lab.key(Qt::Key_Right);
        addScene(lab, "Third");
        lab.menu("lessonsMenu", "Edit the scenes…");
        lab.click("sceneUp");
        lab.click("sceneUp");
        lab.click("closeScenes");
        lab.click("nextScene");
        EXPECT_EQ(lab.text("caption"), "<i>First");
        lab.click("nextScene");
        lab.menu("lessonsMenu", "Edit the scenes…");
        lab.click("deleteScene");
        lab.click("closeScenes");
        for (int press = 0; press < 7; ++press) lab.key(Qt::Key_Right);
        lab.menu("planeMenu", "Zoom in");
        EXPECT_TRUE(lab.window.isWindowModified());
        lab.key(Qt::Key_S, Qt::ControlModifier);
        lab.answerFileDialog(path);
        EXPECT_FALSE(lab.window.isWindowModified());
    }
    Driver lab("xor");
    lab.open(path);
    EXPECT_EQ(lab.text("scenePlace"), "2 / 2");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 7 of 104"));
    EXPECT_LT(lab.plane().viewport().region.y.high, 30);
    lab.click("previousScene");
    EXPECT_EQ(lab.text("caption"), "Third");
    EXPECT_EQ(lab.text("rateField"), "0.5");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 1 of"));
}

TEST_F(Saving, ClosingAsksOnlyAboutRealWork) {
    Driver lab;
    lab.click("zero");
    EXPECT_FALSE(lab.window.isWindowModified());
    lab.training().open(defaultExperiment(generateMoons(19, 1)));
    EXPECT_FALSE(lab.window.isWindowModified());
    addRow(lab);
    lab.choose("dataSet", "Four listings");
    EXPECT_FALSE(lab.window.close());
    lab.click("keepWorking");
    EXPECT_FALSE(lab.window.close());
    lab.click("saveWork");
    lab.answerFileDialog(path);
    EXPECT_FALSE(lab.window.isVisible());
    EXPECT_EQ(loadLesson(path).aside.at(0).data->size(), 20);
}

TEST_F(Saving, EveryEditedSetIsKeptThroughEverySaveAndNoneLeaksIntoTheNextFile) {
    Driver lab;
    QFile::copy(PLAB_FIXTURES "/version-1.plab", path);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    lab.open(path);
    addRow(lab);
    lab.key(Qt::Key_Backspace);
    lab.click("previousScene");
    addRow(lab);
    lab.click("nextScene");
    for (int save = 0; save < 3; ++save) {
        EXPECT_THAT(savedOwnSizes(lab), testing::UnorderedElementsAre(2, 4, 15));
        if (save == 1) lab.open(path);
    }
    lab.choose("dataSet", "2. li-hang");
    EXPECT_EQ(lab.training().experiment().data->size(), 4);

    lab.open("lesson-gates");
    QFile::remove(path);
    EXPECT_THAT(savedOwnSizes(lab), testing::IsEmpty());
}

TEST_F(Saving, TheTrainPagesMomentIsSavedFromAnyPage) {
    Driver lab("fourteen");
    lab.key(Qt::Key_R);
    for (int press = 0; press < 3; ++press) lab.key(Qt::Key_Right);
    lab.openPage("compare");
    savedOwnSizes(lab);
    EXPECT_EQ(loadLesson(path).live->from, (Playhead{Unit::Row, 3}));
}

TEST_F(Saving, OneUndoTakesBackAChangeOfSceneOrADeletion) {
    Driver lab;
    lab.open("lesson-listings");
    lab.lessons().goTo(11);
    Driver::settle();
    const Lesson before = lab.lessons().snapshot();
    lab.key(Qt::Key_PageDown);
    lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(lab.lessons().snapshot() == before);
    lab.lessons().deleteScene();
    lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(lab.text("scenePlace"), "12 / 22");
    EXPECT_FALSE(lab.window.isWindowModified());
}

TEST_F(Saving, AFailedSaveSaysWhyAndKeepsTheWindowOpen) {
    Driver lab;
    addScene(lab, "Work");
    QDir().mkdir(folder.filePath("gone"));
    lab.key(Qt::Key_S, Qt::ControlModifier);
    lab.answerFileDialog(folder.filePath("gone/a.plab"));
    QDir(folder.filePath("gone")).removeRecursively();
    addScene(lab, "More work");
    lab.window.close();
    lab.click("saveWork");
    EXPECT_THAT(lab.text("questionText"), HasSubstr("gone/a.plab"));
    EXPECT_TRUE(lab.window.isVisible());
    EXPECT_TRUE(lab.window.isWindowModified());
}

TEST_F(Saving, ABadFileGetsAMessageAndChangesNothing) {
    const QByteArray head = R"({"format": "perceptron-lab lesson", )";
    const std::vector<std::pair<QByteArray, const char*>> cases{
        {"", "not a Perceptron Lab lesson"},
        {head + R"("version": 1, "scenes": [{"data": "to)", "cut short"},
        {head + R"("version": 4, "scenes": 5})", "needs a newer"},
        {head + R"("version": 1, "scenes": []})", "scenes"},
        {head + R"("version": 1, "scenes": [{"data": 1}]})", "scenes.1.data"},
        {head + R"("version": 1, "scenes": [{"data": "toy", "settings": {"rate": 0}}]})",
         "scenes.1.settings.rate"},
        {head + R"("version": 1, "data": [{"x1": [1], "x2": [], "labels": [1]}]})", "data.1.x2"}};
    Driver lab;
    addScene(lab, "Work");
    const Lesson before = lab.lessons().snapshot();
    for (const auto& [bytes, message] : cases) {
        lab.open(file(bytes));
        EXPECT_THAT(lab.text("questionText"), HasSubstr(message));
        lab.click("dismiss");
    }
    QFile::resize(file({}), maxFileBytes + 1);
    lab.open(folder.filePath("given.plab"));
    EXPECT_THAT(lab.text("questionText"), HasSubstr("512"));
    EXPECT_TRUE(lab.lessons().snapshot() == before);
}

TEST_F(Saving, WorkIsOfferedBackAfterACrashButNotWhileItsOwnerRuns) {
    const QString kept = folder.filePath("unsaved");
    {
        Driver first;
        first.window.commands().document.guardAgainstCrashes(kept);
        addRow(first);
        first.choose("dataSet", "Four listings");
        first.window.commands().document.recovery()->writeNow();
        Driver::settle();
        EXPECT_TRUE(first.window.commands().document.recovery()->abandoned() == std::nullopt);
        // What a crash leaves: the copy, and no living owner.
        QFile::copy(QDir(kept).entryInfoList({"*.plab"}).at(0).filePath(), kept + "/crashed.plab");
    }
    {
        Driver lab;
        lab.window.commands().document.guardAgainstCrashes(kept);
        lab.click("restoreWork");
        EXPECT_EQ(lab.lessons().snapshot().aside.at(0).data->size(), 570);
        EXPECT_TRUE(lab.window.isWindowModified());
    }
    EXPECT_TRUE(QDir(kept).isEmpty());
}

}  // namespace
}  // namespace plab
