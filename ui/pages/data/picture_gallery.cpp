#include "ui/pages/data/picture_gallery.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/plots/neuron/pixel_pictures.h"
#include "ui/refresh.h"

namespace plab {

PictureGallery::PictureGallery(DataEditor& editor) : editor_(editor) {
    setObjectName("pictureGallery");
    setAccessibleName(tr("The rows as pictures"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    refreshOn(this, {editor}, [this] { update(); });
}

std::vector<std::pair<Count, QRectF>> PictureGallery::frames() const {
    const Dataset& rows = editor_.rows();
    if (rows.pictureWidth() == 0) return {};
    const int across = std::max(1, width() / em(7));
    const int pitch = std::max(1, width() / across);
    const int down = std::max(1, height() / pitch);
    const Count page = Count{across} * down;
    const Count first = editor_.selection().empty() ? 0 : editor_.selection().front() / page * page;
    std::vector<std::pair<Count, QRectF>> frames;
    for (int place = 0; place < std::min(page, rows.size() - first); ++place)
        frames.emplace_back(first + place, QRectF(QPoint(place % across * pitch + 2,
                                                         place / across * height() / down + 2),
                                                  pictureSize(rows, pitch - em(0.6))));
    return frames;
}

void PictureGallery::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QPen(colours().accent, em(0.2)));
    for (const auto& [row, frame] : frames()) {
        paintRowPicture(painter, frame, editor_.rows(), row);
        if (editor_.isSelected(row)) painter.drawRect(frame);
    }
}

void PictureGallery::mousePressEvent(QMouseEvent* event) {
    for (const auto& [row, frame] : frames())
        if (frame.contains(event->position())) editor_.select({row});
}

}  // namespace plab
