import pytest

from answertype.inference.label_space import LabelSpace
from answertype.questions.dataset import Splits, load_splits
from answertype.questions.location import locate
from answertype.training.arguments import parse_arguments
from answertype.training.data.examples import draw_weights, gather_wordings
from answertype.training.data.task import Task
from answertype.training.encoder.trainer import build_trainer


def boolean(question, **more):
    return {"question": question, "category": "boolean", "type": ["boolean"], **more}


def gathered(splits, *flags):
    task = Task(splits, LabelSpace((), (), None), "mrr", None)
    return gather_wordings(task, parse_arguments(list(map(str, flags))))


def texts(wordings):
    return [[row["question"] for row in group] for group in wordings]


def test_a_variant_that_stands_in_a_held_out_split_is_dropped(write, caplog):
    recipe = write("mine.yaml", "operations: [noun_root]\ndrop_modifiers: all\ncasual_share: 0\n")
    train = [boolean("Is Aida a famous opera?"), boolean("Is Emma a famous novel?")]
    with caplog.at_level("INFO", "answertype"):
        wordings = gathered(Splits(train, [boolean("is aida an OPERA")], [], []), "--recipe", recipe)
    assert texts(wordings) == [["Is Aida a famous opera?"], ["Is Emma a famous novel?", "Is Emma a novel?"]]
    assert "The leak guard dropped 1 variant also" in caplog.text


def test_the_variants_of_an_augmented_file_follow_their_source(write, tmp_path):
    steps = ("original", "alias", "blank")
    write("train.json", [boolean(f"Is {n} {step}?", source_id=n, operation=step) for n in range(50) for step in steps])
    write("test.json", [boolean("Is 0 original?"), boolean("Is 1 alias?")])
    splits = load_splits(locate(str(tmp_path)), seed=0)
    groups = {group[0]["source_id"]: len(group) for group in gathered(splits, "--casual_share", 0)}
    assert {row["operation"] for row in splits.validation} == {"original"}
    assert groups == {
        n: 2 if n == 1 else 3 for n in set(range(1, 50)) - {row["source_id"] for row in splits.validation}
    }
    assert len(splits.variants) == sum(groups.values()) - len(groups)


def test_a_blank_becomes_the_mask_token_and_variants_do_not_lengthen_an_epoch(quick_flags, tmp_path):
    run = parse_arguments([*quick_flags, "--output_dir", str(tmp_path), "--per_device_train_batch_size", "1"])
    wordings = [[boolean("Is it the one?"), boolean("Is it <BLANK> one?")]]
    trainer = build_trainer(run, wordings, wordings[0], LabelSpace((), (), None), "mrr")
    assert trainer.train_dataset[1]["input_ids"][3] == trainer.processing_class.mask_token_id
    assert len(trainer.get_train_dataloader()) == 1


def test_casual_copies_get_their_share_of_the_draws_and_pass_the_leak_guard():
    train = [boolean("Where is Rome?")] * 200
    wordings = gathered(Splits(train, [boolean("Tell me where is Rome")], [], []))
    copies = {text.lower().rstrip("?.") for group in texts(wordings) for text in group}
    assert {"where is rome", "find out where is rome", "whree is rome"} <= copies
    assert "tell me where is rome" not in copies
    assert draw_weights(max(wordings, key=len), 0.3) == pytest.approx([0.7, 0.1, 0.1, 0.1])


def test_oversampling_makes_each_variant_a_question_of_its_own():
    splits = Splits([boolean("Is Emma a famous novel?")], [], [], [])
    flags = ["--operations", "noun_root", "--drop_modifiers", "all", "--casual_share", 0, "--oversample"]
    wordings = gathered(splits, *flags)
    assert texts(wordings) == [["Is Emma a famous novel?"], ["Is Emma a novel?"]]


def test_the_papers_type_model_sees_only_resources_and_their_first_type():
    train = [boolean("Is it?"), {"question": "Who is it?", "category": "resource", "type": ["human", "omnivore"]}]
    wordings = gathered(Splits(train, [], [], []), "--recipe", "paper-type")
    assert {tuple(row["type"]) for group in wordings for row in group} == {("human",)}


def test_casual_copies_of_a_variant_with_a_new_query_have_its_own_label():
    source = boolean("Are there any moons?", source_id=1, operation="original")
    count = source | {"question": "How many moons?", "category": "literal", "type": ["number"], "operation": "form"}
    wordings = gathered(Splits([source], [], [], variants=[count]), "--casual_share", 0.5)
    assert [{row["category"] for row in group} for group in wordings] == [{"boolean"}, {"literal"}]
