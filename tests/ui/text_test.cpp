#include <QLabel>

#include "tests/ui/driver.h"
#include "ui/lessons/scene.h"
#include "ui/pages/pages.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

DataPtr namedData(const DataNames& names) {
    return makePlaneData(std::array{LabelledPoint{1, 2, 1}, LabelledPoint{3, 1, -1}}, names);
}

TEST(Text, OnlyLongStretchesOfAListBecomeRanges) {
    const std::vector<Count> lines{3, 4, 10, 11, 12, 13, 14, 15, 16, 17, 18, 40};
    EXPECT_EQ(numberList(lines, 20), "3, 4, 10–18, 40");
    EXPECT_EQ(numberList(lines, 3, 1), "4, 5, 11–19, …");
}

TEST(Text, LettersThatJoinOrCombineAreShaped) {
    const auto isShaped = [](const QString& text) {
        return (quickFont(textFont(), text).styleStrategy() & QFont::PreferNoShaping) == 0;
    };
    EXPECT_FALSE(isShaped("w₁ = −0.8 · ціна · 价格"));
    for (const char* text : {"السعر", "मूल्य", "ราคา", "e\u0301"})
        EXPECT_TRUE(isShaped(text)) << text;
}

TEST(Text, ANameWrittenFromTheRightLeavesItsNeighboursInOrder) {
    EXPECT_EQ(DataWords(*namedData({.positive = "سليم"})).className(1), "\u2068سليم\u2069");
}

TEST(Text, ALongColumnNameIsShortenedAndNotCut) {
    Driver lab(defaultExperiment(namedData({.features = {"flipper_length_in_mm", "b"}})));
    const auto* title = lab.find("startW1").findChild<QLabel*>();
    EXPECT_THAT(title->text().toStdString(),
                testing::AllOf(testing::StartsWith("w₁ · flipper"), testing::EndsWith("…")));
    EXPECT_LE(title->sizeHint().width(), title->width());
    EXPECT_THAT(title->toolTip().toStdString(), testing::HasSubstr("flipper_length_in_mm"));
}

TEST(Text, AFileMayNameExactlyThePagesThatThereAre) {
    QStringList ids;
    for (const PageKind& kind : pageKinds()) ids << kind.id;
    EXPECT_EQ(ids, pageIds);
}

TEST(Text, SlowTrainingFarFromTheOriginIsExplained) {
    const std::array<LabelledPoint, 5> far{
        {{40, 190, -1}, {47, 215, 1}, {38, 185, -1}, {48, 220, 1}, {41, 195, -1}}};
    Experiment experiment = defaultExperiment(makePlaneData(far));
    experiment.settings.epochLimit = 3;
    Driver lab(experiment);
    EXPECT_THAT(lab.text("outcome"), testing::HasSubstr("far from the origin"));
    EXPECT_THAT(lab.layoutFaults(), testing::IsEmpty());
    lab.choose("dataSet", "All listings");
    EXPECT_THAT(lab.text("outcome"), testing::Not(testing::HasSubstr("far from the origin")));
}

}  // namespace
}  // namespace plab
