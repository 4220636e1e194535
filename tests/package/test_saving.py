"""Nobody's work is lost to an output, and a failure leaves nothing behind."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from nbtext.cli import main
from nbtext.support.saving import replacing

TABLES = [
    f"{job} -o out.{ending}"
    for job in ["review in.csv", "predict m --file in.csv"]
    for ending in ["csv", "tsv", "jsonl", "xlsx"]
]
JOBS = [*TABLES, "train in.csv -o out.model"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(line):
        return main(line.split()), capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    rows = (f"good,warm film {i}\nbad,dull mess {i}\n" for i in range(40))
    Path("in.csv").write_text("label,text\n" + "".join(rows))
    assert run("train in.csv -o m") == (0, "")
    return run


def contents():
    return {p: p.read_bytes() for p in Path().rglob("*") if p.is_file()}


def run_apart(setup, line):
    """Run in a process of its own, whose temporary folder is the current one."""
    script = f"import os, sys, nbtext.cli\n{setup}\nsys.exit(nbtext.cli.main())"
    command = [sys.executable, "-B", "-c", script, *line.split()]
    environment = os.environ | {"TMPDIR": os.getcwd()}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    return done.returncode, done.stderr


@pytest.mark.parametrize("line", TABLES)
def test_only_an_untouched_table_is_replaced(run, line):
    out = Path(line.split()[-1])
    assert run(line) == run(line) == (0, "")
    times = out.stat().st_atime_ns, out.stat().st_mtime_ns
    out.write_bytes(out.read_bytes() + b"\n")
    os.utime(out, ns=times)  # as an editor that keeps the time would
    before = contents()
    status, err = run(line)
    assert status == 1 and f"such as out-2{out.suffix}" in err
    assert contents() == before


def test_another_programs_answers_and_a_model_are_kept(run):
    Path("mine.csv").write_text("text,predicted,probability,because\na,b,1,c\n")
    Path("m").rename("model.csv")
    before = contents()
    assert run("review in.csv -o mine.csv")[0] == 1
    assert run("review in.csv -o model.csv")[0] == 1
    assert contents() == before


@pytest.mark.parametrize("line", JOBS)
def test_an_edit_during_the_run_and_the_new_work_are_both_kept(run, monkeypatch, line):
    out = Path(line.split()[-1])
    run(line)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: out.write_text("my labels"))
        status, err = run(line)
    spare = Path(f"out-2{out.suffix}")
    assert status == 1 and spare.name in err and err.count("\n") == 1
    assert out.read_text() == "my labels" and spare.stat().st_size > 1000


@pytest.mark.parametrize("line", JOBS[-2:])
def test_a_file_open_in_excel_is_kept_with_the_new_work(run, monkeypatch, line):
    run(line)
    before = contents()
    locked = PermissionError(13, "Access is denied")
    monkeypatch.setattr(Path, "replace", Mock(side_effect=locked))
    status, err = run(line)
    (spare,) = contents().keys() - before.keys()
    assert status == 1 and "close it" in err and spare.name in err
    assert before.items() < contents().items()


@posix
@pytest.mark.parametrize(
    ("line", "room"),
    [
        *((line, 1000) for line in JOBS[3:]),
        (JOBS[3], 0),
        ("predict m --file in.xlsx -o out.xlsx", 1000),
    ],
)
def test_a_full_disk_is_one_line(run, line, room):
    assert run("review in.csv -o in.xlsx")[0] == run(line)[0] == 0
    before = contents()
    setup = f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({room}, {room}))"
    status, err = run_apart(setup, line)
    assert status == 1 and err.count("\n") == 1, err
    assert contents() == before


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
def test_a_workbook_on_a_full_disk_is_one_line(run, monkeypatch):
    def open_full(path, *_, **__):
        return open("/dev/full", "r+b")  # the temporary folder still has room

    monkeypatch.setattr("nbtext.support.saving.open", open_full, raising=False)
    assert run(JOBS[3]) == (1, "nbtext: out.xlsx: No space left on device\n")


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_stopped_run_leaves_nothing(run, name):
    before, number = contents(), getattr(signal, name).value
    setup = f"""import signal; signal.signal({number}, signal.SIG_DFL)
os.fsync = lambda _: signal.raise_signal({number})"""
    assert run_apart(setup, JOBS[0]) == (128 + number, "nbtext: interrupted\n")
    assert contents() == before


@posix
@pytest.mark.parametrize(
    "line",
    [
        "train loop.csv -o new",
        "train in.csv -o loop.csv",
        "review loop.csv -o new.csv",
        "review in.csv -o loop.csv",
        "review in.csv -o loop.csv/new.csv",
        "predict loop.csv hello",
        "predict m --file loop.csv -o new.csv",
        "evaluate m loop.csv",
    ],
)
def test_a_loop_of_links_is_one_line(run, line):
    Path("loop.csv").symlink_to("loop.csv")
    status, err = run(line)
    assert status == 1 and "loop.csv" in err and err.count("\n") == 1
    assert sorted(os.listdir()) == ["in.csv", "loop.csv", "m"]


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_the_new_file_is_never_more_readable_than_the_old(tmp_path, mode):
    target = tmp_path / "out"
    target.touch()
    target.chmod(mode)
    with replacing(target) as file:
        assert os.fstat(file.fileno()).st_mode & 0o777 & ~mode == 0
    assert target.stat().st_mode & 0o777 == mode
