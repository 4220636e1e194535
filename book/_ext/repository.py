"""Binder and source buttons, and the words about them, if the repository is known."""

import os
import re
import subprocess
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

_GITHUB = re.compile(
    r"(?:(?:https|ssh|git)://)?(?:[^/@]+@)?github\.com[:/]"
    r"([\w.-]+/[\w.-]+?)(?:\.git)?/?"
)


def find_repository(checkout: Path) -> str | None:
    """owner/name, from NBTEXT_REPOSITORY, GitHub Actions or a GitHub origin."""
    setting = os.getenv("NBTEXT_REPOSITORY") or os.getenv("GITHUB_REPOSITORY")
    if not setting:
        match = _GITHUB.fullmatch(_origin(checkout))
        return match[1] if match else None
    match = _GITHUB.fullmatch(setting) or _GITHUB.fullmatch(f"github.com/{setting}")
    if not match:
        raise ValueError(f"NBTEXT_REPOSITORY must be owner/name, not {setting!r}.")
    return match[1]


def _origin(checkout: Path) -> str:
    command = ["git", "-C", str(checkout), "remote", "get-url", "origin"]
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()
    except FileNotFoundError:  # a downloaded copy, on a machine without git
        return ""


def _add_buttons(app: Sphinx, config: Config) -> None:
    options = config.html_theme_options
    repository = find_repository(Path(app.srcdir))
    options["repository_url"] = f"https://github.com/{repository}" if repository else ""
    if repository:
        options["repository_branch"] = "HEAD"  # whichever branch is the default
        options["use_repository_button"] = True
        options["launch_buttons"]["binderhub_url"] = "https://mybinder.org"


def _own_workspace(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    """JupyterLab's default workspace, in .jupyter, opens the English first page too."""
    if app.config.language != "en":
        for menu in context["header_buttons"]:
            for button in menu.get("buttons", [menu]):
                if "url" in button:
                    own = "urlpath=lab/workspaces/zh/"
                    button["url"] = button["url"].replace("urlpath=lab/", own)


def _reveal_offers(app: Sphinx, page: str, source: list[str]) -> None:
    """Show what a page hides as <!-- if repository: ... --> or <!-- if pdf: ... -->."""
    url = app.config.html_theme_options["repository_url"]
    offered = {"repository": url, "pdf": os.getenv("NBTEXT_PDF")}
    source[0] = re.sub(
        r"<!-- if (\w+): (.*?) -->",
        lambda offer: offer[2] if offered[offer[1]] else "",
        source[0],
    )


def setup(app: Sphinx) -> None:
    app.connect("source-read", _reveal_offers)
    app.connect("config-inited", _add_buttons)
    app.connect("html-page-context", _own_workspace, priority=600)  # after the theme
