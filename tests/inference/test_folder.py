import numpy as np
import pytest

from answertype.inference.folder import Manifest

# As release 0.1.0 wrote it. Never edit this: users hold such files.
VERSION_1 = {
    "format_version": 1,
    "members": ["."],
    "max_length": 128,
    "metric": "ndcg",
    "calibration": {"class_scale": 0.5, "set_scale": 0.6, "member_scale": 0.04, "type_scale": 0.9, "type_shift": -0.1},
    "types": ["dbo:City", "dbo:Place"],
    "type_sets": [["dbo:City"], ["dbo:Place"]],
    "type_lists": [],
    "hierarchy": {"dbo:Place": "owl:Thing", "dbo:City": "dbo:Place"},
}


def test_a_manifest_of_format_version_1_opens_whole(write):
    manifest = Manifest.load(write("answertype.json", VERSION_1).parent)
    assert manifest.decoder.labels.names[4:] == [
        "category:resource",
        "dbo:City",
        "dbo:Place",
        "set:dbo:City",
        "set:dbo:Place",
    ]
    (prediction,) = manifest.decoder.decode(np.array([[0, 0, 0, 0, 2 * np.log(4), 0, 0, 5, 0]]), ["Where?"], [False])
    assert (prediction.best, prediction.category_score, manifest.max_length) == ("dbo:City", 0.5, 128)


@pytest.mark.parametrize("content", ["[" * 100_000, "9" * 5000], ids=["deep", "huge"])
def test_a_manifest_that_json_cannot_hold_gets_one_line(cli, write, content):
    assert (
        "nested too deeply or has a huge number"
        in cli("predict", write("m/answertype.json", content).parent, "Who?").error
    )
