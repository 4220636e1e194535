"""Make `jupyter-book build .` give the whole site, on every run.

The Chinese edition and the widgets' data are made by other processes, while this one
writes the English pages.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError
from sphinx.util import logging

HERE = Path(__file__).resolve().parent
# Not Jupyter Book's script, whose folder depends on the system and on the installer.
_JUPYTER_BOOK = ["-c", "from jupyter_book.cli.main import main; main()"]


def _chinese_config(root: Path) -> str:
    """The English settings, with the few changes that book/zh needs.

    It is a book of its own, so that its sidebar, search and menus are Chinese.
    """
    config = yaml.safe_load((root / "_config.yml").read_text("utf-8"))
    config |= {"title": "朴素贝叶斯文本分类", "author": "nbtext 贡献者"}
    config["repository"] = {"path_to_book": "book/zh"}
    sphinx = config["sphinx"]
    sphinx["local_extensions"] = dict.fromkeys(sphinx["local_extensions"], str(HERE))
    sphinx["config"] |= {
        "language": "zh_CN",
        "html_static_path": ["../_static"],
        "templates_path": ["../_templates"],
        "html_favicon": "../_static/logo.svg",
    }
    return yaml.safe_dump(config)


def _commands(app: Sphinx, work: Path) -> dict[str, list[str | Path]]:
    """Python's arguments for each part. The Chinese build is as strict as this one."""
    config = work / "_config.yml"
    config.write_text(_chinese_config(Path(app.srcdir)), "utf-8")
    options: list[str | Path] = ["-q", "--config", config, "--path-output", work]
    if app.warningiserror or app.keep_going:
        options += ["-W", "--keep-going"]
    if app.config.nitpicky:
        options += ["-n"]
    return {
        "the Chinese edition": [*_JUPYTER_BOOK, "build", HERE.parent / "zh", *options],
        "the first page's models": [HERE / "review_models.py", work / "data"],
        "the queue's scores": [HERE / "queue_scores.py", work / "data"],
        "the sample of mail": [HERE / "mail_sample.py", work / "mail"],
    }


def _start_parts(app: Sphinx) -> None:
    if app.config.language != "en" or app.builder.name != "html":
        return
    folder = TemporaryDirectory()
    work, site = Path(folder.name), Path(app.outdir)
    chinese = site / "book" / "zh"
    shutil.rmtree(chinese, ignore_errors=True)
    parts = {
        name: subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
        for name, command in _commands(app, work).items()
    }

    def finish(app: Sphinx, error: Exception | None) -> None:
        logging.getLogger(__name__).info(f"waiting for {', '.join(parts)}...")
        with folder:
            if error:
                for part in parts.values():
                    part.terminate()
            failed = [name for name, part in parts.items() if part.wait()]
            if error:
                return
            if failed:
                raise ExtensionError(f"Could not build {' or '.join(failed)}.")
            shutil.move(work / "_build" / "html", chinese)
            for edition in (site, chinese):
                shutil.copytree(work / "data", edition / "_static", dirs_exist_ok=True)
            # Both editions load this one copy.
            shutil.copytree(work / "mail", site / "_static/mail", dirs_exist_ok=True)

    app.connect("build-finished", finish, priority=950)  # after the font is cut


def _every_page(app: Sphinx, env: BuildEnvironment, *changes: set[str]) -> set[str]:
    """Sphinx would skip a page whose own file is unchanged.

    But a page also depends on its solutions, on other pages' headings and on the
    settings, and the search index is collected from the pages as they are written.
    """
    return env.found_docs


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _start_parts)
    app.connect("env-get-outdated", _every_page)
