#pragma once

#include <QPaintDevice>
#include <QSvgGenerator>
#include <memory>

namespace plab {

/// Paints onto an SVG generator, and makes up for two things that it lacks. It has no clipping, so
/// shapes are cut to the clip here. It names fonts that a reader may lack, so text is drawn as
/// outlines, under invisible text that can still be searched and copied.
class SvgCanvas : public QPaintDevice {
public:
    explicit SvgCanvas(QSvgGenerator& svg);
    ~SvgCanvas() override;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSvgGenerator& svg_;
    std::unique_ptr<Engine> engine_;
};

}  // namespace plab
