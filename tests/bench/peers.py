"""The same jobs done by the peers. Each function returns seconds."""

import itertools
import os
import statistics
import time
import warnings
from pathlib import Path
from typing import Any, Callable

import numpy as np
import pandas
import pyqtgraph
from matplotlib.animation import PillowWriter
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Perceptron, SGDClassifier, SGDRegressor
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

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


def averaged(rows: Rows, epochs: int) -> float:
    learner = SGDClassifier(loss="perceptron", penalty=None, learning_rate="constant", eta0=1,
                            average=True, max_iter=epochs, tol=None, shuffle=False)
    return median_seconds(lambda: learner.fit(*rows), 3)


def adaline(rows: Rows, epochs: int, rate: float) -> float:
    learner = SGDRegressor(penalty=None, learning_rate="constant", eta0=rate, max_iter=epochs,
                           tol=None, shuffle=False)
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
    return median_seconds(lambda: pandas.read_csv(path), 15)


def pan_matplotlib(rows: Rows) -> float:
    figure = plane_figure(rows, (10, 9))
    shifts = itertools.count()

    def pan() -> None:
        shift = next(shifts) / 10
        figure.axes[0].set(xlim=(-shift, 36 - shift), ylim=(0, 36))
        figure.canvas.draw()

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


def read_rows(path: Path) -> Rows:
    table = pandas.read_csv(path).to_numpy()
    return np.ascontiguousarray(table[:, :2]), table[:, 2]


def write_csv(path: Path) -> float:
    """Only the writing: the peer is let off drawing the listings."""
    table = pandas.read_csv(path)
    return median_seconds(lambda: table.to_csv(path.with_suffix(".copy"), index=False), 1)


def read_and_train(path: Path, shuffle: bool = False) -> float:
    learner = Perceptron(max_iter=20, tol=None, shuffle=shuffle)
    return median_seconds(lambda: learner.fit(*read_rows(path)), 3)


def read_and_train_shuffled(path: Path) -> float:
    return read_and_train(path, shuffle=True)


def read_and_fit_logistic(path: Path) -> float:
    return median_seconds(lambda: LogisticRegression().fit(*read_rows(path)), 3)


def read_and_fit_network(path: Path) -> float:
    """The same network and optimiser, on as many rows as ours samples."""
    learner = MLPClassifier((4,), activation="tanh", batch_size=5000, learning_rate_init=0.05,
                            max_iter=2000, n_iter_no_change=2000, shuffle=False)

    def fit() -> None:
        points, labels = read_rows(path)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            learner.fit(scale(points[:5000]), labels[:5000])

    return median_seconds(fit, 1)


def plane_figure(rows: Rows, inches: tuple[int, int]) -> Any:
    figure = Figure(figsize=inches, dpi=100)
    FigureCanvasAgg(figure)
    plane = figure.subplots()
    points, labels = rows
    for label, marker in ((1, "^"), (-1, "o")):
        plane.plot(*points[labels == label].T, marker)
    return figure


def read_and_draw(path: Path) -> float:
    def draw() -> None:
        plane_figure(read_rows(path), (16, 12)).savefig(path.with_suffix(".png"))

    return median_seconds(draw, 1) + training(read_rows(path), 20)


def read_and_animate(path: Path) -> float:
    """300 frames, from a sample of five."""
    figure = plane_figure(read_rows(path), (8, 6))
    (line,) = figure.axes[0].plot([0, 36], [0, 36])

    def animate() -> None:
        writer = PillowWriter()
        with writer.saving(figure, path.with_suffix(".gif"), 100):
            for frame in range(5):
                line.set_ydata([frame, 36])
                writer.grab_frame()

    return median_seconds(animate, 1) * 300 / 5
