#include "core/data/letters.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "core/fault.h"
#include "core/plane_point.h"
#include "core/random.h"

namespace plab {
namespace {

/// The strokes of A to Z, separated by spaces. A stroke is a run of points, and a point is two
/// digits: across and down, each from 0 to 8.
constexpr std::array<std::string_view, 26> letterStrokes{"084088 2565",
                                                         "0008 006072540464866808",
                                                         "8160200206286887",
                                                         "00085886825000",
                                                         "80000888 0464",
                                                         "800008 0464",
                                                         "816020020628688555",
                                                         "0008 8088 0484",
                                                         "2060 4048 2868",
                                                         "707658280706",
                                                         "0008 800488",
                                                         "000888",
                                                         "0800458088",
                                                         "08008880",
                                                         "206082866828060220",
                                                         "08006081836404",
                                                         "206082866828060220 5588",
                                                         "08006081836404 4488",
                                                         "816020010324648587682807",
                                                         "0080 4048",
                                                         "000628688680",
                                                         "004880",
                                                         "0028436880",
                                                         "0088 8008",
                                                         "004480 4448",
                                                         "00800888"};

using LetterPicture = std::array<bool, std::size_t{letterSide} * letterSide>;

void drawSegment(LetterPicture& picture, PlanePoint from, PlanePoint to, double radius) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double squaredLength = dx * dx + dy * dy + 1e-9;
    const auto pixel = [](double at) {
        return std::clamp(static_cast<int>(at), 0, letterSide - 1);
    };
    for (int y = pixel(std::min(from.y, to.y) - radius);
         y <= pixel(std::max(from.y, to.y) + radius); ++y)
        for (int x = pixel(std::min(from.x, to.x) - radius);
             x <= pixel(std::max(from.x, to.x) + radius); ++x) {
            const double px = x + 0.5 - from.x;
            const double py = y + 0.5 - from.y;
            const double along = std::clamp((px * dx + py * dy) / squaredLength, 0.0, 1.0);
            const double offX = px - along * dx;
            const double offY = py - along * dy;
            if (offX * offX + offY * offY <= radius * radius) picture[y * letterSide + x] = true;
        }
}

LetterPicture drawLetter(char letter, Random& random) {
    const double width = random.uniform(7.5, 12);
    const double height = random.uniform(11.5, 16);
    const double centreX = letterSide / 2.0 + random.uniform(-2, 2);
    const double centreY = letterSide / 2.0 + random.uniform(-1.4, 1.4);
    const double slant = random.uniform(-0.14, 0.14);
    const double radius = random.uniform(0.75, 1.25);
    LetterPicture picture{};
    PlanePoint pen{};
    bool penIsDown = false;
    for (std::string_view rest = letterStrokes.at(letter - 'A'); !rest.empty();
         rest.remove_prefix(2)) {
        if (rest.front() == ' ') {
            rest.remove_prefix(1);
            penIsDown = false;
        }
        const double down = ((rest[1] - '0') / 8.0 - 0.5) * height;
        const double across = ((rest[0] - '0') / 8.0 - 0.5) * width + slant * down;
        const PlanePoint next{centreX + across + random.uniform(-0.6, 0.6),
                              centreY + down + random.uniform(-0.6, 0.6)};
        if (penIsDown) drawSegment(picture, pen, next, radius);
        pen = next;
        penIsDown = true;
    }
    return picture;
}

}  // namespace

DataPtr generateLetters(Count count, std::uint64_t seed, char positive, char negative) {
    if (count < 1 || count > maxLetterRows)
        throw Fault(FaultCode::BadGeneratorSetting, 0,
                    {std::to_string(count), "1", std::to_string(maxLetterRows)});
    if (std::min(positive, negative) < 'A' || std::max(positive, negative) > 'Z' ||
        positive == negative)
        throw Fault(FaultCode::BadLetters);
    constexpr int pixels = letterSide * letterSide;
    Random random(seed);
    DataColumns columns{std::vector<double>(count * pixels)};
    const ValueLayout layout = ValueLayout::of(pixels, count);
    for (Count row = 0; row < count; ++row) columns.labels.push_back(row % 2 == 0 ? 1 : -1);
    random.shuffle(std::span(columns.labels));
    for (Count row = 0; row < count; ++row) {
        const LetterPicture picture =
            drawLetter(columns.labels[row] > 0 ? positive : negative, random);
        for (int pixel = 0; pixel < pixels; ++pixel)
            if (picture[pixel]) columns.values[layout.place(row, pixel)] = 1;
    }
    return std::make_shared<Dataset>(pixels, std::move(columns),
                                     DataNames{.positive = {positive}, .negative = {negative}});
}

DataPtr inkInCells(const Dataset& letters, int across, int down, DataNames names) {
    DataColumns columns{std::vector<double>(letters.size() * across * down),
                        letters.columns().labels};
    const ValueLayout layout = ValueLayout::of(Count{across} * down, letters.size());
    for (int pixel = 0; pixel < letters.features(); ++pixel) {
        const int cell = pixel / letterSide * down / letterSide * across +
                         pixel % letterSide * across / letterSide;
        for (Count row = 0; row < letters.size(); ++row)
            columns.values[layout.place(row, cell)] += letters.at(row, pixel);
    }
    return std::make_shared<Dataset>(across * down, std::move(columns), std::move(names));
}

}  // namespace plab
