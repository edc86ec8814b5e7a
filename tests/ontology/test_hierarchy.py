import pytest

from answertype import InputError
from answertype.ontology.gain import lenient_gains
from answertype.ontology.hierarchy import Hierarchy

TREE = Hierarchy({"agent": "thing", "person": "agent", "writer": "person", "poet": "writer", "band": "agent"})


def test_most_specific_drops_ancestors_and_unknown_types():
    assert TREE.most_specific(["agent", "writer", "band", "location"]) == ("band", "writer")


def test_gain_falls_with_distance_and_is_nothing_off_the_path():
    assert lenient_gains(["writer"], TREE) == {"writer": 1, "person": 0.75, "poet": 0.75, "agent": 0.5}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Type\tParent\na\tb\nb\ta\n", "has a cycle: a > b > a"),
        ("Type\tParent\na\tb\na\tc\n", "row 3: a has two parents"),
        ("Type\tDepth\na\t1\n", "row 2: a hierarchy needs"),
        ("", "has no types"),
    ],
)
def test_a_broken_hierarchy_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        Hierarchy.from_file(write("types.tsv", content))
