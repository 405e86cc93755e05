#include "ui/pages/train_page.h"

#include "ui/panels/prediction_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/settings_panels.h"
#include "ui/panels/training_plane.h"
#include "ui/panels/transport.h"

namespace plab {

TrainPage::TrainPage(Training& training) : training_(training) {
    QWidget* controls = SettingsPanels::all(training);
    QVBoxLayout* cards =
        column({RunCards::step(training), RunCards::chart(training), RunCards::outcome(training)});
    cards->setStretch(1, 1);
    cards->addStretch();
    auto* plane = new TrainingPlane(training);
    layOutBench(this, controls, plane, withPrediction(training, *plane, boxed(cards)),
                new Transport(training));
}

QString TrainPage::copyText() const {
    return RunCards::stepText(training_);
}

}  // namespace plab
