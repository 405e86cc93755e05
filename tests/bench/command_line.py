"""Times each job as a whole command, from the start of the process to its end."""

import subprocess
from pathlib import Path
from typing import Callable, Optional

import peers

SMALL, LARGE = 1_000, 1_000_000
Peer = Optional[tuple[str, Callable[[Path], float]]]

# In the arguments, DATA is the table and OUT a file to write.
JOBS: list[tuple[str, Peer]] = [
    ("generate listings --count ROWS --seed SEED --output DATA", ("pandas", peers.write_csv)),
    ("train DATA --epochs 20", ("scikit-learn", peers.read_and_train)),
    ("train DATA --epochs 20 --shuffle 1", ("scikit-learn", peers.read_and_train_shuffled)),
    ("train DATA --epochs 20 --learner pocket", None),
    ("train DATA --epochs 20 --test-share 0.3", None),
    ("train DATA --learner logistic", ("scikit-learn", peers.read_and_fit_logistic)),
    ("train DATA --learner network", ("scikit-learn", peers.read_and_fit_network)),
    ("train DATA --epochs 1 --trace OUT.csv", None),
    ("analyze DATA", None),
    ("render DATA --epochs 20 --output OUT.png", ("matplotlib", peers.read_and_draw)),
    ("render DATA --epochs 20 --output OUT.pdf", None),
    ("render DATA --epochs 20 --output OUT.gif", ("matplotlib", peers.read_and_animate)),
]


def seconds(program: Path, job: str, rows: int, seed: int, folder: Path) -> float:
    names = {"DATA": str(table_of(rows, folder)), "ROWS": str(rows), "SEED": str(seed)}
    command = [str(program)] + [
        str(folder / word) if word.startswith("OUT") else names.get(word, word)
        for word in job.split()
    ]
    return peers.median_seconds(
        lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), 3)


def table_of(rows: int, folder: Path) -> Path:
    return folder / f"generated-{rows}.csv"
