#include "ui/lessons/lesson_bar.h"

#include "ui/lessons/captions.h"
#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

LessonBar::LessonBar(Lab& lab, LessonController& lessons, PageStack& pages)
    : lessons_(lessons), pages_(pages), caption_(new ProseView("caption")), place_(textLabel({})) {
    place_->setObjectName("scenePlace");
    QHBoxLayout* buttons =
        hbox({iconButton("previousScene", Icon::Back, tr("Previous scene"),
                         [&lessons] { lessons.goTo(*lessons.index() - 1); }),
              iconButton("nextScene", Icon::Forward,
                         tr("Next scene. Page Down steps through this one first."),
                         [&lessons] { lessons.goTo(*lessons.index() + 1); }),
              button("resetScene", tr("Reset scene"), tipOf(*lab.workspace.actions().restoreScene),
                     [&lessons] { lessons.reset(); }),
              button("leaveLesson", tr("Leave the lesson"),
                     tr("Go on exploring from here, without the lesson"),
                     [&lessons] { lessons.leave(); })});
    buttons->setSpacing(3);
    QHBoxLayout* bar = hbox({}, this);
    bar->addWidget(caption_, 1);
    bar->addWidget(place_, 0, Qt::AlignVCenter);
    bar->addWidget(markPart(PagePart::Buttons, boxed(buttons)));

    whenThemed(this, [bar] { bar->setContentsMargins(em(0.8), em(0.35), em(0.8), 0); });
    // A caption's figures come from whichever of the two runs the page shows.
    refreshOn(this,
              {{lab.training, &Training::frameChanged},
               {lab.gates.gateTraining(), &Training::frameChanged},
               lab.gates,
               {pages, &PageStack::pageChanged},
               {lessons, &LessonController::changed}},
              [this] { refresh(); });
}

void LessonBar::refresh() {
    const Scene* scene = lessons_.scene();
    if (!scene) return hide();
    const Training* training = &pages_.training();
    Prose prose{
        {.spans = {strong(captionText(scene->caption, training))}, .size = TextSize::Title}};
    if (!scene->note.isEmpty()) prose.append({{muted(captionText(scene->note, training))}});
    caption_->setProse(prose);
    place_->setText(QString("%1 / %2").arg(*lessons_.index() + 1).arg(lessons_.scenes().size()));
    if (parentWidget()) show();
}

}  // namespace plab
