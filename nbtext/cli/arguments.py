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


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        layout = argparse.RawDescriptionHelpFormatter
        super().__init__(add_help=False, formatter_class=layout, **settings)
        self.add_argument("-h", "--help", action="help", help=say("show this help"))
        about = say("of help, reports and errors. 设为 zh 就用中文显示")
        self.add_argument("--language", choices=["en", "zh"], default="en", help=about)

    def format_help(self) -> str:
        text = super().format_help().replace("usage:", say("usage:"))
        text = text.replace("positional arguments:", say("positional arguments:"))
        text = text.replace("options:", say("options:"))
        text = text.replace("commands:", say("commands:"))
        return text.replace("examples:", say("examples:"))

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
        description=say("Classify English and Chinese texts with naive Bayes."),
        epilog="examples:\n" + "".join(_EXAMPLES.values()),
    )
    about, number = say("show the version"), f"nbtext {version('nbtext')}"
    top.add_argument("--version", action="version", version=number, help=about)
    out = say("the file to write: .xlsx, .csv, .tsv or .jsonl")
    commands = top.add_subparsers(required=True, title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        parser = commands.add_parser(
            name,
            help=purpose,
            description=purpose,
            epilog="examples:\n" + _EXAMPLES[name],
        )
        parser.set_defaults(command=name)
        if name in ("predict", "evaluate"):
            about = say("a file that train wrote")
            parser.add_argument("model", type=as_path, help=about)
            about = say("a class's share in use, if not as in training; repeatable")
            parser.add_argument("--share", metavar="LABEL=0.02", help=about, **_PAIRS)
        if name != "train":
            about = say("write JSON Lines") if name == "predict" else say("write JSON")
            parser.add_argument("--json", action="store_true", help=about)
        if name != "predict":
            several = "+" if name == "train" else None
            about = say(
                "a workbook, a CSV, TSV, JSON or fastText file, or a folder of classes"
            )
            parser.add_argument("corpus", type=as_path, nargs=several, help=about)
        column: dict[str, Any] = {"type": _column, "metavar": "COLUMN"}
        about = say("the text column: its name, or its number from 0")
        parser.add_argument("--text", help=about, **column)
        if name != "predict":
            about = say("the label column: its name, or its number from 0")
            parser.add_argument("--label", help=about, **column)
        about = say("of the input, if not UTF-8: gb18030, big5, cp1252, utf-16, ...")
        parser.add_argument("--encoding", default="utf-8-sig", help=about)
        parser.add_argument(
            "--errors",
            choices=["strict", "replace"],
            default="strict",
            help=say("replace: go past bytes that are not in that encoding"),
        )
        about = say("which sheet of a workbook")
        parser.add_argument("--sheet", metavar="NAME", help=about)
        return parser

    train = command("train", say("learn from labelled texts, and save a model"))
    # A string, since a Path would drop the slash from "folder/".
    about = say("the file to write")
    train.add_argument("-o", "--output", required=True, metavar="MODEL", help=about)
    about = say("words to ignore, one to a line, in UTF-8")
    train.add_argument("--stop-words", type=as_path, metavar="FILE", help=about)
    about = say("words to keep whole, one to a line, in UTF-8")
    train.add_argument("--user-words", type=as_path, metavar="FILE", help=about)

    predict = command("predict", say("label texts, or every row of a sheet"))
    about = say("default: the lines of standard input")
    predict.add_argument("texts", nargs="*", default=[], help=about)
    about = say(
        "a workbook, a CSV, TSV or JSON file, or plain text with a text to a line"
    )
    predict.add_argument("--file", type=as_path, help=about)
    predict.add_argument("-o", "--output", metavar="OUT", help=out)
    about = say(
        "answer this class when, and only when, its probability is at least this"
    )
    predict.add_argument("--flag", metavar="LABEL=0.9", help=about, **_PAIRS)
    about = say("show each word's push")
    predict.add_argument("--explain", action="store_true", help=about)

    evaluate = command("evaluate", say("measure a model on labelled texts new to it"))
    about = say("add this class's precision and recall at several thresholds")
    evaluate.add_argument("--thresholds", metavar="LABEL", help=about)

    review = command(
        "review", say("one round of labelling: what is known, and what to label next")
    )
    review.add_argument("-o", "--output", required=True, metavar="OUT", help=out)

    # Only a command's own parser can take options between the model and the texts.
    at = 2 - ("=" in argv[0]) if argv and argv[0].startswith("--lan") else 0
    if argv[at:] and argv[at] in commands.choices:  # perhaps after --language
        rest = argv[:at] + argv[at + 1 :]
        return commands.choices[argv[at]].parse_intermixed_args(rest)
    return top.parse_args(argv)
