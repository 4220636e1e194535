"""The commands behind `make course` and `make mark`."""

import argparse
import signal
import sys
from pathlib import Path

from . import NAMES
from .building import write_course
from .marking import mark_folder
from .running import MarkingError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", type=Path, default=Path("_build/course"))
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write").add_argument("seed")
    mark = commands.add_parser("mark")
    mark.add_argument("assignment", choices=NAMES)
    mark.add_argument("submissions", type=Path)
    mark.add_argument("--seconds", type=int, default=20, help="allowed for each cell")
    args = parser.parse_args()

    if args.command == "write":
        if moved := write_course(args.seed, args.course):
            print(f"The earlier files differed, and are now in {moved}.")
        print(f"Hand out:     {args.course / 'students'}")
        print(f"Keep private: {args.course / 'teacher'}")
        return
    if args.seconds < 1:
        parser.error("the seconds must be at least 1")
    # Being told to stop must end the student's processes too, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    teacher, folder = args.course / "teacher", args.submissions.expanduser()
    try:
        print(mark_folder(teacher, NAMES[args.assignment], folder, args.seconds))
    except (MarkingError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. No marks were written.")


if __name__ == "__main__":
    main()
