import subprocess
import sys

import nbtext


def test_the_package_and_the_command_start_without_numpy():
    script = "import sys, nbtext.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_names_are_listed_and_found():
    assert {*nbtext.__all__, "metrics", "corpus", "plots"} <= set(dir(nbtext))
    assert [getattr(nbtext, n).__name__ for n in nbtext.__all__] == nbtext.__all__


def test_other_names_are_missing_and_run_nothing():
    assert not any(hasattr(nbtext, n) for n in ["nothing", "__main__", "a.b", ""])
