"""The model file: a NumPy .npz archive of numbers and JSON, with no pickle.

Format 2 holds `header`, UTF-8 JSON with the format's name and version, the
settings, the choices, the classes, the features, the splitter's version, and each
class's held-out results. Beside it are `prior`, `offset` and `intercept`, as in
`Weights`, and two CSR matrices of features by classes, `table` and `leads`, each as
NAME_data, NAME_indices and NAME_indptr. The weights may be any numbers, so the file
does not depend on how they were learned.

A change of meaning needs a new version, and `read` must go on opening the old
ones: tests/data keeps models of each.
"""

import json
from os import PathLike
from os.path import expanduser
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext._model import format1, settings
from nbtext._model.extraction import KINDS, Extractor
from nbtext._model.splitter import Splitter
from nbtext._model.trained import Trained
from nbtext._plumbing.arrays import check_alpha
from nbtext._plumbing.inputs import as_labels
from nbtext._plumbing.saving import IsOwn, replacing
from nbtext._plumbing.wording import say
from nbtext.linear import Weights

VERSION = 2
_CHOICES = """features_ alpha_ temperature_ tail_ negation_ corrected_
held_out_accuracy_ held_out_size_ text_column_""".split()
_CSR = ("data", "indices", "indptr")
_SPLITTERS = {kind.version: kind for kind in (format1.FirstSplitter, Splitter)}


def write(path: Path, model: Trained, is_own: IsOwn) -> None:
    counts = model.choices["held_out_counts_"]
    header = {
        "format": "nbtext",
        "version": VERSION,
        "settings": model.settings,
        "choices": {name: model.choices[name] for name in _CHOICES},
        "trials": list(model.choices["trials_"].items()),
        "classes": model.choices["classes_"].tolist(),
        "held out": None if counts is None else counts.tolist(),
        "splitter": model.extractor.splitter.version,
        "vocabulary": list(model.vocabulary),
    }
    matrices = {"table": model.weights.table, "leads": model.leads}
    with replacing(path, is_own) as file:
        np.savez_compressed(
            file,
            header=np.frombuffer(json.dumps(header).encode(), dtype=np.uint8),
            prior=model.weights.prior,
            offset=model.weights.offset,
            intercept=model.weights.intercept,
            **{f"{n}_{p}": getattr(m, p) for n, m in matrices.items() for p in _CSR},
        )


def read(path: str | PathLike[str]) -> Trained:
    with open(expanduser(path), "rb") as file:
        try:
            archive = np.load(file, allow_pickle=False)
            header = _header(archive)
            if header["version"] <= VERSION:
                return _model(archive, header)
        except MemoryError as error:
            raise MemoryError(f"out of memory while opening {path}.") from error
        except Exception as error:  # zipfile, zlib, NumPy and json each have their own
            raise ValueError(
                say(
                    "{path} is not an nbtext model, or is damaged or cut short: check "
                    "the name, or train and save it again.",
                    path=path,
                )
            ) from error
    raise ValueError(
        say(
            "{path} is in model format {found}, newer than this nbtext reads "
            "({version}): upgrade nbtext.",
            path=path,
            found=header["version"],
            version=VERSION,
        )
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


def _model(archive: Any, header: dict[str, Any]) -> Trained:
    if header["version"] == 1:
        header = format1.completed(header)
    vocabulary = {feature: i for i, feature in enumerate(header["vocabulary"])}
    choices = {name: header["choices"][name] for name in _CHOICES}
    choices["classes_"] = as_labels(header["classes"])
    choices["trials_"] = {(kind, a): right for (kind, a), right in header["trials"]}
    for number in (
        choices["alpha_"],
        choices["temperature_"] or 1,
        choices["tail_"] or 1,
    ):
        check_alpha(number)
    shape = len(vocabulary), len(choices["classes_"])
    counts = header["held out"]
    choices["held_out_counts_"] = counts and np.reshape(counts, (shape[1], 3))

    def matrix(prefix: str) -> csr_array:
        matrix = csr_array(tuple(archive[prefix + part] for part in _CSR), shape=shape)
        matrix.check_format(full_check=True)
        return matrix

    if header["version"] == 1:
        sizes, spread = archive["sizes"], archive["spread"]
        weights, leads = format1.migrate(header, matrix(""), sizes, spread)
    else:
        prior, offset, intercept = (
            archive[n] for n in ("prior", "offset", "intercept")
        )
        weights = Weights(prior, offset, matrix("table_"), intercept)
        leads = matrix("leads_")

    rows = weights.prior, weights.offset, weights.intercept
    if not (
        choices["features_"] in KINDS
        and {row.shape for row in rows} == {shape[1:]}
        and np.isfinite(np.concatenate([*rows, weights.table.data])).all()
    ):
        raise ValueError("impossible weights")
    given = settings.checked(header["settings"])
    words = given["stop_words"] or [], given["user_words"] or []
    splitter = _SPLITTERS[header["splitter"]](*words)
    kind, negation = choices["features_"], float(choices["negation_"])
    extractor = Extractor(splitter, kind, given["counts"], negation)
    return Trained(given, choices, extractor, vocabulary, weights, leads)
