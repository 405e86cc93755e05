#include "tests/bench/bench_window.h"

#include <QElapsedTimer>
#include <QTest>

#include "ui/pages/base/page.h"

namespace plab {

BenchWindow::BenchWindow(const Experiment& experiment) : window(experiment) {
    window.lab().workspace.clock().useManualTime();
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
    press(key);
    MainWindow::settle();
}

void BenchWindow::press(QKeyCombination keys) {
    QTest::keyPress(&window, keys.key(), keys.keyboardModifiers());
}

void BenchWindow::open(const QString& page, const QString& button) {
    window.commands().pages.open(page);
    MainWindow::settle();
    if (!button.isEmpty()) click(button);
}

void BenchWindow::timeFrames(benchmark::State& state, const std::function<void(int)>& gesture,
                             const std::function<void()>& whileIdle) {
    std::vector<double> times;
    for ([[maybe_unused]] auto pass : state) {
        if (whileIdle) whileIdle();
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

void BenchWindow::timeStalls(benchmark::State& state, const std::function<void(int)>& gesture) {
    double longest = 0;
    const auto timed = [&](const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        longest = std::max(longest, timer.nsecsElapsed() / 1e6);
    };
    int step = 0;
    for ([[maybe_unused]] auto pass : state) {
        timed([&] { gesture(step++); });
        for (int idleRounds = 0; idleRounds < 2;) {
            QTest::qSleep(1);
            timed([] { QCoreApplication::processEvents(); });
            idleRounds = step % 2 == 0 && Job::anyBusy() ? 0 : idleRounds + 1;
        }
    }
    state.counters["longest stall"] = longest;
}

void BenchWindow::timeDragStalls(benchmark::State& state, QWidget& widget, QPointF from,
                                 QPointF to) {
    timeStalls(state, [&](int step) {
        const auto at = [&](int steps) {
            return widget.mapTo(&window,
                                (from + (to - from) * steps / state.max_iterations).toPoint());
        };
        if (step == 0) QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(0));
        QTest::mouseMove(window.windowHandle(), at(step + 1));
        if (step + 1 == state.max_iterations)
            QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(step + 1));
    });
}

}  // namespace plab
