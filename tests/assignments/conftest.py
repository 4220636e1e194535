"""These tests need nbgrader: `make assignments` installs it and runs them."""

import pytest

from book.course.assignments.building import write_course


@pytest.fixture(scope="session")
def courses(tmp_path_factory):
    """The folder that `make course` writes, for each of three seeds."""
    folders = {}
    for seed in ["7", "2031", "marmalade 秋天 48151623"]:
        folders[seed] = tmp_path_factory.mktemp("course")
        write_course(seed, folders[seed])
    return folders
