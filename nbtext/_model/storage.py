"""The model file: a NumPy .npz archive of numbers and JSON, with no pickle.

Format 1 holds `header`, UTF-8 JSON with the format's name and version, the
settings, the classes and the features; `sizes` and `spread`, as in `Tally`; and
`data`, `indices` and `indptr`, its counts as a SciPy CSR matrix of features by
classes. A change of meaning needs a new version, and `read` must go on opening
the old ones: tests/data keeps a file of each.
"""

import json
import os
import secrets
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext._tally import Tally

VERSION = 1


def write(path: Path, header: dict[str, Any], tally: Tally) -> None:
    """Write beside the target and then rename, so that a failure loses nothing."""
    text = json.dumps({"format": "nbtext", "version": VERSION, **header})
    target = path.resolve()  # through a symbolic link, not over it
    temporary = target.parent / f".nbtext-{secrets.token_hex(8)}.tmp"
    try:
        with temporary.open("xb") as file:
            np.savez_compressed(
                file,
                header=np.frombuffer(text.encode(), dtype=np.uint8),
                sizes=tally.sizes,
                spread=tally.spread,
                data=tally.counts.data,
                indices=tally.counts.indices,
                indptr=tally.counts.indptr,
            )
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            temporary.chmod(target.stat().st_mode)
        temporary.replace(target)
    except OSError as error:  # name the file that was asked for
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        temporary.unlink(missing_ok=True)


def read(path: Path) -> tuple[dict[str, Any], Tally]:
    with path.open("rb") as file:
        try:
            archive = np.load(file, allow_pickle=False)
            header = json.loads(archive["header"].tobytes())
            if header["format"] != "nbtext":
                raise ValueError("another format")
            if header["version"] <= VERSION:
                return header, _tally(archive, header)
        except Exception as error:  # zipfile, zlib, NumPy and json each have their own
            raise damaged(path) from error
    raise ValueError(
        f"{path} is in model format {header['version']}, newer than this nbtext "
        f"reads ({VERSION}): upgrade nbtext."
    )


def damaged(path: Path) -> ValueError:
    return ValueError(
        f"{path} is not an nbtext model, or is damaged or cut short: "
        "check the name, or train and save it again."
    )


def _tally(archive: Any, header: dict[str, Any]) -> Tally:
    sizes, spread = archive["sizes"], archive["spread"]
    shape = (len(header["vocabulary"]), len(header["classes"]))
    parts = tuple(archive[name] for name in ("data", "indices", "indptr"))
    counts = csr_array(parts, shape=shape)
    counts.check_format(full_check=True)
    numbers = np.r_[counts.data, sizes, spread]
    if spread.shape + sizes.shape != shape or not np.all(
        (numbers > 0) & (numbers < np.inf)
    ):
        raise ValueError("impossible counts")
    contrast = {"words": False, "ngrams": True}[header["choices"]["features_"]]
    return Tally(counts, sizes, spread, contrast)


def is_model(path: Path) -> bool:
    """Whether nbtext wrote this file, in whatever format."""
    try:
        with np.load(path, allow_pickle=False, mmap_mode="r") as archive:
            return json.loads(archive["header"].tobytes())["format"] == "nbtext"
    except Exception:
        return False
