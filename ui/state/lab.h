#pragma once

#include "ui/state/analyses.h"
#include "ui/state/data_editor.h"
#include "ui/state/data_list.h"
#include "ui/state/gates.h"
#include "ui/state/page_choices.h"
#include "ui/state/side_by_side.h"
#include "ui/state/test_rows.h"
#include "ui/state/training.h"

namespace plab {

/// All that one window works on. Pages show this state, and can be deleted and made again.
struct Lab {
    explicit Lab(const Experiment& experiment) : training(workspace, experiment) {}

    Workspace workspace;
    Training training;
    DataList dataList{training};
    TrainState train{training};
    SideBySide sideBySide{training, train};
    Gates gates{training};
    DataEditor editor{training};
    TestRows testRows{training, editor};
    CompareState compare{workspace};
    WhyState why{workspace};
    Analyses analyses;
};

}  // namespace plab
