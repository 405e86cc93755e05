#include "ui/panels/transport.h"

#include "ui/plots/timeline.h"
#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0};

QWidget* tightRow(std::initializer_list<QWidget*> widgets) {
    QHBoxLayout* layout = hbox(widgets);
    layout->setSpacing(3);
    return boxed(layout);
}

}  // namespace

Transport::Transport(Player& player, const Actions& actions)
    : player_(player), actions_(actions), timeline_(new Timeline(player)) {
    QHBoxLayout* layout = hbox({stepButtons(), speedChoice()});
    if (!player.epochsOnly()) layout->addWidget(unitChoice());
    layout->addWidget(epochButtons());
    buttons_ = boxed(layout);
    layout->addStretch();
    body().addWidget(markPart(PagePart::Buttons, buttons_));
    body().addWidget(markPart(PagePart::Timeline, timeline_), 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setPadding(0.35);
    whenThemed(this, [layout] { layout->setSpacing(em(0.8)); });
}

Transport::Transport(Training& training)
    : Transport(training.player(), training.workspace().actions()) {
    refreshOn(this, {{training, &Training::runChanged}}, [this, &training] {
        timeline_->setHistogram(training.shown().histogram);
        timeline_->setFutureHidden(training.run().stop() == Stop::Withheld);
    });
}

void Transport::resizeEvent(QResizeEvent* /*event*/) {
    const bool sideBySide = width() - buttons_->sizeHint().width() >= em(20);
    body().setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);
}

QPushButton* Transport::moving(bool forwards, QPushButton* button) {
    refreshOn(button, {{player_, &Player::frameChanged}}, [this, forwards, button] {
        button->setEnabled(forwards ? !player_.atEnd() : !player_.atStart());
    });

    return button;
}

QWidget* Transport::stepButtons() {
    const auto arrow = [this](const char* name, Icon picture, const QString& tip,
                              const std::function<void()>& action) {
        return moving(picture == Icon::Forward || picture == Icon::End,
                      iconButton(name, picture, tip, action));
    };
    QPushButton* play =
        withLook(Look::Primary, button("play", tr("Play"), tipOf(*actions_.playOrPause),
                                       [this] { player_.setPlaying(!player_.playing()); }));
    refreshOn(play, {{player_, &Player::modeChanged}},
              [this, play] { play->setText(player_.playing() ? tr("Pause") : tr("Play")); });
    whenThemed(play, [play] {
        const QFontMetrics metrics(textFont());
        play->setFixedWidth(em(2.2) + std::max(metrics.horizontalAdvance(tr("Pause")),
                                               metrics.horizontalAdvance(tr("Play"))));
    });
    return tightRow({arrow("toStart", Icon::Start, tipOf(*actions_.runStart),
                           [this] { player_.seek(Playhead::start()); }),
                     arrow("stepBack", Icon::Back, tipOf(*actions_.stepBack),
                           [this] { player_.back(player_.unit()); }),
                     play,
                     arrow("stepForward", Icon::Forward, tipOf(*actions_.stepForward),
                           [this] { player_.forward(player_.unit()); }),
                     arrow("toEnd", Icon::End, tipOf(*actions_.runEnd),
                           [this] { player_.seek(Playhead::end()); })});
}

QWidget* Transport::unitChoice() {
    auto* units = new Segments(
        "unit", {tr("Row"), tr("Correction"), tr("Epoch")},
        {tipOf(*actions_.byRow), tipOf(*actions_.byCorrection), tipOf(*actions_.byEpoch)});
    refreshOn(units, {{player_, &Player::modeChanged}},
              [this, units] { units->setCurrent(static_cast<int>(player_.unit())); });
    connect(units, &Segments::chosen, this,
            [this](int index) { player_.setUnit(static_cast<Unit>(index)); });
    return tightRow({textLabel(tr("Step by") + ' '), units});
}

QWidget* Transport::speedChoice() {
    QStringList names;
    for (const double speed : speeds) names << numberText(speed) + u'×';
    QComboBox* box =
        choice("speed", tr("Speed"), names, [this](int index) { player_.setSpeed(speeds[index]); });
    setTip(box, tr("Speed"));
    refreshOn(box, {{player_, &Player::modeChanged}}, [this, box] {
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(speeds, player_.speed()) - speeds.begin()));
    });

    return box;
}

QWidget* Transport::epochButtons() {
    return tightRow(
        {moving(false, button("previousEpoch", tr("Previous epoch"), tipOf(*actions_.epochBack),
                              [this] { player_.back(Unit::Epoch); })),
         moving(true, button("nextEpoch", tr("Next epoch"), tipOf(*actions_.epochForward),
                             [this] { player_.forward(Unit::Epoch); }))});
}

}  // namespace plab
