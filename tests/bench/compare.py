"""Runs the benchmarks and their peers on one fresh set of inputs, and prints the tables."""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import peers

Results = dict[str, dict[str, Any]]
Table = list[list[str]]


def run_ours(build: Path, folder: Path, seed: int) -> Results:
    environment = os.environ | {"PLAB_BENCH_SEED": str(seed), "PLAB_BENCH_FOLDER": str(folder)}
    report = subprocess.run(
        [build / "benchmarks", "--benchmark_format=json"],
        env=environment, stdout=subprocess.PIPE, check=True,
    ).stdout
    entries = json.loads(report)["benchmarks"]
    return {entry["name"].split("/iterations")[0]: entry for entry in entries}


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def versus(work: str, peer: str, ours: float, theirs: float, goal: float) -> list[str]:
    ratio = theirs / ours
    verdict = f"{goal:g}×" + ("" if ratio >= goal else ", missed")
    return [work, duration(ours), peer, duration(theirs), f"{ratio:.1f}×", verdict]


def ratios(ours: Results, folder: Path) -> Table:
    table = [["Work", "Ours", "Peer", "Theirs", "Ratio", "Goal"]]
    for name, work, features, goal in (
        ("listings", "Training per row visited, 1,000,000 listings", 2, 8),
        ("separable", "The same, separable", 2, 20),
        ("wide", "The same, 10,000 rows × 60 features", 60, 2),
    ):
        result = ours[f"training/{name}"]
        visits = result["rows"] * result["epochs"]
        theirs = peers.training(peers.load(folder / name, features), int(result["epochs"]))
        table.append(versus(work, "scikit-learn Perceptron",
                            result["real_time"] * 1e-9 / visits, theirs / visits, goal))

    lesson = [peers.load(folder / name) for name in ("listings-separable", "listings-all")]
    table.append(versus("Slider move → both runs → both plots", "scikit-learn with matplotlib",
                        ours["trainSlider"]["median"] / 1e3, peers.slider_move(*lesson), 4))
    return table


def frames(ours: Results) -> Table:
    return [["Frame at 1920 × 1080", "Median", "99th percentile"]] + [
        [name, duration(result["median"] / 1e3), duration(result["p99"] / 1e3)]
        for name, result in ours.items() if "p99" in result
    ]


def show(table: Table) -> None:
    widths = [max(map(len, column)) for column in zip(*table)]
    for cells in [table[0], ["-" * width for width in widths], *table[1:]]:
        print("| " + " | ".join(map(str.ljust, cells, widths)) + " |")
    print()


def main() -> None:
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else random.randrange(10**6)
    print(f"Seed {seed}\n")
    with tempfile.TemporaryDirectory() as name:
        ours = run_ours(Path(sys.argv[1]), Path(name), seed)
        show(ratios(ours, Path(name)))
        show(frames(ours))


if __name__ == "__main__":
    main()
