#include "ui/export/picture.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "core/fault.h"
#include "ui/export/svg_canvas.h"
#include "ui/io/files.h"
#include "ui/plots/plot.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// The shorter side of an exported plot, in text heights.
constexpr double pictureSide = 36;

void writeSvg(const Picture& picture, QIODevice& out) {
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setSize(picture.size);
    svg.setViewBox(QRect({}, picture.size));
    svg.setTitle("Perceptron Lab");
    svg.setDescription({});
    SvgCanvas canvas(svg);
    picture.paint(canvas);
}

void writeBuffer(const QString& path, const QBuffer& bytes) {
    writeFile(path, [&](const WriteBytes& write) {
        write(std::string_view(bytes.data().constData(), bytes.size()));
    });
}

}  // namespace

Picture Picture::of(Plot& plot, QSize size, const std::function<QString()>& title) {
    return {size, [&plot, size, title](QPaintDevice& device) {
                const double scale =
                    std::min(size.width(), size.height()) / static_cast<double>(em(pictureSide));
                plot.exportTo(device, QSizeF(size) / scale, scale, title ? title() : QString());
            }};
}

Picture Picture::ofWindow(QWidget& window, QSize size) {
    return {size, [&window, size](QPaintDevice& device) {
                QPainter painter(&device);
                paintWindow(window, size, painter);
            }};
}

void paintWindow(QWidget& window, QSize size, QPainter& painter) {
    // A GIF takes its frames without waiting for events.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(1.0 * size.width() / window.width(), 1.0 * size.height() / window.height());
    window.render(&painter);
    painter.restore();
}

void savePdf(const QString& path, QSizeF page,
             const std::function<void(QPagedPaintDevice&)>& paint) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        const PlainGlyphs copyable;
        QPdfWriter pdf(&bytes);
        pdf.setCreator("Perceptron Lab");
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paint(pdf);
    }
    writeBuffer(path, bytes);
}

QImage Picture::toImage() const {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) throw Fault(FaultCode::OutOfMemory);
    image.fill(colours().card);
    paint(image);
    return image;
}

void Picture::save(const QString& path) const {
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "pdf") return savePdf(path, size, paint);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == "svg") {
        writeSvg(*this, bytes);
        // A user's names may hold characters that XML has no way to write, and Qt lets them pass.
        static const QRegularExpression forbidden(
            R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
        bytes.buffer() = QString::fromUtf8(bytes.data()).replace(forbidden, " ").toUtf8();
    } else {
        toImage().save(&bytes, "PNG");
    }
    writeBuffer(path, bytes);
}

std::optional<QSize> parsePictureSize(const QString& text) {
    const auto match = QRegularExpression(R"(^\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    return shorter >= smallestPictureSide && longer <= largestPictureSide ? std::optional(size)
                                                                          : std::nullopt;
}

}  // namespace plab
