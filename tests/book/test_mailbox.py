"""Chapter 17's code is safe on a reader's own mailbox."""

from pathlib import Path

import nbformat
import pytest

CHAPTER = Path(__file__).parents[2] / "book" / "17-spam.ipynb"


@pytest.fixture(scope="module")
def chapter():
    cells = {cell.id: cell.source for cell in nbformat.read(CHAPTER, 4).cells}
    names = {}
    exec(cells["setup"].partition("set_language(")[0], names)
    for cell in ("text-of", "tokens", "classifier", "mbox"):
        exec(cells[cell], names)
    return names


def test_broken_messages_stop_nothing_and_the_file_is_unchanged(chapter, tmp_path):
    messages = [
        b"Subject: =?gb2312?b?w+K30Q==?=\n\nhello\n",
        b"Subject: =?nonsense?b?A?=\nContent-Type: text/plain; charset=x\n\n\xff\n",
        b"Content-Type: multipart/mixed; boundary=lost\n\nno parts\n",
        b"Content-Type: message/rfc822\n\n" * 2000,
        b"Subject: last\r\nContent-Type: text/html\r\n\r\n<b>a&amp;b</b>",
    ]
    content = b"".join(b"From a\n" + message for message in messages)
    path = tmp_path / "inbox"
    path.write_bytes(content)
    texts = list(chapter["mbox_texts"](path))
    assert len(texts) == 4
    assert texts[0] == "免费\nhello\n"
    assert texts[-1].split() == ["last", "a&b"]
    assert path.read_bytes() == content


def test_a_missing_file_is_not_created(chapter, tmp_path):
    with pytest.raises(FileNotFoundError):
        list(chapter["mbox_texts"](tmp_path / "inbox"))
    assert not list(tmp_path.iterdir())


def test_another_kind_of_file_is_refused(chapter, tmp_path):
    (tmp_path / "inbox.zip").write_bytes(b"PK\x03\x04")
    with pytest.raises(ValueError, match="not an mbox"):
        list(chapter["mbox_texts"](tmp_path / "inbox.zip"))


def test_an_empty_mailbox_has_no_suspects(chapter, tmp_path, capsys):
    (tmp_path / "inbox").touch()
    table = chapter["suspects"](tmp_path / "inbox", None, 0)
    assert capsys.readouterr().out == "Flagged 0 of 0\n"
    assert "subject" in table._repr_html_()
