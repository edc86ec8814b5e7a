import random
import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from answertype import InputError
from answertype.augment.words.choice import choose_edits, depths
from answertype.augment.words.query import Query
from answertype.settings import OPERATIONS, WORD_OPERATIONS


@pytest.mark.parametrize(
    ("question", "kept"),
    [
        ("Is the mass of WASP-12b below 1.47?", ["Is ", "mass", " WASP-12b below 1.47?"]),
        ("Which U.K. band didn't sign with the EMI label?", ["Which U.K. ", " didn't ", "EMI"]),
        ("Who is the manager of Red Hot Chili Peppers?", ["Red Hot Chili Peppers?"]),
        ("who is the manager of (red hot chili peppers)?", ["(red hot chili peppers)?"]),
        ("who is the author of the lord of the rings", ["the lord of the rings"]),
        ("Who founded <A> in [YEAR]?", ["Who ", " <A> ", " [YEAR]?"]),
        ("Does the show Alpha have more episodes than Beta?", [" more ", " than "]),
        ("Who is the child of Ranavalona I's husband?", [" Ranavalona I's "]),
        ("Is the right ascension of malin 1 in Coma less than 15.1398?", [" malin 1 ", " less than 15.1398?"]),
        ('Which is the largest film with at least "one of the cars"?', ["largest", 'at least "one of the cars"?']),
    ],
)
def test_names_numbers_placeholders_negations_and_comparisons_stay(variants, question, kept):
    made = variants(question, *WORD_OPERATIONS)
    assert made
    assert [text for text in made if not all(part in text for part in kept)] == []


def test_a_lower_case_comparison_is_kept_whole(variants):
    query = "ask { dbr:Alpha dbo:numberOfEpisodes ?a . dbr:Beta dbo:numberOfEpisodes ?b FILTER(?a > ?b) }"
    question = "does the show alpha have more episodes than beta?"
    assert set(variants(question, *WORD_OPERATIONS, query=query)) == {
        "does show alpha have more episodes than beta?",
        "does <BLANK> show alpha have more episodes than beta?",
    }
    assert variants(question, *WORD_OPERATIONS) == []  # Without the query, any of these words could be a name.


def test_the_relations_word_may_get_a_synonym_but_is_never_removed(variants):
    assert variants("Who founded Intel?", "dropout", "blank", "similar") == []
    assert "Who established Intel?" in variants("Who founded Intel?", "synonym")


@pytest.mark.parametrize(
    "query",
    [
        "select var_x where brack_open dbr_The_Big_Movie_ attr_open film attr_close dbo_runtime var_x brack_close",
        "ASK { <http://dbpedia.org/resource/The_Big_Movie_(film)> <http://dbpedia.org/ontology/runtime> ?x. }",
        "PREFIX dbo: <http://dbpedia.org/ontology/> SELECT ?x { ?f rdfs:label 'The Big Movie'@en ; dbo:runtime ?x }",
    ],
)
def test_the_query_shows_where_a_lower_case_name_is(variants, query):
    assert Query.read(query) == Query([["the", "big", "movie"]], [["runtime"]], [])
    made = variants("what is the runtime of the big movie", *WORD_OPERATIONS, query=query)
    assert "what is runtime of the big movie" in made
    assert all("runtime" in text and text.endswith(" the big movie") for text in made)


@pytest.mark.parametrize("resource", ["ex:big_tank", ":BigTank", "<http://example.org/plant#big_tank>"])
@pytest.mark.parametrize("pattern", ["?pump ex:feeds {} .", "?pump ex:feeds {}", "{} ex:fedBy ?pump"])
def test_a_resource_is_a_name_in_any_namespace(variants, resource, pattern):
    query = f"SELECT ?pump {{ ?pump a ex:Pump . {pattern.format(resource)} }}"
    assert Query.read(query).classes == [["pump"]]
    made = variants("Which cheap pump feeds the big tank?", "synonym", query=query)
    assert made == ["Which inexpensive pump feeds the big tank?"]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Who was killed by Brutus?", []),
        ("Who was in the army of Peru?", ["Who was in army of Peru?"]),
        ("Who is the mayor of {city} in Peru?", ["Who is mayor of {city} in Peru?"]),
        ("Which famous opera did Verdi write?", ["Which opera did Verdi write?"]),
        ("Which opera by Verdi is famous?", []),
        ("Which of Verdi's operas is most famous?", []),
        ("Did a few people visit Peru?", []),
    ],
)
def test_dropout_drops_only_what_the_meaning_does_not_need(variants, question, expected):
    assert variants(question, "dropout") == expected


def test_a_word_that_the_query_does_not_spell_out_is_still_needed(variants):
    query = "SELECT ?date { dbr:Alberta dbo:admittanceDate ?date }"
    made = variants("When was Alberta admitted as province?", *OPERATIONS, query=query)
    assert [text for text in made if not text.endswith(" admitted as province?")] == []


def test_a_word_with_several_common_senses_gets_no_substitute(variants):
    assert variants("Which job creates the table?", "synonym", "similar") == []


def test_dropout_keeps_an_indefinite_article_before_a_name(variants):
    assert variants("Who is living with a Hunt?", "dropout") == []


def test_dropout_leaves_clean_spacing_and_an_opening_capital(variants):
    assert variants("The mayor lives where in Oslo?", "dropout") == ["Mayor lives where in Oslo?"]
    assert variants("Who governs Oslo specifically?", "dropout") == ["Who governs Oslo?"]


def test_a_long_question_gets_two_edits_and_a_short_one_a_single_edit(variants):
    short, long = (
        "What is the capital of Peru?",
        "What is the name of the river that flows through the capital of Peru?",
    )
    for question, edits in ((short, 1), (long, 2)):
        assert {text.count("[GAP]") for text in variants(question, "blank", blank_token="[GAP]")} == {edits}


def test_deep_words_are_drawn_more_often_than_by_the_uniform_baseline(analyse):
    parse = analyse("Who is the mayor of the capital of Peru?").parse
    options = {1: ["root"], 5: ["deep"]}
    assert (depths(parse)[1], depths(parse)[5]) == (1, 5)

    def share_of_deep(strategy):
        firsts = (
            next(choose_edits(parse, options, random.Random(seed), strategy=strategy, alpha=0.1))
            for seed in range(1500)
        )
        return Counter(map(tuple, firsts))["deep",] / 1500

    assert share_of_deep("weighted") == pytest.approx(0.137 / (0.137 + 0.054), abs=0.04)
    assert share_of_deep("uniform") == pytest.approx(0.5, abs=0.04)
    assert share_of_deep("top") == 1


def test_independent_choice_edits_more_words_at_a_higher_alpha(variants):
    question = "What is the name of the river that flows through the capital of Peru?"
    low, high = (variants(question, "blank", word_choice="independent", alpha=alpha) for alpha in (0.05, 0.5))
    assert np.mean([text.count("<BLANK>") for text in low]) < np.mean([text.count("<BLANK>") for text in high])


def test_a_synonym_is_inflected_and_cased_like_the_original_and_corrects_the_article(variants, write):
    lexicon = str(
        write(
            "mine.csv",
            "Word,POS,Synonyms\nwrite,verb,pen\nfound,verb,set up\ncar,noun,automobile\ncompany,noun,enterprise\n",
        )
    )
    assert variants("Who wrote Emma?", "synonym", synonyms=lexicon) == ["Who penned Emma?"]
    assert variants("Who founded Acme?", "synonym", synonyms=lexicon) == ["Who set up Acme?"]
    assert variants("Is Herbie a car?", "synonym", synonyms=lexicon) == ["Is Herbie an automobile?"]
    assert variants("Companies buy what in Oslo?", "synonym", synonyms=lexicon) == ["Enterprises buy what in Oslo?"]


def test_a_broken_lexicon_gets_its_row(variants, write):
    with pytest.raises(InputError, match=r"mine\.csv, row 2: a row needs"):
        variants("Who wrote Emma?", "synonym", synonyms=str(write("mine.csv", "word,pos,synonyms\ncar,thing,auto\n")))


@pytest.mark.parametrize("suffix", [".txt", ".bin"])
def test_similar_skips_opposites_variants_foreign_words_names_and_other_parts_of_speech(variants, tmp_path, suffix):
    words = ["programs", "programmes", "plans", "programas", "Apollo", "arrange", "program", "sons", "daughters"]
    rows = {
        word: np.array([1, index / 100, 0] if index < 7 else [0, index / 100, 1], "<f4")
        for index, word in enumerate(words)
    }
    lines = [
        f"{word} ".encode() + (row.tobytes() if suffix == ".bin" else " ".join(map(str, row)).encode())
        for word, row in rows.items()
    ]
    (path := tmp_path / f"vectors{suffix}").write_bytes(b"\n".join([b"9 3", *lines, b""]))
    assert variants("Which programs are in Paris?", "similar", vectors=str(path)) == ["Which plans are in Paris?"]
    assert variants("Which sons are in Paris?", "similar", vectors=str(path)) == []


def test_similar_works_on_the_default_pipelines_vectors(variants):
    assert "Which nation is Lima in?" in variants("Which country is Lima in?", "similar")


@pytest.mark.parametrize("question", ["富士山はどこ？", "???", "", " ", "the " * 1000])
def test_a_question_with_nothing_to_edit_gets_no_variant(variants, question):
    assert variants(question, *OPERATIONS) == []


WORDS = ["What", "is", "the", "a", "famous", "movie", "of", "in", "France", "also", "didn't", "é", "12.5", "<A>"]
texts = st.lists(
    st.tuples(st.sampled_from(WORDS), st.sampled_from([" ", " ", " ", "  ", ", ", "-", "\t", "?"])), max_size=16
)


@given(texts.map(lambda pairs: "".join(word + gap for word, gap in pairs)) | st.text(), st.integers(0, 3))
def test_for_any_text_variants_are_distinct_repeatable_and_leave_the_rest_byte_for_byte(variants, text, seed):
    state = random.getstate()
    made = variants(text, *OPERATIONS, seed=seed)
    assert random.getstate() == state
    assert len({text, *made}) == len(made) + 1
    assert variants(text, *OPERATIONS, seed=seed) == made
    for blanked in variants(text, "blank", blank_token="§", query="ask {}"):
        assert re.fullmatch("[A-Za-z]+".join(map(re.escape, blanked.split("§"))), text)
    for dropped in variants(text, "dropout", query="ask {}"):
        assert dropped.count("  ") <= text.count("  ")
        assert dropped.count(" ?") <= text.count(" ?")
