#pragma once

#include <benchmark/benchmark.h>

#include <functional>

#include "ui/shell/main_window.h"

namespace plab {

/// A real window at 1920 × 1080, for timing gestures from the event to the painted frame.
class BenchWindow {
public:
    explicit BenchWindow(const Experiment& experiment);

    MainWindow window;

    /// The visible widget of that type and name.
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible()) return *widget;
        throw std::runtime_error("No visible widget named " + name.toStdString());
    }
    void click(const QString& name);
    void key(Qt::Key key);
    /// Only sends the key, and waits for nothing.
    void press(QKeyCombination keys);
    /// Opens the page, and clicks the button of that name, if any.
    void open(const QString& page, const QString& button = {});

    /// Times `gesture` and all the work and painting that follow it, and reports the median and the
    /// 99th percentile in milliseconds. `whileIdle` runs between frames, and is not timed.
    void timeFrames(benchmark::State& state, const std::function<void(int frame)>& gesture,
                    const std::function<void()>& whileIdle = {});
    /// The pointer goes to and fro between two points, with the button down.
    void timeDrag(benchmark::State& state, QWidget& widget, QPointF from, QPointF to);
    void timePlaying(benchmark::State& state);
    /// Reports the longest that the window went without looking at its events, in milliseconds.
    /// Every other step waits for the workers, so that delivering their results is timed too.
    void timeStalls(benchmark::State& state, const std::function<void(int step)>& gesture);
    /// The same for a drag in steps from one point to another.
    void timeDragStalls(benchmark::State& state, QWidget& widget, QPointF from, QPointF to);
};

}  // namespace plab
