import pytest

from answertype import InputError
from answertype.training.arguments import member_settings, parse_arguments, recipe_names
from answertype.training.data.task import load_task


def test_a_bare_run_trains_bert_base_cased_on_the_starter_set():
    run = parse_arguments([])
    assert run.settings.model_name_or_path.endswith("bert-base-cased")
    assert (load_task(run.settings).provenance.name, run.arguments.output_dir) == ("starter", "runs/starter")


@pytest.mark.parametrize("name", recipe_names())
def test_every_recipe_parses(name):
    run = parse_arguments(["--recipe", name])
    encoders = [member_settings(run, each) for each in run.settings.blend or [name] if each != "ngrams"]
    rates = [encoder.settings.head_learning_rate for encoder in encoders]
    # The paper has one rate for the whole model.
    assert set(rates) == {None} if name.startswith("paper") else all(rate > 0 for rate in rates)
    assert all(encoder.arguments.num_train_epochs > 1 and encoder.settings.recipe for encoder in encoders)


def test_a_flag_overrides_a_recipe_wherever_it_stands(write):
    recipe = write("mine.yaml", "learning_rate: 3e-4\nseed: 5\nmetric: mrr\n")
    run = parse_arguments(["--seed", "6", "--recipe", str(recipe)])
    assert (run.arguments.learning_rate, run.arguments.seed, run.settings.metric) == (3e-4, 6, "mrr")


@pytest.mark.parametrize(("content", "message"), [("learning_rte: 1", "learning_rte"), ("seed: [", "YAML is broken")])
def test_a_bad_recipe_is_refused_by_name(write, content, message):
    with pytest.raises(InputError, match=rf"mine\.yaml: .*{message}"):
        parse_arguments(["--recipe", str(write("mine.yaml", content))])


def test_a_member_has_its_own_recipe_under_the_flags_of_the_command_line():
    member = member_settings(parse_arguments(["--blend", "fast", "ngrams", "--seed", "7"]), "fast")
    assert (member.arguments.seed, member.arguments.num_train_epochs) == (7, 5)
    assert "MiniLM" in member.settings.model_name_or_path


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--recipe fast --blend ngrams", "put fast among them"),
        ("--casual_share 1", "under 1"),
        ("--easy_share 0", "over 0"),
        ("--trained_layers -1", "0 or more"),
    ],
)
def test_settings_that_make_no_sense_are_refused(flags, message):
    with pytest.raises(InputError, match=message):
        parse_arguments(flags.split())


def test_a_recipe_has_flags_that_apply_only_with_a_graph():
    def layers(*flags):
        return parse_arguments(["--recipe", "fast", *flags]).settings.trained_layers

    assert layers() is None
    assert layers("--graph", "starter") == 3
    assert layers("--graph", "starter", "--trained_layers", "5") == 5
