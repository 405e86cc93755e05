#include "ui/main_window.h"

#include <QScreen>
#include <QStackedWidget>

#include "ui/keys.h"
#include "ui/pages/pages.h"
#include "ui/theme.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segments.h"

namespace plab {
namespace {

/// Text grows with the window, so that a projector's picture reads the same at any resolution.
Theme themeFor(QSize window) {
    Theme sized = theme();
    sized.textPixels = std::max(14, std::min(window.width() / 100, window.height() / 55));
    return sized;
}

}  // namespace

MainWindow::MainWindow(const Experiment& experiment)
    : lab_(experiment),
      pages_(new QStackedWidget),
      keys_(new Keys(this, [this] { return currentPage(); })) {
    setWindowTitle("Perceptron Lab");
    // A fixed floor: one that grew with the text would keep a large window from shrinking.
    setMinimumSize(1024, 640);
    resize(screen()->availableSize());
    applyTheme(themeFor(size()));

    QVBoxLayout* margins = column({pages_});
    QVBoxLayout* stack = column({topBar()});
    stack->setSpacing(0);
    stack->addWidget(boxed(margins), 1);
    whenThemed(this, [margins] { margins->setContentsMargins(QMargins(1, 1, 1, 1) * em(0.5)); });
    setCentralWidget(boxed(stack));
    // A click on anything that takes no focus ends typing in a field.
    centralWidget()->setFocusPolicy(Qt::ClickFocus);
    centralWidget()->setFocus();
    showPage("train");

    connect(&lab_.workspace, &Workspace::notice, new Notice(this), &Notice::say);
}

MainWindow::~MainWindow() {
    // The pages refer to the lab, which would otherwise go first.
    delete takeCentralWidget();
}

Page* MainWindow::currentPage() const {
    return static_cast<Page*>(pages_->currentWidget());
}

void MainWindow::showPage(const QString& id) {
    if (currentPage() && currentPage()->player()) currentPage()->player()->setPlaying(false);
    const std::vector<PageKind> kinds = pageKinds();
    const auto kind = std::ranges::find(kinds, id, &PageKind::id);
    auto* page = pages_->findChild<Page*>(id + "Page");
    if (!page) {
        page = kind->make(lab_);
        page->setObjectName(id + "Page");
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    tabs_->setCurrent(static_cast<int>(kind - kinds.begin()));
}

QWidget* MainWindow::topBar() {
    QStringList titles;
    for (const PageKind& kind : pageKinds()) titles << kind.title;
    tabs_ = new Segments("page", titles, {}, "tab");
    connect(tabs_, &Segments::chosen, this, [this](int index) { showPage(pageKinds()[index].id); });
    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    row({tabs_, nullptr, historyButtons(),
         button("keys", tr("Keys"), tr("Show the keys (?)"), [this] { keys_->showSheet(); })},
        bar);
    return bar;
}

QWidget* MainWindow::historyButtons() {
    QUndoStack& history = lab_.workspace.history();
    keys_->add({QKeySequence::Undo}, tr("Undo"), [&history] { history.undo(); });
    keys_->add({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, tr("Redo"),
               [&history] { history.redo(); });
    QPushButton* undo = iconButton("undo", Icon::Undo, tr("Undo"), [&history] { history.undo(); });
    QPushButton* redo = iconButton("redo", Icon::Redo, tr("Redo"), [&history] { history.redo(); });
    const auto refresh = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        setTip(undo, tr("Undo %1").arg(history.undoText()));
        setTip(redo, tr("Redo %1").arg(history.redoText()));
    };
    connect(&history, &QUndoStack::indexChanged, undo, refresh);
    refresh();
    return boxed(row({undo, redo}));
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    applyTheme(themeFor(size()));
    QMainWindow::resizeEvent(event);
}

}  // namespace plab
