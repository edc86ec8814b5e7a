import json
from io import StringIO
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from answertype.storage.formats.json_values import read_values

scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=8)


@given(
    rows=st.lists(st.dictionaries(st.text(), values, max_size=3) | st.text()),
    chunk=st.integers(1, 40),
    indent=st.sampled_from([None, 1]),
)
def test_an_array_reads_the_same_wherever_its_chunks_end(rows, chunk, indent):
    with patch("answertype.storage.formats.json_values._CHUNK", chunk):
        assert list(read_values(StringIO(json.dumps(rows, indent=indent)), "a")) == list(enumerate(rows, 1))


def test_an_array_on_one_line_is_not_read_whole():
    text = StringIO(json.dumps([{"question": "Who?"}] * 100_000))
    assert next(read_values(text, "a")) == (1, {"question": "Who?"})
    assert text.tell() < len(text.getvalue()) / 10


def test_an_empty_cell_of_pandas_is_null():
    assert list(read_values(StringIO('\n{"question": NaN}'), "a")) == [(2, {"question": None})]
