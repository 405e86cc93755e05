#include <QImageReader>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "core/data/built_in.h"
#include "core/learners/all_learners.h"
#include "tests/ui/driver.h"
#include "ui/export/run_gif.h"
#include "ui/learners/learner_words.h"
#include "ui/lessons/lesson_format.h"
#include "ui/plots/correction_triangle.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

void stepAndRest(Driver& lab, Qt::KeyboardModifiers modifiers = {}) {
    lab.key(Qt::Key_Right, modifiers);
    lab.pass(5000);
}

TEST(LearnerViews, EachIsChosenFromOneListAndPlaysSavesAndExports) {
    QTemporaryDir folder;
    for (const Learner* learner : allLearners()) {
        SCOPED_TRACE(learner->traits().name);
        Driver lab("fourteen");
        lab.choose("learner", wordsOf(*learner).title());
        lab.type("epochLimitField", "6");
        ASSERT_EQ(lab.training().run().settings().learner, learner);
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
        for (const Qt::Key unit : {Qt::Key_R, Qt::Key_C, Qt::Key_E}) {
            lab.key(unit);
            stepAndRest(lab);
            EXPECT_THAT(lab.layoutFaults(), IsEmpty());
            const Moment& moment = lab.training().moment();
            const ScoredNeuron judging =
                unit == Qt::Key_E ? moment.answer.value_or(moment.after) : moment.after;
            EXPECT_EQ(lab.plane().content().sides, Line::of(judging.neuron));
        }
        EXPECT_EQ(readLesson(writeLesson(lab.lessons().snapshot())).live->experiment,
                  lab.training().experiment());
        saveRunGif(folder.filePath("run.gif"), Picture::of(lab.plane(), {200, 200}), lab.player(),
                   {Unit::Epoch, 1});
        EXPECT_GT(QImageReader(folder.filePath("run.gif")).imageCount(), 3);
        lab.key(Qt::Key_Space);
        lab.pass(1e6);
        EXPECT_TRUE(lab.player().atEnd());
        lab.openPage("compare");
        EXPECT_THAT(lab.text("methodTable"),
                    HasSubstr(wordsOf(*learner).title().toStdString() + '\t'));
    }
}

TEST(LearnerViews, ThePocketsLineStandsBesideTheRestlessOne) {
    Driver lab("listings-all");
    lab.choose("learner", "Pocket");
    EXPECT_THAT(lab.text("outcome"),
                AllOf(HasSubstr("line of correction 786"), HasSubstr("35 of 1,100")));
    lab.player().seek({Unit::Correction, 786});
    EXPECT_THAT(lab.text("stepEffect"), HasSubstr("so this line goes into the pocket"));
    stepAndRest(lab);
    EXPECT_THAT(lab.text("stepEffect"), HasSubstr("≥ 35, so the pocket keeps its line"));
    const std::vector<DrawnLine>& lines = lab.plane().content().lines;
    EXPECT_EQ(std::ranges::find(lines, "pocket", &DrawnLine::label)->line,
              (Line{-0.884, 0.4376, 0.08}));
    EXPECT_NE(lines.back().line, (Line{-0.884, 0.4376, 0.08}));
}

TEST(LearnerViews, BatchMovesOnceAnEpochWithAllTheWrongRowsPulling) {
    Driver lab;
    lab.choose("learner", "Batch");
    const PlaneContent& scene = lab.plane().content();
    lab.key(Qt::Key_Right);
    lab.pass(400);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("Rows that pull at the line: 232"));
    EXPECT_EQ(scene.sides, (Line{0.8, 0.2, -6}));
    EXPECT_TRUE(scene.underlay);
    lab.pass(5000);
    EXPECT_EQ(lab.find<CorrectionTriangle>().change()->name, "+ η·Σy·x");
    lab.key(Qt::Key_C);
    const Line held = *scene.sides;
    stepAndRest(lab);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("Δw₁ = 0.0000 + 0.08 × "));
    EXPECT_EQ(scene.sides, held);
    lab.openPage("why");
    EXPECT_THAT(lab.text("bound"), AllOf(HasSubstr("says nothing about this run"),
                                         testing::Not(HasSubstr("At most"))));
}

TEST(LearnerViews, AMarginDrawsItsStripAndCorrectsRowsThatAreTooClose) {
    Driver lab("toy");
    lab.click("conventions");
    lab.type("margin", "0.5");
    stepAndRest(lab);
    stepAndRest(lab);
    EXPECT_TRUE(lab.plane().content().underlay);
    EXPECT_THAT(lab.text("planeKey"), HasSubstr("margin"));
    lab.key(Qt::Key_End);
    const Line line = *lab.plane().content().sides;
    const Dataset& rows = *builtInData("toy");
    for (Count row = 0; row < rows.size(); ++row)
        EXPECT_GT(rows.label(row) * line.at(pointOf(rows, row)), 0.5);
    lab.type("margin", "-1");
    EXPECT_THAT(lab.notice(), HasSubstr("margin must be"));
}

TEST(LearnerViews, AdalineChartsItsErrorAndExplainsARateThatDiverges) {
    Driver lab;
    lab.choose("learner", "Adaline");
    EXPECT_EQ(lab.text("rateField"), "0.0004");
    lab.choose("dataSet", "All listings");
    EXPECT_EQ(lab.text("rateField"), "0.0001") << "the default follows the data";
    lab.choose("dataSet", "Cheaper listings");
    lab.type("rateField", "0.0002");
    EXPECT_EQ(lab.find<EpochChart>().accessibleName(), "Mean squared error per epoch");
    EXPECT_THAT(lab.text("outcome"), AllOf(HasSubstr("0.301968"), HasSubstr("56 of 569")));
    stepAndRest(lab);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("η·(y − z) = 0.0002 × (−1) = −0.0002"));

    lab.type("rateField", "0.08");
    EXPECT_THAT(lab.text("outcome"), AllOf(HasSubstr("diverges in epoch"),
                                           HasSubstr("At η = 0.0004 that cannot happen")));
    for (const char* page : {"train", "compare", "why", "data"})
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Left}) {
            lab.openPage(page);
            lab.key(key);
            for (const ProseView* view : lab.window.findChildren<ProseView*>())
                EXPECT_FALSE(view->text().contains(QRegularExpression("\\b(nan|inf)\\b")))
                    << view->text().toStdString();
        }
}

TEST(LearnerViews, TheCardCanBeWrittenWithTargetsAndAThreshold) {
    Driver lab("fourteen");
    lab.click("conventions");
    lab.click("thresholdNotation");
    stepAndRest(lab);
    EXPECT_EQ(lab.text("stepCard"),
              "Epoch 1 · correction 1 of 14\n"
              "Row 1 · ▲ bait, t = 1, x = (1.45, 5.49)\n"
              "w·x = 0.8000 × 1.45 + 0.2000 × 5.49\n"
              "   = 2.2580 < θ = 6.00, so o = 0: wrong\n"
              "w ← w + η·(t − o)·x      θ ← θ − η·(t − o)\n"
              "w₁ = 0.8000 + 0.08 × (1 − 0) × 1.45 = 0.9160\n"
              "w₂ = 0.2000 + 0.08 × (1 − 0) × 5.49 = 0.6392\n"
              "θ = 6.00 − 0.08 × (1 − 0) = 5.92");
}

}  // namespace

}  // namespace plab
