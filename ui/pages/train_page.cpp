#include "ui/pages/train_page.h"

#include "ui/panels/data_panel.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/settings_panels.h"
#include "ui/panels/training_plane.h"
#include "ui/panels/transport.h"

namespace plab {

TrainPage::TrainPage(Training& training) : training_(training) {
    Card* controls =
        scrollingCard({new DataPanel(training), SettingsPanels::start(training),
                       SettingsPanels::pace(training), SettingsPanels::conventions(training)});
    QVBoxLayout* words =
        column({RunCards::step(training), RunCards::chart(training), RunCards::outcome(training)});
    words->setStretch(1, 1);
    layOutBench(this, controls, new TrainingPlane(training), boxed(words), new Transport(training));
}

QString TrainPage::copyText() const {
    return RunCards::stepText(training_);
}

}  // namespace plab
