#include "ui/lessons/lesson_bar.h"

#include "ui/lessons/captions.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

LessonBar::LessonBar(Guide& guide, PageStack& pages)
    : guide_(guide), pages_(pages), caption_(new ProseView("caption")), place_(label({})) {
    place_->setObjectName("scenePlace");
    QHBoxLayout* buttons = row(
        {iconButton("previousScene", Icon::Back, tr("Previous scene"),
                    [&guide] { guide.goTo(*guide.index() - 1); }),
         iconButton("nextScene", Icon::Forward,
                    tr("Next scene. Page Down steps through this one first."),
                    [&guide] { guide.goTo(*guide.index() + 1); }),
         button("resetScene", tr("Reset scene"),
                tr("Put everything back as this scene has it (Backspace)"),
                [&guide] { guide.reset(); }),
         button("leaveLesson", tr("Leave the lesson"),
                tr("Go on exploring from here, without the lesson"), [&guide] { guide.leave(); })});
    buttons->setSpacing(3);
    QHBoxLayout* bar = row({}, this);
    bar->addWidget(caption_, 1);
    bar->addWidget(place_, 0, Qt::AlignVCenter);
    bar->addWidget(markView(View::Buttons, boxed(buttons)));

    connect(&guide, &Guide::changed, this, &LessonBar::follow);
    connect(&pages, &PageStack::pageChanged, this, &LessonBar::follow);
    whenThemed(this, [this, bar] {
        bar->setContentsMargins(em(0.8), em(0.35), em(0.8), 0);
        follow();
    });
}

void LessonBar::follow() {
    disconnect(toRun_);
    toRun_ = connect(&pages_.training(), &Training::frameChanged, this, &LessonBar::refresh);
    refresh();
}

void LessonBar::refresh() {
    const Scene* scene = guide_.scene();
    if (!scene) return hide();
    const Training* training = &pages_.training();
    Prose prose{{{strong(captionText(scene->caption, training))}, theme().presenting ? 1.6 : 1.2}};
    if (!scene->note.isEmpty()) prose.append({{muted(captionText(scene->note, training))}});
    caption_->setProse(prose);
    place_->setText(QString("%1 / %2").arg(*guide_.index() + 1).arg(guide_.scenes().size()));
    if (parentWidget()) show();
}

}  // namespace plab
