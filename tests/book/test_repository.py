import subprocess

import pytest
from repository import find_repository


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.delenv("NBTEXT_REPOSITORY", raising=False)
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    return tmp_path


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        ("git@github.com:OWNER/NAME.git", "OWNER/NAME"),
        ("https://token@github.com/OWNER/NAME/", "OWNER/NAME"),
        ("https://git.example/OWNER/NAME.git", None),
        ("../NAME", None),
    ],
)
def test_only_a_github_origin_counts(checkout, origin, expected):
    subprocess.run(["git", "remote", "add", "origin", origin], cwd=checkout, check=True)
    assert find_repository(checkout) == expected


def test_the_setting_comes_before_github_actions(checkout, monkeypatch):
    assert find_repository(checkout) is None
    monkeypatch.setenv("GITHUB_REPOSITORY", "OWNER/ACTIONS")
    assert find_repository(checkout) == "OWNER/ACTIONS"
    monkeypatch.setenv("NBTEXT_REPOSITORY", "OWNER/NAME")
    assert find_repository(checkout) == "OWNER/NAME"
    monkeypatch.setenv("NBTEXT_REPOSITORY", "NAME")
    with pytest.raises(ValueError, match="owner/name"):
        find_repository(checkout)
