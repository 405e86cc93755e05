#include "tests/bench/bench_window.h"

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>
#include <QTest>

#include "ui/pages/page.h"

namespace plab {

BenchWindow::BenchWindow(const Experiment& experiment) : window(experiment) {
    window.lab().workspace.clock().crankByHand();
    window.resize(1920, 1080);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("The window did not open");
    MainWindow::settle();
}

void BenchWindow::click(const QString& name) {
    QTest::mouseClick(&find(name), Qt::LeftButton);
    MainWindow::settle();
}

void BenchWindow::key(Qt::Key key) {
    QTest::keyClick(window.windowHandle(), key);
    MainWindow::settle();
}

void BenchWindow::timeFrames(benchmark::State& state, const std::function<void(int)>& gesture) {
    std::vector<double> times;
    for ([[maybe_unused]] auto pass : state) {
        QElapsedTimer timer;
        timer.start();
        gesture(static_cast<int>(times.size()));
        MainWindow::settle();
        times.push_back(timer.nsecsElapsed() / 1e6);
    }
    std::ranges::sort(times);
    state.counters["median"] = times[times.size() / 2];
    state.counters["p99"] = times[times.size() * 99 / 100];
}

void BenchWindow::timeDrag(benchmark::State& state, QWidget& widget, QPointF from, QPointF to) {
    const auto at = [&](double share) {
        return widget.mapTo(&window, (from + (to - from) * share).toPoint());
    };
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(0));
    timeFrames(state, [&](int frame) {
        QTest::mouseMove(window.windowHandle(), at(1 - std::abs((frame + 1) % 100 - 50) / 50.0));
    });
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(0));
}

void BenchWindow::timePlaying(benchmark::State& state) {
    timeFrames(state, [this](int /*frame*/) {
        window.currentPage()->player()->setPlaying(true);
        emit window.lab().workspace.clock().ticked(1000.0 / 60);
    });
}

}  // namespace plab
