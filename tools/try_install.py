"""Install a wheel or a git URL into a new environment, and use it there."""

import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

CORPUS = """\
text,label
a warm and funny film,good
funny and wise,good
a dull waste of money,bad
dull and slow,bad
房间很干净,good
干净又安静,good
电脑太慢了,bad
网络太慢,bad
"""
EXPECTED = {"so funny": "good", "so dull": "bad", "很干净": "good", "電腦太慢": "bad"}
CHECK = "from nbtext.notebook import check_answer; check_answer('1.1', 10 / 26)"


def try_install(source: str, folder: Path) -> None:
    venv.create(folder / "env", with_pip=True)
    scripts = folder / "env" / "bin"
    subprocess.run([scripts / "pip", "install", "-q", source], check=True)
    (folder / "data.csv").write_text(CORPUS, "utf-8")

    def nbtext(*arguments: str) -> str:
        command = [str(scripts / "nbtext"), *arguments]
        run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        if run.returncode or run.stderr:
            sys.exit(f"nbtext {arguments[0]} failed: {run.stderr}")
        return run.stdout

    nbtext("train", "data.csv", "-o", "my.model")
    answers = nbtext("predict", "my.model", *EXPECTED).split()[::2]
    if answers != list(EXPECTED.values()):
        sys.exit(f"Expected {list(EXPECTED.values())}, but got {answers}.")
    nbtext("predict", "my.model", "--file", "data.csv", "-o", "answers.xlsx")
    nbtext("evaluate", "my.model", "answers.xlsx")
    check = [str(scripts / "python"), "-I", "-c", CHECK]
    verdict = subprocess.check_output(check, cwd=folder, encoding="utf-8")
    if verdict != "Correct.\n":
        sys.exit(f"Exercise 1.1 was answered rightly, but its check said: {verdict}")
    print(f"{source} trains and predicts in English and Chinese, and checks answers.")


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        try_install(sys.argv[1], Path(empty))
