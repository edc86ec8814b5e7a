from dataclasses import replace
from random import Random

import pytest

from answertype.analysis import corpus
from answertype.analysis.annotation import Annotated, Annotator
from answertype.analysis.linking.table import load_table
from answertype.augment.rewriting import Rewriter
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from answertype.settings import PHRASE_OPERATIONS, WORD_OPERATIONS, AnalysisSettings, AugmentSettings
from answertype.storage.arrow_cache import Cached

FULL = Annotator(AnalysisSettings(), verbatim=True)
DESCRIPTIONS = [
    "Who married the famous dancer Isadora Duncan?",
    'Who wrote the classic adventure novel "kidnapped"?',
    "Where was the French-born painter Émile Bernard buried?",
    "What genre of music does Adele sing?",
    "Which record labels signed Adele?",
]


def rewriter(operations, **settings):
    chosen = AugmentSettings(operations, **settings)
    return Rewriter(chosen, pairs=False, spacy_model=AnalysisSettings.spacy_model, seed=0)


def disturbed(question, generator):
    """Change the case, spacing or punctuation of one word, or the case of all."""
    words = question.split()
    place = generator.randrange(len(words))
    change = generator.choice([str.lower, str.title, str.upper, '"{}"'.format, "{},".format, " {}".format])
    words[place] = change(words[place])
    return generator.choice([str, str, str, str.lower, lambda text: text.rstrip("?")])(" ".join(words))


@pytest.fixture(scope="module")
def parsed():
    generator = Random(0)
    starter = [row["question"] for row in read_records(STARTER_FOLDER / "train.csv")]
    questions = generator.sample(starter, 200) + DESCRIPTIONS * 10
    return FULL(questions + [disturbed(question, generator) for question in questions])


@pytest.mark.parametrize("operation", [*PHRASE_OPERATIONS, *WORD_OPERATIONS])
def test_the_screen_passes_every_question_that_gets_a_variant_and_rejects_others(parsed, operation):
    edits, table = rewriter(operation), load_table(FULL.table_path, FULL.table_digest)
    edited = {each.question for each in parsed if edits.variants(each, 1)}
    passed = {each.question for each in parsed if edits.screen.passes(each.question, table)}
    assert edited
    assert edited <= passed < {each.question for each in parsed}


def test_the_screen_reads_the_corrected_text():
    annotator = Annotator(AnalysisSettings(speller="offline"), screen=rewriter("dropout").screen)
    assert annotator(["Which famuos people live in Lima?"])[0].parse.words[1].text == "famous"


def test_every_question_is_parsed_where_the_text_cannot_rule_out_an_edit():
    assert rewriter("noun_root", drop_modifiers="all").screen is None
    assert rewriter("alias").screen.passes("Who founded Xyzzy?", None)


def test_the_cache_never_serves_a_screened_analysis_for_a_full_one(empty_cache):
    def word_counts(annotator):
        pairs = [("Who founded Intel?", ""), ("What is the capital of Peru?", "")]
        annotated = corpus.annotate(pairs, annotator, num_proc=None)
        return [len(Annotated.loads(each).parse.words) for each in annotated.column("annotation")]

    assert word_counts(replace(FULL, screen=rewriter("dropout").screen)) == [0, 7]
    assert word_counts(replace(FULL, screen=rewriter("synonym").screen))[0] == 4
    assert word_counts(FULL) == [4, 7]


@pytest.mark.parametrize(
    ("rows", "num_proc", "workers"), [(4999, None, 1), (5000, None, 2), (20000, None, 4), (9, 3, 3)]
)
def test_large_inputs_use_all_cores_by_default(monkeypatch, rows, num_proc, workers):
    monkeypatch.setattr(corpus, "usable_cores", lambda: 4)
    assert corpus.worker_count(Cached.from_texts([("Who?",)] * rows, ("question",)), num_proc) == workers


def test_a_table_is_suggested_when_few_questions_have_an_alias(cli, write, entities):
    def log(question):
        return cli("augment", write("in.json", [{"question": question}]), "--output", "-", "--entities", entities).err

    missed, found = log("Who founded Xyzzy?"), log("Who founded Delta Air Lines?")
    assert "Found an alias for 0 of 1 question" in missed
    assert "answertype entities" in missed
    assert "Found an alias for 1 of 1 question" in found
    assert "answertype entities" not in found
