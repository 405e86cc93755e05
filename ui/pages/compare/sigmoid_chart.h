#pragma once

#include "ui/plots/plot.h"

namespace plab {

/// The sigmoid beside the perceptron's step, with the threshold and one row marked.
class SigmoidChart : public Plot {
    Q_OBJECT

public:
    struct Mark {
        double z = 0;
        int label = 1;
    };

    SigmoidChart();

    void setMarks(double threshold, std::optional<Mark> row);

protected:
    void arrange() override;
    void paintMoving(QPainter& painter) override;

private:
    double threshold_ = 0.5;
    std::optional<Mark> row_;
};

}  // namespace plab
