#pragma once

#include <QImage>
#include <exception>
#include <vector>

#include "ui/io/files.h"

struct st_gif;

namespace plab {

/// Encodes frames as they come, so memory does not grow with their number. The palette is made
/// from the theme, which keeps colours from flickering between frames.
class GifEncoder {
public:
    GifEncoder(QSize size, WriteBytes write);
    ~GifEncoder();
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;

    void add(const QImage& frame, int milliseconds);
    void finish();

private:
    std::uint8_t indexOf(QRgb colour);
    void check(int result) const;

    WriteBytes write_;
    /// An exception must not pass through libcgif, so it waits here.
    std::exception_ptr failure_;
    std::vector<std::uint8_t> palette_;
    /// The nearest palette entry for each colour of six bits a channel; −1 until it is needed.
    std::vector<std::int16_t> nearest_;
    st_gif* gif_ = nullptr;
};

}  // namespace plab
