#pragma once

#include <QCoreApplication>

#include "ui/state/data_editor.h"

namespace plab {

/// The ways to choose a Training's test rows. Each is one undo step.
class TestRows {
    Q_DECLARE_TR_FUNCTIONS(TestRows)

public:
    TestRows(Training& training, const DataEditor& editor) : training_(training), editor_(editor) {}

    Training& training() const { return training_; }
    const TestChoice& choice() const { return training_.settings().test; }
    /// For the listings, the letters and generated data.
    bool offersFreshSample() const;

    /// A fresh sample where there is one, since that leaves the run as it is. Otherwise a share.
    void turnOn();
    void turnOff() { choose({}); }
    void holdBack(double share = 0.3) { choose({.share = share, .seed = choice().seed}); }
    void drawFreshSample() { drawFreshSample(choice().seed); }
    /// A notice says so if their features or classes have other names.
    void use(const DataPtr& rows);
    /// Holds back other rows, or draws another sample.
    void setSeed(std::uint64_t seed);

private:
    void drawFreshSample(std::uint64_t seed);
    void choose(const TestChoice& test);

    Training& training_;
    const DataEditor& editor_;
};

}  // namespace plab
