#pragma once

#include <QCoreApplication>

#include "core/training/run.h"
#include "ui/text/prose.h"

namespace plab {

/// What the Train page says about a pinned run.
class PinWords {
    Q_DECLARE_TR_FUNCTIONS(PinWords)

public:
    static QString name() { return tr("pinned"); }
    static QColor colour();
    /// One sentence on what differs from the current experiment, and one on how the pinned run
    /// ended.
    static Prose card(const Run& pinned, const Experiment& current);

private:
    static QStringList differences(const Experiment& pinned, const Experiment& current);
};

}  // namespace plab
