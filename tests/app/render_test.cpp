#include "tests/app/program.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Render : public Program {};

TEST_F(Render, DrawsEachFormatWithNoDisplay) {
    for (const auto& [name, magic] : {std::pair{"a.png", "\x89PNG"},
                                      {"a.svg", "<?xml"},
                                      {"a.pdf", "%PDF"},
                                      {"a.gif", "GIF89a"}}) {
        const Ending ending = run(QString("render toy --size 320x240 --output ") + name);
        EXPECT_EQ(ending.code, 0);
        EXPECT_EQ(ending.errors, "");
        EXPECT_THAT(read(name), StartsWith(magic));
    }
    // The size stands in the header, most significant byte first.
    EXPECT_EQ(read("a.png").substr(16, 8), std::string("\0\0\1\x40\0\0\0\xf0", 8));
}

TEST_F(Render, ShowsTheMomentViewSceneAndLanguageAskedFor) {
    run("render listings-separable --view window --at correction:74 --output a.svg");
    EXPECT_THAT(read("a.svg"), HasSubstr("−0.398488"));
    run("render listings-all --view epochs --language uk --output a.svg");
    EXPECT_THAT(read("a.svg"), HasSubstr("Епоха"));
    run("render lesson-listings --scene 4 --at end --present --output a.svg");
    EXPECT_THAT(read("a.svg"), HasSubstr("5.877272"));
}

TEST_F(Render, RefusesWhatItCannotDraw) {
    expectRefusal(2, "render toy --output a.bmp", ".png");
    expectRefusal(2, "render toy --output a.png --size 5x5", "--size");
    expectRefusal(2, "render toy --output a.png --at epoch:9", "ends before");
    expectRefusal(2, "render lesson-gates --scene 99 --output a.png", "no scene 99");
    expectRefusal(1, "render toy --output missing/a.png", "missing/a.png");
    expectRefusal(1, "render listings-all --rate 1e308 --output a.png", "overflow");
    EXPECT_FALSE(QFile::exists(folder.filePath("a.png")));
}

TEST_F(Render, ALessonsSceneCanBeTrainedToo) {
    EXPECT_EQ(run("train lesson-listings --scene 4 --json").json()["bias"].toDouble(), -5.84);
}

}  // namespace
}  // namespace plab
