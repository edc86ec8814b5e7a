import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from tokenizers import ByteLevelBPETokenizer, Tokenizer

from answertype.inference.backends.tokenising import QuestionTokenizer

MAX_LENGTH = 8
PIECES = ["who ", "wrote", "?", "'s", "\n", "[SEP]", "中文", "é", " " * 70, "\u200b" * 70, "x" * 60, "is it red " * 5]


@pytest.fixture(scope="module", params=["WordPiece", "byte-level BPE"])
def folder(request, encoder, tmp_path_factory):
    if request.param == "WordPiece":
        return encoder
    tokenizer, folder = ByteLevelBPETokenizer(), tmp_path_factory.mktemp("bpe")
    tokenizer.train_from_iterator(PIECES * 2, special_tokens=["[SEP]"], show_progress=False)
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


@given(st.lists(st.sampled_from(PIECES), min_size=5, max_size=60).map("".join))
@example("who" + " " * 5000 + "wrote it")
@example("who wrote it" + " " * 5000)
@example("who is it who is".ljust(61) + "[SEP]")  # The first cut splits the last token that is kept.
def test_cutting_changes_neither_the_tokens_nor_the_truncated_flag(folder, question):
    whole = Tokenizer.from_file(str(folder / "tokenizer.json"))
    whole.enable_truncation(MAX_LENGTH)
    expected = whole.encode(question)
    assert QuestionTokenizer(folder, MAX_LENGTH)([question]) == ([expected.ids], [bool(expected.overflowing)])


@pytest.mark.parametrize("text", ["who wrote it ", "a,", "中文,"])
def test_only_the_start_of_a_long_question_is_tokenised(folder, text):
    assert len(QuestionTokenizer(folder, 128).cut(text * 10_000)) == 1024
