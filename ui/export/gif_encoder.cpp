#include "ui/export/gif_encoder.h"

#include <cgif.h>

#include "core/fault.h"
#include "ui/theme.h"

namespace plab {
namespace {

QColor blended(const QColor& under, const QColor& over, float share) {
    return QColor::fromRgbF(std::lerp(under.redF(), over.redF(), share),
                            std::lerp(under.greenF(), over.greenF(), share),
                            std::lerp(under.blueF(), over.blueF(), share));
}

/// Each ink fading into each ground, which is what antialiased drawing consists of.
std::vector<std::uint8_t> themeGifPalette() {
    const Colours& c = colours();
    const QList<QColor> grounds{c.card, blended(c.card, c.positive, sideTint(1).alphaF()),
                                blended(c.card, c.negative, sideTint(-1).alphaF())};
    QList<QColor> entries = grounds + QList{c.page,      c.border,    c.track,    c.accentWash,
                                            c.series[2], c.series[3], c.series[4]};
    for (const QColor& ground : grounds)
        for (const QColor& ink : {c.text, c.muted, c.accent, c.positive, c.negative, c.warning})
            for (const float share :
                 {.08F, .14F, .2F, .28F, .36F, .45F, .54F, .63F, .72F, .82F, .91F, .97F, 1.F})
                entries << blended(ground, ink, share);
    std::vector<std::uint8_t> palette;
    for (const QColor& entry : entries)
        for (const int channel : {entry.red(), entry.green(), entry.blue()})
            palette.push_back(channel);
    return palette;
}

}  // namespace

GifEncoder::GifEncoder(QSize size, WriteBytes write)
    : write_(std::move(write)), palette_(themeGifPalette()), nearest_(1 << 18, -1) {
    CGIF_Config config{};
    config.pGlobalPalette = palette_.data();
    config.numGlobalPaletteEntries = palette_.size() / 3;
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = size.width();
    config.height = size.height();
    config.pContext = this;
    config.pWriteFn = [](void* context, const std::uint8_t* bytes, std::size_t count) {
        auto& self = *static_cast<GifEncoder*>(context);
        try {
            self.write_({reinterpret_cast<const char*>(bytes), count});
        } catch (...) {
            self.failure_ = std::current_exception();
        }
        return self.failure_ ? -1 : 0;
    };
    gif_ = cgif_newgif(&config);
    check(gif_ ? CGIF_OK : CGIF_EALLOC);
}

GifEncoder::~GifEncoder() {
    if (gif_) cgif_close(gif_);
}

void GifEncoder::add(const QImage& frame, int milliseconds) {
    std::vector<std::uint8_t> indices(static_cast<std::size_t>(frame.width()) * frame.height());
    std::uint8_t* next = indices.data();
    for (int y = 0; y < frame.height(); ++y)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(frame.constScanLine(y)), frame.width()))
            *next++ = indexOf(pixel);
    CGIF_FrameConfig config{};
    config.pImageData = indices.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = milliseconds / 10;
    check(cgif_addframe(gif_, &config));
}

void GifEncoder::finish() {
    check(cgif_close(std::exchange(gif_, nullptr)));
}

std::uint8_t GifEncoder::indexOf(QRgb colour) {
    std::int16_t& index =
        nearest_[(qRed(colour) >> 2 << 12) | (qGreen(colour) >> 2 << 6) | (qBlue(colour) >> 2)];
    if (index >= 0) return index;
    int least = std::numeric_limits<int>::max();
    for (std::size_t entry = 0; entry < palette_.size(); entry += 3) {
        const int red = palette_[entry] - qRed(colour);
        const int green = palette_[entry + 1] - qGreen(colour);
        const int blue = palette_[entry + 2] - qBlue(colour);
        if (const int distance = red * red + green * green + blue * blue; distance < least) {
            least = distance;
            index = static_cast<std::int16_t>(entry / 3);
        }
    }
    return index;
}

void GifEncoder::check(int result) const {
    if (failure_) std::rethrow_exception(failure_);
    if (result != CGIF_OK) throw Fault(FaultCode::OutOfMemory);
}

}  // namespace plab
