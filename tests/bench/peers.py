"""The same jobs done by the peers. Each function returns seconds."""

import itertools
import os
import statistics
import time
from pathlib import Path
from typing import Any, Callable

import numpy as np
import pandas
import pyqtgraph
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from sklearn.linear_model import LogisticRegression, Perceptron

Rows = tuple[Any, Any]


def load(path: Path, features: int = 2) -> Rows:
    """Reads rows that the C++ benchmarks shared, into the layout that scikit-learn wants."""
    columns = np.fromfile(path).reshape(features + 1, -1)
    return np.ascontiguousarray(columns[:-1].T), columns[-1]


def median_seconds(job: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def training(rows: Rows, epochs: int) -> float:
    learner = Perceptron(max_iter=epochs, tol=None, shuffle=False)
    return median_seconds(lambda: learner.fit(*rows), 3)


def fit_from_lesson_start(rows: Rows, epochs: int, first_weight: float) -> Any:
    learner = Perceptron(eta0=0.08, max_iter=epochs, tol=None, shuffle=False)
    return learner.fit(*rows, coef_init=[[first_weight, 0.2]], intercept_init=[-6.0])


def slider_move(separable: Rows, everything: Rows) -> float:
    """Both runs and both plots. The peer is let off counting corrections, which it cannot do."""
    figure = Figure(figsize=(15, 9), dpi=100)
    canvas = FigureCanvasAgg(figure)
    plane, chart = figure.subplots(1, 2, gridspec_kw={"width_ratios": [2, 1]})
    points, labels = separable
    for label, marker in ((1, "^"), (-1, "o")):
        plane.plot(*points[labels == label].T, marker)
    plane.set(xlim=(0, 36), ylim=(0, 36))
    (line,) = plane.plot([0, 36], [0, 36])
    curves = [chart.plot(np.zeros(epochs))[0] for epochs in (11, 60)]
    chart.set_ylim(0, 1)
    random = np.random.default_rng(0)

    def move() -> None:
        weight = random.uniform(-10, 10)
        fitted = fit_from_lesson_start(separable, 11, weight)
        fit_from_lesson_start(everything, 60, weight)
        (w1, w2), (bias,) = fitted.coef_[0], fitted.intercept_
        line.set_ydata([-bias / w2, -(bias + 36 * w1) / w2])
        for curve in curves:
            curve.set_ydata(random.random(len(curve.get_xdata())))
        canvas.draw()

    return median_seconds(move, 60)


def logistic(rows: Rows) -> float:
    return median_seconds(lambda: LogisticRegression().fit(*rows), 3)


def start_map(rows: Rows) -> float:
    """One fit a cell, from a sample. Each stops after 11 epochs, as the lesson's own run does."""
    random = np.random.default_rng(0)
    cell = median_seconds(lambda: fit_from_lesson_start(rows, 11, random.uniform(-10, 10)), 200)
    return 256 * 256 * cell


def read_csv(path: Path) -> float:
    return median_seconds(lambda: pandas.read_csv(path), 5)


def pan_matplotlib(rows: Rows) -> float:
    figure = Figure(figsize=(10, 9), dpi=100)
    canvas = FigureCanvasAgg(figure)
    plane = figure.subplots()
    points, labels = rows
    for label, marker in ((1, "^"), (-1, "o")):
        plane.plot(*points[labels == label].T, marker)
    shifts = itertools.count()

    def pan() -> None:
        shift = next(shifts) / 10
        plane.set(xlim=(-shift, 36 - shift), ylim=(0, 36))
        canvas.draw()

    return median_seconds(pan, 5)


def pan_pyqtgraph(rows: Rows) -> float:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    pyqtgraph.mkQApp()
    plane = pyqtgraph.PlotWidget()
    plane.resize(1000, 900)
    points, labels = rows
    for label, marker in ((1, "t1"), (-1, "o")):
        plane.addItem(pyqtgraph.ScatterPlotItem(pos=points[labels == label], symbol=marker))
    shifts = itertools.count()

    def pan() -> None:
        shift = next(shifts) / 10
        plane.setRange(xRange=(-shift, 36 - shift), yRange=(0, 36))
        plane.grab()

    return median_seconds(pan, 5)
