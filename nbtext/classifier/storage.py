"""The model file: a NumPy .npz archive of numbers and JSON, with no pickle.

Format 3 holds `header`, UTF-8 JSON with the format's name and version and the plain
values of a `Model`. Beside it are the arrays `prior`, `start` and `offset`, as in
`Weights`; the calibration's `factors`; the training texts' `fingerprints`; and two
CSR matrices of features by classes, `table` and `distinctiveness`, each as NAME_data,
NAME_indices and NAME_indptr. The weights may be any numbers, so the file does not
depend on how they were learned.

A change of meaning needs a new version, and a step in `migrations`. tests/data keeps
models of each format.
"""

import json
from os import PathLike
from os.path import expanduser
from pathlib import Path
from typing import Any

import numpy as np

from nbtext.calibration import Calibration
from nbtext.classifier import migrations, settings
from nbtext.classifier.migrations import matrix, parts
from nbtext.classifier.model import Model
from nbtext.linear import Weights
from nbtext.support.arrays import check_alpha
from nbtext.support.errors import InputError
from nbtext.support.inputs import as_labels
from nbtext.support.saving import IsOwn, replacing
from nbtext.text.extraction import KINDS, Extractor
from nbtext.text.splitter import Splitter

VERSION = 3
_SPLITTERS = {kind.version: kind for kind in (migrations.FirstSplitter, Splitter)}


def write(path: Path, model: Model, text_column: str | None, is_own: IsOwn) -> None:
    weights, counts = model.weights, model.held_out_counts
    header = {
        "format": "nbtext",
        "version": VERSION,
        "settings": model.settings,
        "choices": {
            "features_": model.extractor.kind,
            "alpha_": model.alpha,
            "temperature_": model.temperature,
            "tail_": model.tail,
            "negation_": weights.negation,
            "corrected_": model.corrected,
            "held_out_accuracy_": model.held_out_accuracy,
            "held_out_size_": model.held_out_size,
            "text_column_": text_column,
        },
        "plain": weights.plain,
        "trials": list(model.trials.items()),
        "classes": model.classes.tolist(),
        "held out": None if counts is None else counts.tolist(),
        "splitter": model.extractor.splitter.version,
        "vocabulary": list(model.vocabulary),
    }
    arrays: dict[str, Any] = {
        "header": np.frombuffer(json.dumps(header).encode(), dtype=np.uint8),
        "prior": weights.prior,
        "start": weights.start,
        "offset": weights.offset,
        "factors": model.calibration.factors if model.calibration else [],
        "fingerprints": model.fingerprints,
        **parts("table_", weights.table),
        **parts("distinctiveness_", model.distinctiveness),
    }
    with replacing(path, is_own) as file:
        np.savez_compressed(file, **arrays)


def read(path: str | PathLike[str]) -> tuple[Model, str | None]:
    """The model, and the name of its text column."""
    with open(expanduser(path), "rb") as file:
        try:
            archive = np.load(file, allow_pickle=False)
            header = _header(archive)
            if header["version"] <= VERSION:
                arrays = dict(archive)
                for version in range(header["version"], VERSION):
                    migrations.STEPS[version](header, arrays)
                return _model(header, arrays), header["choices"]["text_column_"]
        except MemoryError as error:
            raise MemoryError(f"out of memory while opening {path}.") from error
        except Exception as error:  # zipfile, zlib, NumPy and json each have their own
            raise InputError(
                "{path} is not an nbtext model, or is damaged or cut short: check "
                "the name, or train and save it again.",
                path=path,
            ) from error
    raise InputError(
        "{path} is in model format {found}, newer than this nbtext reads "
        "({version}): upgrade nbtext.",
        path=path,
        found=header["version"],
        version=VERSION,
    )


def is_model(path: Path) -> bool:
    """Whether nbtext wrote this file, in whatever format."""
    try:
        with np.load(path, allow_pickle=False, mmap_mode="r") as archive:
            return bool(_header(archive))
    except MemoryError:
        raise
    except Exception:
        return False


def _header(archive: Any) -> dict[str, Any]:
    header = json.loads(archive["header"].tobytes())
    if header["format"] != "nbtext":
        raise ValueError("another format")
    return header


def _model(header: dict[str, Any], arrays: dict[str, np.ndarray]) -> Model:
    choices, classes = header["choices"], as_labels(header["classes"])
    vocabulary = {feature: i for i, feature in enumerate(header["vocabulary"])}
    shape = len(vocabulary), len(classes)
    prior, start, offset = (
        arrays[n].reshape(shape[1]) for n in ("prior", "start", "offset")
    )
    table, negation = matrix("table_", arrays, shape), float(choices["negation_"])
    numbers = np.r_[prior, start, offset, table.data, negation]
    if choices["features_"] not in KINDS or not np.isfinite(numbers).all():
        raise ValueError("impossible weights")
    calibration, counts = None, header["held out"]
    if (temperature := choices["temperature_"]) is not None:
        factors = arrays["factors"].reshape(len(classes), 2)
        calibration = Calibration(temperature, choices["tail_"], factors)
    for number in (
        choices["alpha_"],
        temperature or 1,
        choices["tail_"] or 1,
        *arrays["factors"].flat,
    ):
        check_alpha(number)

    given = settings.checked(header["settings"])
    words = given["stop_words"] or [], given["user_words"] or []
    splitter = _SPLITTERS[header["splitter"]](*words)
    return Model(
        given,
        classes,
        Extractor(splitter, choices["features_"], given["counts"]),
        vocabulary,
        Weights(prior, start, offset, table, negation, bool(header["plain"])),
        alpha=choices["alpha_"],
        corrected=choices["corrected_"],
        trials={(kind, alpha): right for (kind, alpha), right in header["trials"]},
        distinctiveness=matrix("distinctiveness_", arrays, shape),
        fingerprints=arrays["fingerprints"],
        calibration=calibration,
        held_out_accuracy=choices["held_out_accuracy_"],
        held_out_size=choices["held_out_size_"],
        held_out_counts=counts and np.reshape(counts, (len(classes), 3)),
    )
