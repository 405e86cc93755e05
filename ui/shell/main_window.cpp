#include "ui/shell/main_window.h"

#include <QCloseEvent>
#include <QDialog>
#include <QFileInfo>
#include <QMimeData>
#include <QPaintEvent>
#include <QPainter>
#include <QScreen>
#include <QStandardPaths>

#include "ui/lessons/lesson_bar.h"
#include "ui/refresh.h"
#include "ui/shell/key_positions.h"
#include "ui/shell/language.h"
#include "ui/shell/preferences.h"
#include "ui/shell/top_bar.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

/// A window's size leaves out its title bar, whose height is not known until the window shows.
QSize largestSizeOn(const QScreen& screen) {
    constexpr int titleBarRoom = 48;
    return screen.availableSize() - QSize(0, titleBarRoom);
}

/// Notices events of the kinds that carry work on to a later round.
class WorkListener : public QObject {
public:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        constexpr std::array kinds{QEvent::MetaCall,       QEvent::LayoutRequest,
                                   QEvent::UpdateRequest,  QEvent::UpdateLater,
                                   QEvent::DeferredDelete, QEvent::Expose,
                                   QEvent::PolishRequest,  QEvent::FocusIn};
        heard |= std::ranges::contains(kinds, event->type());
        return false;
    }

    bool heard = true;
};

void repeatUntilQuiet(void (*deliverEvents)()) {
    WorkListener listener;
    qApp->installEventFilter(&listener);
    while (std::exchange(listener.heard, false)) deliverEvents();
}

}  // namespace

MainWindow::MainWindow(const Experiment& experiment, QString language)
    : language_(std::move(language)),
      lab_(experiment),
      pages_(new PageStack(lab_)),
      lessons_(lab_, *pages_),
      document_(*this, lab_, lessons_),
      presenter_(*this, preferences_),
      commands_(std::make_unique<Commands>(
          Shell{*this, lab_, *pages_, lessons_, document_, presenter_, preferences_})),
      stack_(vbox()) {
    // A fixed floor: one that grew with the text would keep a large window from shrinking.
    setMinimumSize(640, 400);
    resize(largestSizeOn(*screen()));
    useKeyPositionsForShortcuts();
    setAcceptDrops(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    whenThemed(this, [this] { update(); });
    setWindowIcon(programIcon());
    applyLanguage(language_);
    restyle();

    stack_->setSpacing(0);
    stack_->addWidget(pages_, 1);
    setCentralWidget(boxed(stack_));
    actions_ = std::make_unique<ActionOwner>(*commands_);
    pages_->open("train");
    buildBars();
    // A click on anything that takes no focus ends typing in a field.
    centralWidget()->setFocusPolicy(Qt::ClickFocus);
    centralWidget()->setFocus();

    frameDeadline_.setInterval(std::chrono::milliseconds(4));
    frameDeadline_.setTimerType(Qt::PreciseTimer);
    connect(&frameDeadline_, &QTimer::timeout, this, &MainWindow::releaseFrame);
    // Queued, since a result may start the next job.
    connect(
        &Job::allDone(), &Watched::changed, this,
        [this] {
            if (frameDeadline_.isActive() && !Job::anyBusy()) releaseFrame();
        },
        Qt::QueuedConnection);

    auto* notice = new Notice(this);
    connect(&lab_.workspace, &Workspace::notice, notice, &Notice::say);
    // A message does not outlive what it was about.
    connect(&presenter_, &Presenter::changed, notice, &QWidget::hide);
    connect(pages_, &PageStack::pageChanged, notice, &QWidget::hide);
    connect(&lab_.workspace.history(), &QUndoStack::indexChanged, notice, &QWidget::hide);
    connect(&lab_.workspace, &Workspace::lessonWanted, &document_, &Document::open);
    connect(&preferences_, &Preferences::changed, this, &MainWindow::followPreferences);
    // The focus would otherwise land on some part of the slide, and show as a frame.
    connect(&presenter_, &Presenter::changed, this, [this] { centralWidget()->setFocus(); });
    connect(&presenter_, &Presenter::changed, this, &MainWindow::restyle);
    connect(&lessons_, &LessonController::changed, this, &MainWindow::restyle);
    connect(&lab_.workspace, &Workspace::outcomeHoldingChanged, this, &MainWindow::restyle);
    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
}

MainWindow::~MainWindow() {
    // Widgets refer to the members, which would otherwise go first.
    lab_.workspace.history().disconnect();
    // A cell would otherwise commit its text to a page that is half taken apart.
    finishTyping();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void MainWindow::resume() {
    {
        const QSignalBlocker quiet(preferences_);
        preferences_.remember();
    }
    preferredLanguage_ = preferences_->language;
    followPreferences();
    const bool restored = restoreGeometry(preferences_->geometry);
    // A stored height may leave no room for the title bar.
    if (!restored || (!isMaximized() && height() >= screen()->availableSize().height())) {
        resize(largestSizeOn(*screen()));
        setWindowState(Qt::WindowMaximized);
    }
    recoveryAwaitsPaint_ = true;
}

void MainWindow::settle() {
    // Each round of events can post the next: a result, then a layout, and then a paint.
    repeatUntilQuiet([] {
        while (Job::anyBusy()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    });
}

void MainWindow::buildBars() {
    delete topBar_;
    delete lessonBar_;
    topBar_ = new TopBar(*commands_, *actions_);
    lessonBar_ = new LessonBar(lab_, lessons_, *pages_);
    stack_->insertWidget(0, topBar_);
    stack_->insertWidget(1, lessonBar_);
    showTitle();
    restyle();
}

void MainWindow::followPreferences() {
    lab_.workspace.clock().setReducedMotion(preferences_->reducedMotion);
    if (std::exchange(preferredLanguage_, preferences_->language) != preferences_->language)
        language_.clear();
    if (applyLanguage(language_.isEmpty() ? preferredLanguage_ : language_)) {
        finishTyping();
        actions_ = std::make_unique<ActionOwner>(*commands_);
        pages_->rebuild();
        buildBars();
        commands_->rebuildSceneEditor();
    }
    restyle();
}

void MainWindow::restyle() {
    const bool presenting = presenter_.presenting();
    const Theme next = themeFor(size(), presenting, preferences_);
    if (topBar_) topBar_->setHidden(presenting);
    QSet<PagePart> hidden = lessons_.scene() ? lessons_.scene()->hidden : QSet<PagePart>();
    if (lessons_.scene()) hidden << PagePart::Introduction;
    if (lab_.workspace.predicting()) hidden.remove(PagePart::Words);
    if (presenting) hidden << PagePart::Buttons << PagePart::Controls << PagePart::Details;
    if (presenter_.slidersShown()) hidden.remove(PagePart::Controls);
    // Three columns would leave no room for the plane.
    if (next.narrow && presenter_.slidersShown()) hidden << PagePart::Words;
    hideParts(hidden);
    applyTheme(next);
}

void MainWindow::showTitle() {
    const QString name = QFileInfo(document_.path()).fileName();
    setWindowTitle((name.isEmpty() ? name : name + " – ") + "Perceptron Lab[*]");
    setWindowModified(document_.modified());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() != QEvent::UpdateRequest) return QMainWindow::event(event);
    // A frame waits a moment for the workers, so that a gesture and its result are painted
    // together.
    if (!std::exchange(frameHasWaited_, false) && Job::anyBusy()) {
        if (!frameDeadline_.isActive()) frameDeadline_.start();
        return true;
    }
    // A change of layout climbs one level in each round of events, and Qt would paint after each.
    repeatUntilQuiet([] { QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); });
    return QMainWindow::event(event);
}

void MainWindow::releaseFrame() {
    frameDeadline_.stop();
    frameHasWaited_ = true;
    QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    restyle();
    QMainWindow::resizeEvent(event);
}

void MainWindow::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(event->rect(), backdrop());
    if (!std::exchange(recoveryAwaitsPaint_, false)) return;
    // A question that opened before the window was on the screen would end up beneath it.
    const auto guard = [this] {
        document_.guardAgainstCrashes(
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    };
    QMetaObject::invokeMethod(this, guard, Qt::QueuedConnection);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Some clickers send Down and Up. They get here only if no slider or table wanted them.
    const bool down = event->key() == Qt::Key_Down;
    if (!presenter_.presenting() || (!down && event->key() != Qt::Key_Up))
        return QMainWindow::keyPressEvent(event);
    const Actions& actions = lab_.workspace.actions();
    (down ? actions.pageForward : actions.pageBack)->trigger();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    if ((document_.modified() || document_.isSaving()) && !mayClose_) {
        event->ignore();
        document_.whenSafe([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    if (!presenter_.presenting())
        preferences_.change([this](PreferenceValues& values) { values.geometry = saveGeometry(); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    commands_->open(event->mimeData()->urls().value(0).toLocalFile());
}

}  // namespace plab
