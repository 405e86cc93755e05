#pragma once

#include <QImage>
#include <QString>
#include <functional>

class QPagedPaintDevice;
class QPainter;
class QWidget;

namespace plab {

class Plot;

/// Something to export. It is drawn by the same code as the screen, at any size.
struct Picture {
    QSize size;
    std::function<void(QPaintDevice&)> paint;

    /// A plot under its key. Text keeps its proportion to the picture. `title` is asked each time.
    static Picture of(Plot& plot, QSize size, const std::function<QString()>& title = {});
    /// A whole window as it stands, scaled to that size.
    static Picture ofWindow(QWidget& window, QSize size);

    QImage toImage() const;
    /// As PNG, SVG or PDF, by the path's ending. Throws a Fault, and then leaves no partial file.
    void save(const QString& path) const;
};

/// Paints a window scaled to that size. On a vector device, its plots are shapes and text.
void paintWindow(QWidget& window, QSize size, QPainter& painter);

/// A PDF with pages of that size in points. Throws a Fault, and then leaves no partial file.
void savePdf(const QString& path, QSizeF page,
             const std::function<void(QPagedPaintDevice&)>& paint);

constexpr int smallestPictureSide = 200;
constexpr int largestPictureSide = 10'000;

/// "1920x1080", or nothing if it is malformed or beyond the limits.
std::optional<QSize> parsePictureSize(const QString& text);

}  // namespace plab
