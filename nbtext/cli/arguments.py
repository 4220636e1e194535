"""The commands' arguments and help."""

import argparse
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Any, NoReturn

from nbtext.cli.streams import tell
from nbtext.jobs.files import as_path
from nbtext.support.wording import say

_EXAMPLES = {
    "train": """\
  nbtext train labelled.xlsx -o my.model
  nbtext train may.csv june.csv -o my.model --text Comment --label 2 --encoding gb18030
""",
    "predict": """\
  nbtext predict my.model --file new.xlsx -o answers.xlsx
  nbtext predict my.model --file posts.csv -o out.csv --share spam=0.02 --flag spam=0.9
  nbtext predict my.model "A warm, funny film." --explain
  nbtext predict my.model --json < one-per-line.txt
""",
    "evaluate": """\
  nbtext evaluate my.model held-out.csv
  nbtext evaluate my.model held-out.csv --thresholds spam --share spam=0.02
""",
    "review": """\
  nbtext review comments.xlsx -o round-1.xlsx
  nbtext review round-1.xlsx -o round-2.xlsx --json
""",
}
_CORPUS = "a workbook, a CSV, TSV, JSON or fastText file, or a folder of classes"
_OUT = "the file to write: .xlsx, .csv, .tsv or .jsonl"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse words its complaint in English, so an example goes with it."""
        examples = _EXAMPLES.get(self.get_default("command"), _EXAMPLES["train"])
        tell(
            say(
                "{problem}. For example: {example} (see {prog} --help)",
                problem=message,
                example=examples.splitlines()[0].strip(),
                prog=self.prog,
            )
        )
        sys.exit(2)


def _column(name: str) -> str | int:
    return int(name) if name.isdecimal() else name


def _label_and_number(pair: str) -> tuple[str, float]:
    label, _, number = pair.rpartition("=")
    with suppress(ValueError):
        value = float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
        if label and 0 < value < 1:
            return label, value
    raise argparse.ArgumentTypeError(
        say(
            "give a class and a number between 0 and 1, as in spam=0.02, not {pair!r}",
            pair=pair,
        )
    )


_PAIRS: dict[str, Any] = {"type": _label_and_number, "action": "append", "default": []}


def parse(argv: list[str]) -> argparse.Namespace:
    top = _Parser(
        prog="nbtext",
        description="Classify English and Chinese texts with naive Bayes.",
        epilog="examples:\n" + "".join(_EXAMPLES.values()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    top.add_argument(
        "--version", action="version", version=f"nbtext {version('nbtext')}"
    )
    commands = top.add_subparsers(required=True, title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        parser = commands.add_parser(
            name,
            help=purpose,
            description=purpose,
            epilog="examples:\n" + _EXAMPLES[name],
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.set_defaults(command=name)
        if name in ("predict", "evaluate"):
            parser.add_argument("model", type=as_path, help="a file that train wrote")
            about = "a class's share in use, if not as in training; may be repeated"
            parser.add_argument("--share", metavar="LABEL=0.02", help=about, **_PAIRS)
        if name != "train":
            about = "write JSON Lines" if name == "predict" else "write JSON"
            parser.add_argument("--json", action="store_true", help=about)
        if name != "predict":
            several = "+" if name == "train" else None
            parser.add_argument("corpus", type=as_path, nargs=several, help=_CORPUS)
        for role in ["text"] if name == "predict" else ["text", "label"]:
            about = f"the {role} column: its name, or its number from 0"
            parser.add_argument(f"--{role}", type=_column, metavar="COLUMN", help=about)
        about = "of the input, if not UTF-8: gb18030, big5, cp1252, utf-16, ..."
        parser.add_argument("--encoding", default="utf-8-sig", help=about)
        parser.add_argument(
            "--errors",
            choices=["strict", "replace"],
            default="strict",
            help="replace: go past bytes that are not in that encoding",
        )
        parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook")
        parser.add_argument(
            "--language",
            choices=["en", "zh"],
            default="en",
            help="of reports and errors. 设为 zh，报告和错误信息就用中文显示",
        )
        return parser

    train = command("train", "learn from labelled texts, and save a model")
    # A string, since a Path would drop the slash from "folder/".
    train.add_argument(
        "-o", "--output", required=True, metavar="MODEL", help="the file to write"
    )
    for name, about in [("stop", "words to ignore"), ("user", "words to keep whole")]:
        about += ", one to a line, in UTF-8"
        train.add_argument(f"--{name}-words", type=as_path, metavar="FILE", help=about)

    predict = command("predict", "label texts, or every row of a sheet")
    predict.add_argument(
        "texts", nargs="*", default=[], help="default: the lines of standard input"
    )
    about = "a workbook, a CSV, TSV or JSON file, or plain text with a text to a line"
    predict.add_argument("--file", type=as_path, help=about)
    predict.add_argument("-o", "--output", metavar="OUT", help=_OUT)
    about = "answer this class when, and only when, its probability is at least this"
    predict.add_argument("--flag", metavar="LABEL=0.9", help=about, **_PAIRS)
    predict.add_argument("--explain", action="store_true", help="show each word's push")

    evaluate = command("evaluate", "measure a model on labelled texts new to it")
    about = "add this class's precision and recall at several thresholds"
    evaluate.add_argument("--thresholds", metavar="LABEL", help=about)

    review = command(
        "review", "one round of labelling: what is known, and what to label next"
    )
    review.add_argument("-o", "--output", required=True, metavar="OUT", help=_OUT)

    # Only a command's own parser can take options between the model and the texts.
    if argv and argv[0] in commands.choices:
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return top.parse_args(argv)
