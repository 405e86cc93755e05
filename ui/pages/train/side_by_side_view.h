#pragma once

#include <array>

#include "core/training/moment.h"
#include "ui/state/side_by_side.h"
#include "ui/widgets/parts.h"

namespace plab {

class EpochChart;
class PlaneView;
class ProseView;

/// Both sets of listings at one epoch, each with its fan of lines, above both curves of
/// corrections.
class SideBySideView : public Card {
    Q_OBJECT

public:
    explicit SideBySideView(SideBySide& state);

    QString copyText() const;

private:
    struct Half {
        ProseView* title = nullptr;
        PlaneView* plane = nullptr;
        EpochLines lines;
    };

    void showRuns();
    void showFrame();
    void showHalf(Half& half, const RunPtr& run, Count epoch, double share);

    SideBySide& state_;
    ProseView* headline_;
    std::array<Half, 2> halves_;
    EpochChart* chart_;
};

}  // namespace plab
