#pragma once

#include <QWidget>

#include "ui/state/data_editor.h"

namespace plab {

/// Rows as pictures, as many as fit, from around the first selected one. A click selects a row.
class PictureGallery : public QWidget {
    Q_OBJECT

public:
    explicit PictureGallery(DataEditor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Each row on show, and its frame.
    std::vector<std::pair<Count, QRectF>> frames() const;

    DataEditor& editor_;
};

}  // namespace plab
