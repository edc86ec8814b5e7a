import os
import subprocess
import sys

from answertype.storage.files import staged, staged_files

# Root may write anywhere, unless it gives that right up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def test_a_replaced_file_keeps_its_mode(write):
    (path := write("a.txt", "old")).chmod(0o600)
    with staged(path) as draft:
        draft.write_text("new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_draft_folder_joins_the_files_that_are_there(write, tmp_path):
    write("out/part/mine.txt", "mine")
    write("out/part/ours.txt", "old")
    with staged_files(tmp_path / "out") as draft:
        (draft / "part").mkdir()
        (draft / "part/ours.txt").write_text("new")
    files = {path.name: path.read_text() for path in (tmp_path / "out").rglob("*") if path.is_file()}
    assert files == {"mine.txt": "mine", "ours.txt": "new"}


def test_a_read_only_cache_serves_what_it_has_and_is_named_when_it_lacks_something(cli, write, empty_cache):
    command = ["augment", str(write("a.txt", "Is Aida a famous opera?")), "--output", "-"]
    expected = cli(*command).out
    for path in (empty_cache, *empty_cache.rglob("*")):
        path.chmod(0o555)

    def run(*flags):
        program = [*UNPRIVILEGED, sys.executable, "-m", "answertype"]
        return subprocess.run([*program, *command, *flags], capture_output=True, text=True)

    assert run().stdout == expected
    assert run("--seed", "1").stderr.endswith("set ANSWERTYPE_CACHE to a writable folder\n")
