import pytest

from answertype import InputError
from answertype.training.arguments import parse_arguments, recipe_names


def test_a_bare_run_trains_bert_base_cased_on_the_starter_set():
    run = parse_arguments([])
    assert run.settings.model_name_or_path.endswith("bert-base-cased")
    assert (run.settings.dataset, run.arguments.output_dir) == ("starter", "runs/starter")


@pytest.mark.parametrize("name", recipe_names())
def test_every_recipe_parses(name):
    assert parse_arguments(["--recipe", name]).settings.head_learning_rate > 0


def test_a_flag_overrides_a_recipe_wherever_it_stands(write):
    recipe = write("mine.yaml", "learning_rate: 3e-4\nseed: 5\nmetric: mrr\n")
    run = parse_arguments(["--seed", "6", "--recipe", str(recipe)])
    assert (run.arguments.learning_rate, run.arguments.seed, run.settings.metric) == (3e-4, 6, "mrr")


@pytest.mark.parametrize(("content", "message"), [("learning_rte: 1", "learning_rte"), ("seed: [", "YAML is broken")])
def test_a_bad_recipe_is_refused_by_name(write, content, message):
    with pytest.raises(InputError, match=rf"mine\.yaml: .*{message}"):
        parse_arguments(["--recipe", str(write("mine.yaml", content))])
