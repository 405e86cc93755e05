#ifdef __unix__
#include <sys/resource.h>
#endif

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>
#include <csignal>

#include "core/fault.h"
#include "tests/ui/driver.h"
#include "ui/export/run_gif.h"
#include "ui/io/files.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/theme.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Exporting : public testing::Test {
protected:
    std::string saveAs(const QString& format, const QString& name) {
        lab.key(Qt::Key_E, Qt::ControlModifier);
        lab.choose("exportFormat", format);
        lab.type("exportSize", "640x400");
        lab.answerFileDialog(folder.filePath(name));
        return readFile(folder.filePath(name));
    }

    QTemporaryDir folder;
    Driver lab{"toy"};
};

TEST_F(Exporting, APlotIsSavedInEachFormatAndTheScreenStaysAsItWas) {
    lab.key(Qt::Key_End);
    const QImage before = lab.plane().grab().toImage();
    const QImage png = QImage::fromData(QByteArray::fromStdString(saveAs("PNG: pixels", "a.png")));
    EXPECT_EQ(png.size(), QSize(640, 400));
    EXPECT_GT(png.pixelColor(80, 120).red(), png.pixelColor(80, 120).green()) << "the baits' side";
    EXPECT_LT(png.pixelColor(560, 300).red(), png.pixelColor(560, 300).green());
    const std::string svg = saveAs("SVG: sharp at any size", "a.svg");
    EXPECT_THAT(svg, HasSubstr("Listing price"));
    EXPECT_THAT(svg, testing::Not(HasSubstr("<image")));
    EXPECT_THAT(saveAs("PDF: for print", "a.pdf"), StartsWith("%PDF"));
    EXPECT_EQ(lab.plane().grab().toImage(), before);
}

TEST_F(Exporting, TheChartGoesToTheClipboard) {
    lab.menu("fileMenu", "Export a picture…");
    lab.choose("exportSubject", "Corrections per epoch");
    lab.click("exportCopy");
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1600, 1200));
}

TEST_F(Exporting, ARunBecomesAnAnimationAndThePlayheadReturns) {
    lab.key(Qt::Key_Right);
    saveAs("GIF: the whole run, animated", "a.gif");
    QImageReader gif(folder.filePath("a.gif"));
    EXPECT_GT(gif.imageCount(), 4 * 5);
    EXPECT_NE(gif.read(), gif.read());
    EXPECT_EQ(lab.player().playhead(), (Playhead{Unit::Correction, 1}));
}

TEST_F(Exporting, ACancelledOrFailedWriteLeavesNoFile) {
    const Picture picture = Picture::of(lab.plane(), {300, 300});
    std::stop_source stop;
    const Progress cancelHalfway{stop.get_token(), [&](double share) {
                                     if (share > 0.5) stop.request_stop();
                                 }};
    EXPECT_THROW(
        saveRunGif(folder.filePath("a.gif"), picture, lab.player(), Playhead::end(), cancelHalfway),
        Cancelled);
    EXPECT_THROW(picture.save(folder.filePath("missing/a.png")), Fault);
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

#ifdef __unix__
TEST_F(Exporting, AWriteThatRunsOutOfRoomSaysWhyAndKeepsTheOldFile) {
    const QString path = folder.filePath("a.png");
    writeFile(path, [](const WriteBytes& write) { write("old"); });
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit cramped{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    std::string reason;
    setrlimit(RLIMIT_FSIZE, &cramped);
    try {
        Picture::of(lab.plane(), {200, 200}).save(path);
    } catch (const Fault& fault) {
        reason = fault.words.at(1);
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(reason, HasSubstr("too large"));
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
}
#endif

TEST_F(Exporting, InAFilmOfTheWholeWindowThePlaneMovesToo) {
    const QString path = folder.filePath("a.gif");
    saveRunGif(path, Picture::ofWindow(lab.window, lab.window.size()), lab.player(),
               {Unit::Correction, 1});
    const QRect plane(lab.plane().mapTo(&lab.window, QPoint()), lab.plane().size());
    QImageReader film(path);
    const QImage first = film.read();
    QImage last;
    while (film.canRead()) last = film.read();
    EXPECT_NE(first.copy(plane), last.copy(plane));
}

}  // namespace
}  // namespace plab
