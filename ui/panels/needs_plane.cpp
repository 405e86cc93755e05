#include "ui/panels/needs_plane.h"

#include <QBoxLayout>
#include <QPushButton>

#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/widgets/prose_view.h"

namespace plab {

NeedsPlaneCard::NeedsPlaneCard(Training& training) {
    auto* words = new ProseView("needsPlane");
    body().addWidget(words);
    body().addLayout(
        hbox({withLook(Look::Primary,
                       button("chooseTwoFeatures", tr("Choose two features…"), {},
                              [&training] { emit training.workspace().columnsWanted(true); })),
              nullptr}));
    body().addStretch();
    refreshOn(this, {{training, &Training::experimentChanged}}, [words, &training] {
        words->setProse({{{strong(tr("A plane needs two features, and this data has %1.")
                                      .arg(countText(training.experiment().data->features())))}},
                         {{muted(tr("The Train page works with any number of them."))}}});
    });
}

}  // namespace plab
