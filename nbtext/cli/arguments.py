"""The commands' arguments and help. Each command is the `run` of its module."""

import argparse
import os
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from nbtext.cli.streams import say
from nbtext.notebook import printable

_EXAMPLES = {
    "train": """\
  nbtext train reviews.csv -o reviews.model
  nbtext train export.csv -o my.model --text Comment --label 2 --encoding gb18030
""",
    "evaluate": "  nbtext evaluate reviews.model held-out.csv\n",
    "predict": """\
  nbtext predict reviews.model "A warm, funny film." --explain
  nbtext predict reviews.model --json < one-per-line.txt
  nbtext predict reviews.model --file new.csv --text Comment
""",
}
_CORPUS = "a CSV, TSV or JSON Lines file, or a folder with a folder per class"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"{printable(message)} (see {self.prog} --help)")
        sys.exit(2)


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name))


def _column(name: str) -> str | int:
    return int(name) if name.isdecimal() else name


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
        if name != "train":
            parser.add_argument("model", type=_path, help="a file that train wrote")
        if name != "predict":
            parser.add_argument("corpus", type=_path, help=_CORPUS)
        for role in ["text"] if name == "predict" else ["text", "label"]:
            about = f"the {role} column: its name, or its number from 0"
            parser.add_argument(f"--{role}", type=_column, metavar="COLUMN", help=about)
        about = "of the input, if not UTF-8: gb18030, big5, cp1252, utf-16, ..."
        parser.add_argument("--encoding", default="utf-8-sig", help=about)
        return parser

    train = command("train", "learn from labelled texts, and save a model")
    # A string, since a Path would drop the slash from "folder/".
    train.add_argument(
        "-o", "--output", required=True, metavar="MODEL", help="the file to write"
    )
    command("evaluate", "measure a model on labelled texts that it has not seen")
    predict = command("predict", "print a label and a probability for each text")
    predict.add_argument(
        "texts", nargs="*", default=[], help="default: the lines of standard input"
    )
    predict.add_argument(
        "--file", type=_path, help="read a CSV, TSV or JSON Lines file"
    )
    predict.add_argument("--explain", action="store_true", help="show each word's push")
    predict.add_argument(
        "--json", action="store_true", dest="as_json", help="write JSON Lines"
    )

    # Only a command's own parser can take options between the model and the texts.
    if argv and argv[0] in commands.choices:
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return top.parse_args(argv)
