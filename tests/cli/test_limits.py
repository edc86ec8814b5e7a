"""The real command, under caps on memory, time and file size."""

import os
import resource
import signal
import subprocess
import sys
import time
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from answertype.storage.limits import MAX_LINE_CHARACTERS, MAX_NESTING, MAX_QUESTION_CHARACTERS, MAX_WORKBOOK_BYTES

COMMAND = [sys.executable, "-m", "answertype"]
CAPS = {resource.RLIMIT_AS: 500 * 2**20, resource.RLIMIT_CPU: 10}


def capped(*arguments, caps=CAPS):
    def apply():
        for kind, limit in caps.items():
            resource.setrlimit(kind, (limit, limit))

    done = subprocess.run([*COMMAND, *map(str, arguments)], preexec_fn=apply, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def refusal(path):
    return capped("evaluate", "--gold", path, "--predictions", path)


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.jsonl", "a.json"])
def test_an_endless_line_is_refused(tmp_path, name):
    with (tmp_path / name).open("w") as file:
        file.write('{"question": "')
        file.writelines(["a" * 1_000_000] * 51)
        file.truncate(10**10)  # The rest is a hole, which takes no room on the disk.
    assert f"over {MAX_LINE_CHARACTERS:,} characters" in refusal(tmp_path / name)
    (tmp_path / name).unlink()


@pytest.mark.parametrize("depth", [MAX_NESTING, 1_000_000])
def test_deep_nesting_is_refused(write, depth):
    assert "nested too deeply" in refusal(write("a.jsonl", f'{{"note": {"[" * depth}{"]" * depth}}}'))


def test_an_endless_question_is_refused(write):
    path = write("a.csv", f"question,type\n{'a' * (MAX_QUESTION_CHARACTERS + 1)},date\n")
    assert f"row 2: the question '{'a' * 29} has over 100,000 characters" in refusal(path)


def test_a_workbook_that_unpacks_to_too_much_is_refused(tmp_path):
    with ZipFile(tmp_path / "a.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as archive, archive.open("a", "w") as part:
        part.writelines([bytes(MAX_WORKBOOK_BYTES // 100)] * 101)
    assert "unpacks to over" in refusal(tmp_path / "a.xlsx")


@pytest.mark.parametrize("suffix", [".json", ".csv", ".xlsx", ".parquet"])
def test_a_full_disk_leaves_the_old_output(exported, write, tmp_path, suffix):
    questions, output = write("q.txt", "".join(f"Who wrote {n}?\n" for n in range(900))), write(f"out/p{suffix}", "old")
    arguments = ["predict", exported, "--input", questions, "--output", output]
    assert "File too large" in capped(*arguments, caps={resource.RLIMIT_FSIZE: 5000})
    assert [path.read_text() for path in output.parent.iterdir()] == ["old"]


@pytest.mark.parametrize("lxml", ["True", "False"])
@pytest.mark.parametrize(
    ("rows", "room"), [(900, 20_000), (150, 9500), (1, 2000)], ids=["in the sheet", "at its end", "in the archive"]
)
def test_a_disk_that_fills_within_a_workbook_gives_one_line(write, tmp_path, monkeypatch, lxml, rows, room):
    monkeypatch.setenv("OPENPYXL_LXML", lxml)
    program = (
        "import sys; from answertype.storage.formats.rows import write_records\n"
        f"try: write_records([{{'question': 'Who?'}}] * {rows}, sys.argv[1])\n"
        "except OSError as error: sys.exit(str(error))"
    )
    cap = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
    command = [sys.executable, "-c", program, write("p.xlsx", "old")]
    [line] = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True).stderr.splitlines()
    assert line.startswith("p.xlsx: the workbook could not be written; is the disk full?")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("room", [50_000, 300_000])
def test_a_full_disk_stops_training_with_one_line(quick_flags, tmp_path, room):
    arguments = ["train", *quick_flags, "--max_steps", 1, "--output_dir", tmp_path / "model"]
    assert capped(*arguments, caps={resource.RLIMIT_FSIZE: room}).startswith("error: ")
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_nothing(exported, tmp_path, stop):
    command = [*COMMAND, "predict", exported, "--input", "-", "--output", tmp_path / "p.jsonl"]
    # A shell starts its background jobs with Ctrl-C ignored, and children inherit that.
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=listening) as process:
        process.stdin.write(b"Who wrote Dune?\n" * 3000)
        process.stdin.flush()
        while process.poll() is None and not any(map(os.path.getsize, tmp_path.glob("*/*"))):
            time.sleep(0.02)
        process.send_signal(stop)
        assert (process.wait(30), process.stderr.read()) == (128 + stop, b"")
    assert not any(tmp_path.iterdir())


def test_an_ontology_whose_entities_expand_endlessly_is_refused(write):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    root = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xml:base="&e10;"/>'
    write("ontology.owl", f'<!DOCTYPE r [<!ENTITY e0 "aaaaaaaaaa">{entities}]>{root}')
    assert "amplification" in refusal(write("a.csv", "question,type\nWho?,Person\n"))
