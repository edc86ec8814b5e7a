from pathlib import Path

import pytest

from answertype.questions.reading import read_records
from benchmarks.mentions import query_mentions

PAIRS = [(f"what is the length of the river r{n}", f"select  ?x {{ dbr:R{n} dbo:length ?x }} # é\t") for n in range(40)]


@pytest.fixture
def files(write):
    return [
        write(name, "".join(f"{pair[side]}\n" for pair in PAIRS))
        for side, name in enumerate(["data.en", "data.sparql"])
    ]


@pytest.fixture
def augment(cli, files, tmp_path):
    return lambda *flags: cli("augment", files[0], "--sparql", files[1], "--output", tmp_path / "out", *flags)


def written(folder, operation):
    sides = [(folder / f"{operation}.{suffix}").read_text().split("\n")[:-1] for suffix in ("en", "sparql")]
    return list(zip(*sides, strict=True))


def test_each_operation_writes_aligned_files_with_the_queries_byte_for_byte(augment, tmp_path):
    assert augment().status == 0
    assert {path.stem for path in (tmp_path / "out").iterdir()} == {"dropout", "blank", "synonym", "similar"}
    made = written(tmp_path / "out", "dropout")
    assert [query for _, query in made] == [query for _, query in PAIRS]
    assert [text.split()[-1] for text, _ in made] == [text.split()[-1] for text, _ in PAIRS]


@pytest.mark.parametrize("samples", [3, 70])
def test_samples_gives_exactly_that_many_distinct_pairs(augment, tmp_path, samples):
    outcome = augment("--samples", samples, "--operations", "dropout,similar")
    made = written(tmp_path / "out", "dropout")
    assert len(set(made) - set(PAIRS)) == len(made) == samples
    assert len({query for _, query in made}) == min(samples, len(PAIRS))
    assert all(f"dbr:{text.split()[-1].upper()} " in query for text, query in made)
    assert f"similar: only 0 of the {samples} pairs could be made" in outcome.err


def test_one_sample_is_found_in_a_file_of_repeats(augment, files, tmp_path):
    for file, line in zip(files, PAIRS[0], strict=True):
        file.write_text(f"{line}\n" * 500)
    assert augment("--samples", 1, "--operations", "blank").status == 0
    assert len(written(tmp_path / "out", "blank")) == 1


def test_originals_can_come_first(augment, tmp_path):
    assert augment("--with_originals", "--operations", "blank", "--samples", 2).status == 0
    assert written(tmp_path / "out", "blank")[:-2] == PAIRS


def test_files_of_unequal_length_are_refused_with_both_counts(augment, files, tmp_path):
    files[1].write_text("ask {}\n\n")
    assert augment().error == f"error: {files[0]} has 40 lines, but {files[1]} has 1"
    assert not (tmp_path / "out").exists()


def test_swapped_files_are_refused(cli, files, tmp_path):
    assert (
        "are the two files swapped?"
        in cli("augment", files[1], "--sparql", files[0], "--output", tmp_path / "out").error
    )


def test_the_output_never_replaces_its_input(cli, write, tmp_path):
    questions, queries = write("blank.en", "who\n"), write("blank.sparql", "ask {}\n")
    assert "would replace the input" in cli("augment", questions, "--sparql", queries, "--output", tmp_path).error


def test_the_builder_writes_a_dataset_with_questions_and_queries(python, files, tmp_path):
    script = Path(__file__).parents[2] / "dataset_scripts/augmented_pairs.py"
    python(script, *files, "--output", "pairs.parquet", "--operations", "dropout", "--growth", 2)
    rows = list(read_records(tmp_path / "pairs.parquet"))
    assert [row["sparql"] for row in rows] == [query for _, query in PAIRS for _ in range(2)]


def test_on_real_pairs_no_spelt_out_resource_is_touched(cli, shared, tmp_path):
    folder = shared / "nspm/movies"
    flags = ["--samples", 100, "--operations", "dropout,synonym", "--output", tmp_path]
    assert cli("augment", folder / "data.en", "--sparql", folder / "data.sparql", *flags).status == 0
    sources = {query: text for text, query in written(folder, "data")}
    made = written(tmp_path, "dropout") + written(tmp_path, "synonym")
    assert len(made) == 200
    assert any(query_mentions(sources[query], query) for _, query in made)
    assert all(len(query_mentions(text, query)) == len(query_mentions(sources[query], query)) for text, query in made)
