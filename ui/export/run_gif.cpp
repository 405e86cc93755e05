#include "ui/export/run_gif.h"

#include <QScopeGuard>
#include <future>

#include "ui/export/gif_encoder.h"

namespace plab {
namespace {

struct GifFrame {
    Frame frame;
    int milliseconds = 0;
};

std::vector<GifFrame> gifFrames(const Player& player, Playhead until) {
    constexpr Count mostFrames = 300;
    const Track& track = *player.track();
    const Count lastStep = track.stepOf(until);
    const Unit unit = track.movesOncePerEpoch() ? Unit::Epoch : Unit::Correction;
    const Count steps = unit == Unit::Epoch ? lastStep / std::max<Count>(1, track.stepsPerEpoch())
                                            : track.correctionsUpTo(lastStep);
    const Count shown = std::min(steps, mostFrames);
    const Count framesEach = std::clamp<Count>(mostFrames / std::max<Count>(shown, 1), 1, 8);

    std::vector<GifFrame> frames{{{Playhead::start()}, 1000}};
    for (Count step = 1; step <= shown; ++step) {
        const Playhead at{unit, step * steps / shown};
        // Few corrections are each told in full: the verdict is held, and then the line swings.
        const bool told = framesEach > 4;
        if (told) frames.push_back({{at, 0.4}, 600});
        for (Count part = 1; part <= framesEach; ++part) {
            const double share = 1.0 * part / framesEach;
            frames.push_back({{at, told ? std::lerp(0.4, 1.0, share) : share, !told},
                              told && part == framesEach ? 400 : 60});
        }
    }
    frames.push_back({{until}, 2500});
    return frames;
}

}  // namespace

void saveRunGif(const QString& path, const Picture& picture, Player& player, Playhead until,
                const Progress& progress) {
    const auto putBack =
        qScopeGuard([&player, before = player.playhead()] { player.seek(before); });
    const std::vector<GifFrame> frames = gifFrames(player, until);
    writeFile(path, [&](const WriteBytes& write) {
        GifEncoder gif(picture.size, write);
        // Each frame is encoded while the next is drawn.
        std::future<void> encoding = std::async(std::launch::deferred, [] {});
        for (std::size_t index = 0; index < frames.size(); ++index) {
            // Not for every frame: a watcher lets the whole window repaint.
            if (index % 8 == 0) progress.report(1.0 * index / frames.size());
            player.pose(frames[index].frame);
            const QImage frame = picture.toImage();
            encoding.get();
            encoding = std::async(&GifEncoder::add, &gif, frame, frames[index].milliseconds);
        }
        encoding.get();
        gif.finish();
    });
}

}  // namespace plab
