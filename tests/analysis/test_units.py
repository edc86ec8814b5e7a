import pytest
from hypothesis import given
from hypothesis import strategies as st

from answertype.augment.words.choice import edit_chances


def test_the_papers_example(cli, entities):
    question = "What periodical literature does Delta Air Lines use as a moutpiece?"
    (row,) = cli("analyze", question, "--entities", entities, "--json").rows
    assert row["question_template"] == "What {periodical literature} does {Delta Air Lines} {use} as {a mouthpiece}?"
    assert (row["question"], row["question_type"], row["subject"], row["main_verb"]) == (
        question,
        "what",
        "Delta Air Lines",
        "use",
    )
    assert {"phrase": "periodical literature", "root": "literature"} in row["dependent_nouns"]
    (link,) = row["el_terms"]
    assert (link["term"], link["wikidata_id"], link["aliases"][0]) == ("Delta Air Lines", "Q188920", "DAL")


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Did Ada marry?", "did"),
        ("Name a city which floods.", "name"),
        ("In which year did it end?", "which"),
        ("???", None),
    ],
)
def test_the_question_type_is_the_opening_verb_or_the_question_word(analyse, question, kind):
    assert analyse(question).to_record()["question_type"] == kind


def test_a_property_and_a_lower_case_name_are_two_terms(analyse):
    template = analyse("Is the right ascension of malin 1 less than 15.1398?").to_record()["question_template"]
    assert "{the right ascension} of {malin 1} less" in template


@given(
    st.lists(
        st.sampled_from(["What", "is", "{mouth}", "of", "{Rhine", "the", "old river", "'s", "?", " ", "\n", "富士山"])
    )
)
def test_removing_the_templates_braces_gives_the_corrected_question(analyse, words):
    row = analyse(" ".join(words)).to_record()
    assert row["question_template"].replace("{", "").replace("}", "") == row["corrected"]
    assert "{{" not in row["question_template"]


def test_deeper_words_get_the_published_chances():
    depths = [2, 1, 3, 2, 3, 5, 4, 2, 2, 3, 3, 2, 4, 1]
    chances = dict(zip(depths, edit_chances(depths), strict=True))
    assert [chances[depth] for depth in range(1, 6)] == pytest.approx([0.054, 0.089, 0.114, 0.129, 0.137], abs=5e-4)


def test_a_missing_pipeline_gets_the_command_that_installs_it(cli):
    assert cli("analyze", "Who?", "--spacy_model", "xx_absent_sm").error.endswith(
        "python -m spacy download xx_absent_sm"
    )


def test_the_command_parses_without_importing_torch(python):
    code = "import sys; from answertype.cli import main; main(['analyze', 'Who?']); print('torch' in sys.modules)"
    assert python("-c", code).split()[-1] == "False"
