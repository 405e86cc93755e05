"""Runs the benchmarks and their peers on one fresh set of inputs, and prints the tables."""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import command_line
import peers
from names import WORDS

Results = dict[str, dict[str, Any]]
Table = list[list[str]]

WIDE_WORK = ("Training 20,000 rows × 60 features, easy", "The same, noisy",
             "The same, noisy, with all 17 digits", "Training 12,000 pictures of 784 pixels",
             "The same size, noisy", "The same size, noisy, with all 17 digits")

TRAINING = "^training/|^wide/|^otherRule/"


def run_ours(build: Path, names: str) -> Results:
    """Runs the benchmarks that match in one process."""
    command = [str(build / "benchmarks"), "--benchmark_format=json", f"--benchmark_filter={names}"]
    report = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    entries = json.loads(report)["benchmarks"]
    return {entry["name"].split("/iterations")[0]: entry for entry in entries}


def seconds(result: dict[str, Any]) -> float:
    return float(result.get("seconds", result["real_time"] * 1e-9))


def duration(time: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if time >= size:
            return f"{time / size:.3g} {unit}"
    return f"{time / 1e-9:.3g} ns"


def versus(work: str, peer: str, ours: float, theirs: float, goal: float) -> list[str]:
    ratio = theirs / ours
    verdict = f"{goal:g}×" + ("" if ratio >= goal else ", missed")
    return [work, duration(ours), peer, duration(theirs), f"{ratio:.1f}×", verdict]


def ratios(ours: Results, folder: Path) -> Table:
    table = [["Work", "Ours", "Peer", "Theirs", "Ratio", "Goal"]]

    def per_visit(result: dict[str, Any]) -> float:
        return float(seconds(result) / (result["rows"] * result["epochs"]))

    for name, work, goal in (("listings", "Training per row visited, 1,000,000 listings", 5),
                             ("separable", "The same, separable", 20)):
        result = ours[f"training/{name}"]
        # All 20 epochs, even where ours converge sooner, so that its set-up does not count for us.
        theirs = peers.training(peers.load(folder / name), 20) / (20 * result["rows"])
        table.append(versus(work, "scikit-learn Perceptron", per_visit(result), theirs, goal))
    for number, work in enumerate(WIDE_WORK, 1):
        result = ours[f"wide/rows/{number}"]
        rows = peers.load(folder / f"wide-{number}", int(result["features"]))
        table.append(versus(work, "scikit-learn Perceptron", seconds(result),
                            peers.training(rows, int(result["epochs"])),
                            2 if "17 digits" in work else 3))
    listings = peers.load(folder / "listings")
    visits = 20 * len(listings[1])
    table += [
        versus("Averaged, per row visited", "scikit-learn SGDClassifier",
               per_visit(ours["otherRule/averaged"]), peers.averaged(listings, 20) / visits, 3),
        versus("Adaline, per row visited", "scikit-learn SGDRegressor",
               per_visit(ours["otherRule/adaline"]),
               peers.adaline(listings, 20, ours["otherRule/adaline"]["rate"]) / visits, 2.5),
    ]

    lesson = [peers.load(folder / name) for name in ("listings-separable", "listings-all")]
    pan, panner = min((peers.pan_matplotlib(listings), "matplotlib"),
                      (peers.pan_pyqtgraph(listings), "pyqtgraph"))
    frame = {name: result["median"] / 1e3 for name, result in ours.items() if "median" in result}
    return table + [
        versus("Logistic regression, 1,000,000 rows", "scikit-learn LogisticRegression",
               seconds(ours["logistic"]), peers.logistic(listings), 2),
        versus("The 256 × 256 start map", "scikit-learn, one fit a cell",
               seconds(ours["wholeStartMap/separable"]), peers.start_map(lesson[0]), 300),
        versus("Reading a 1,000,000-row CSV", "pandas.read_csv",
               seconds(ours["growthImport/1000000"]), peers.read_csv(folder / "1000000.csv"), 2),
        versus("Slider move → both runs → both plots", "scikit-learn with matplotlib",
               frame["trainSlider"], peers.slider_move(*lesson), 8),
        versus("Pan or zoom at 1,000,000 points", panner,
               max(frame["millionPanning"], frame["millionZooming"]), pan, 15),
        at_most("An animation frame at 1,000,000 points", "the same at 569",
                frame["millionPlaying"], frame["trainPlaying"], 1.5),
    ]


def at_most(work: str, peer: str, ours: float, theirs: float, goal: float) -> list[str]:
    cost = ours / theirs
    verdict = f"at most {goal:g}×" + ("" if cost <= goal else ", missed")
    return [work, duration(ours), peer, duration(theirs), f"{cost:.1f}× the cost", verdict]


def launch(build: Path) -> list[str]:
    platform = f"offscreen:configfile={Path(__file__).parent / 'launch' / 'screen.json'}"

    def first_frame(program: str) -> float:
        command = [str(build / program), "-platform", platform]
        return peers.median_seconds(lambda: subprocess.run(command, check=True), 9)

    return at_most("Launch to first frame", "an empty Qt window",
                   first_frame("launch_lab"), first_frame("launch_empty"), 3)


def commands(build: Path, seed: int, folder: Path) -> Table:
    sizes = (command_line.SMALL, command_line.LARGE)
    table = [["Command", *(f"{rows:,} rows" for rows in sizes), "Peer", "Theirs", "Ratio"]]
    for job, peer in command_line.JOBS:
        small, large = (command_line.seconds(build / "perceptron-lab", job, rows, seed, folder)
                        for rows in sizes)
        beside = ["", "", ""]
        if peer:
            theirs = peer[1](command_line.table_of(command_line.LARGE, folder))
            beside = [peer[0], duration(theirs), f"{theirs / large:.1f}×"]
        table.append([f"`{job}`", duration(small), duration(large), *beside])
    return table


def frames(ours: Results, earlier: Results) -> Table:
    def times(result: dict[str, Any] | None) -> list[str]:
        return [duration(result[key] / 1e3) if result else "" for key in ("median", "p99")]

    heads = ["Frame at 1920 × 1080", "Median", "99th percentile"]
    return [heads + (["Earlier build", "Its 99th"] if earlier else [])] + [
        [words, *times(ours[name]), *(times(earlier.get(name)) if earlier else [])]
        for name, words in WORDS.items() if "p99" in ours.get(name, {})
    ]


def stalls(ours: Results) -> Table:
    return [["With 1,000,000 rows", "Longest stall"]] + [
        [WORDS[name], duration(result["longest stall"] / 1e3)]
        for name, result in ours.items() if "longest stall" in result
    ]


def run_growth(build: Path) -> Results:
    """Each in a process of its own, so that the peak memory is its own."""
    listing = [str(build / "benchmarks"), "--benchmark_list_tests", "--benchmark_filter=^growth"]
    results: Results = {}
    for name in subprocess.run(listing, capture_output=True, check=True, text=True).stdout.split():
        results |= run_ours(build, f"^{name}$")
    return results


def growth(ours: Results) -> Table:
    return [["Job", "Rows", "Time", "Peak memory of the process"]] + [
        [WORDS[name.split("/")[0]], f"{int(name.split('/')[1]):,}", duration(seconds(result)),
         f"{result['peak bytes'] / 1e6:.0f} MB"]
        for name, result in ours.items() if name.startswith("growth")
    ]


def show(table: Table) -> None:
    widths = [max(map(len, column)) for column in zip(*table)]
    for cells in [table[0], ["-" * width for width in widths], *table[1:]]:
        print("| " + " | ".join(map(str.ljust, cells, widths)) + " |")
    print()


def main() -> None:
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else random.randrange(10**6)
    print(f"Seed {seed}\n")
    build = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PLAB_BENCH_SEED=str(seed), PLAB_BENCH_FOLDER=folder,
                          QT_LOGGING_RULES="*.warning=false")
        ours = run_ours(build, f"-^growth|{TRAINING}") | run_growth(build)
        # Another checkout's build folder, to compare the frames of two commits on one machine.
        framed = "|".join(f"^{name}/" for name, result in ours.items() if "p99" in result)
        earlier = run_ours(Path(sys.argv[3]), framed) if len(sys.argv) > 3 else {}
        # A shared machine's speed drifts, so these run straight before their peers.
        ours |= run_ours(build, TRAINING)
        for table in (ratios(ours, Path(folder)) + [launch(build)],
                      commands(build, seed, Path(folder)),
                      frames(ours, earlier), stalls(ours), growth(ours)):
            show(table)
        print("Processor use in a paused second:", duration(ours["paused"]["processor seconds"]))
        print("The start map of all listings:", duration(seconds(ours["wholeStartMap/all"])))


if __name__ == "__main__":
    main()
