import os
import platform
import sys
from pathlib import Path

import sklearn

from benchmarks import quality, speed
from nbtext import read_corpus

if __name__ == "__main__":
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, scikit-learn {sklearn.__version__}"
    )
    for folder in map(Path, sys.argv[1:]):
        found = sorted(path.parent for path in folder.rglob("train.csv"))
        if not found:
            sys.exit(f"{folder} holds no train.csv.")
        splits = {
            path.name: (read_corpus(path / "train.csv"), read_corpus(path / "test.csv"))
            for path in found
        }
        print(f"\n{quality.table(splits)}", flush=True)
    print(f"\n{quality.table(quality.book_splits())}", flush=True)
    print(f"\n{speed.races()}", flush=True)
    print(f"\n{speed.growth()}")
