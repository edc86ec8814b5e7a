import json

import pytest

import answertype
from answertype import Predictor, Reranker, sparql_constraint
from answertype.graph.access import open_graph
from answertype.questions.dataset import load_splits
from answertype.questions.location import locate
from answertype.questions.record import is_generated
from answertype.training.arguments import parse_arguments
from answertype.training.data.task import load_task

GRAPH = """@prefix ex: <http://example.org/plant#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
ex:C002 rdfs:label "pump" ; rdfs:subClassOf ex:Machine . ex:weight rdfs:range xsd:float .
""" + "".join(
    f'ex:p{n} a ex:C002 ; rdfs:label "P-{n}" ; ex:feeds ex:t{n // 2} ; ex:weight "{n}.5" .'
    f' ex:t{n} a ex:Tank ; rdfs:label "T-{n}" .'
    for n in range(12)
)


def read(folder, name):
    return json.loads((folder / name).read_text())


@pytest.fixture(scope="module")
def plant(tmp_path_factory):
    (path := tmp_path_factory.mktemp("plant") / "plant.ttl").write_text(GRAPH)
    answertype.train(graph=path, samples=1000, blend="ngrams", output_dir=path.with_name("model"))
    return path.parent


def test_a_graph_alone_gives_a_model_that_shows_labels_and_keeps_identifiers(cli, plant):
    questions = [
        "Can you list the pumps that feed T-1?",
        "How heavy is P-3?",
        "Does P-3 feed T-1?",
        "What does P-3 feed?",
    ]
    rows = cli("predict", plant / "model", *questions, "--json").rows
    assert [row["best"] for row in rows] == ["ex:C002", "number", "boolean", "ex:Tank"]
    assert (rows[0]["best_label"], rows[0]["best_iri"]) == ("pump", "http://example.org/plant#C002")
    assert "-> pump " in cli("predict", plant / "model", questions[0]).out


def test_scores_on_generated_questions_say_so(plant):
    assert list(read(plant / "model", "scores.json")) == ["generated"]
    card = (plant / "model/README.md").read_text()
    assert "On 100 generated questions, which are easier than real ones, the 95% intervals are: accuracy 0." in card
    assert "model-labelled" in card
    assert str(plant) not in card + (plant / "model/run.json").read_text()


def test_constraints_and_reranking_need_no_further_argument(plant):
    predictor = Predictor.from_pretrained(plant / "model")
    with open_graph([plant / "plant.ttl"]) as graph:
        for question, kept in (("Which pumps feed T-1?", 12), ("What is the weight of P-3?", 12)):
            constraint = sparql_constraint(predictor.predict(question), min_score=0.5)
            found = graph.query(
                f"SELECT DISTINCT ?answer {{ {{ ?answer ?p ?o }} UNION {{ ?s ?p ?answer }} {constraint} }}"
            )
            assert len(found.rows) == kept
    candidates = [{"type": ["tank"]}, {"type": ["http://example.org/plant#C002"]}]
    assert Reranker(predictor).rerank("Which pumps feed T-1?", candidates)[0]["type"] == candidates[1]["type"]


def test_an_endpoint_labels_the_users_rows_and_its_password_goes_nowhere(
    cli,
    endpoint,
    plant,
    quick_flags,
    write,
    tmp_path,
):
    url = endpoint([plant / "plant.ttl"]).replace("://", "://me:s3cret@")
    rows = [
        {"question": "What supplies T-1?", "sparql": "SELECT ?x { ?x <http://example.org/plant#feeds> ?t }"},
        {"question": "Mass of P-3?", "answers": ["3.5"]},
        {"question": "Who knows?", "sparql": "DROP ALL"},
    ]
    flags = ["--graph", url, "--dataset", write("pairs.json", rows), "--samples", 200, "--max_steps", 2]
    outcome = cli("train", *quick_flags, *flags, "--output_dir", tmp_path / "m")
    assert "pairs.json: skipped 1 row where there is no label" in outcome.err
    run = read(tmp_path / "m", "run.json")
    assert (run["rows"]["train"], run["generated_rows"]) == (182, 180)
    assert not any(b"s3cret" in path.read_bytes() for path in (tmp_path / "m").iterdir())
    assert "s3cret" not in outcome.err


def test_generated_rows_never_join_real_ones_in_a_held_out_split(plant, write):
    real = [{"question": f"Is hall {n} open?", "type": "boolean"} for n in range(300)]
    flags = ["--graph", str(plant / "plant.ttl"), "--dataset", str(write("real.json", real)), "--samples", "300"]
    splits = load_task(parse_arguments(flags).settings).splits
    assert (len(splits.validation), len(splits.test), sum(map(is_generated, splits.train))) == (30, 30, 300)
    assert not any(map(is_generated, splits.held_out))
    mixed = load_splits(locate(str(write("mixed.json", splits.train))), seed=0)
    assert not any(map(is_generated, mixed.held_out))


@pytest.mark.parametrize(
    ("content", "message"), [(GRAPH + "\nex:a ex:b .", "line 5"), ("<a:a> <a:b> <a:c> .", "no classes")]
)
def test_a_bad_graph_is_refused_before_the_encoder_is_looked_for(cli, write, tmp_path, content, message):
    flags = ["--graph", write("a.ttl", content), "--model_name_or_path", "nowhere/nothing"]
    assert message in cli("train", *flags, "--output_dir", tmp_path / "m").error
