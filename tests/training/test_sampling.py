from hypothesis import given
from hypothesis import strategies as st

from answertype.training.data.sampling import EpochSampler, Pool, Question, easy_share, real_share


def alone(count, start=0):
    return [Question([row], [1]) for row in range(start, start + count)]


def epoch(sampler, number):
    sampler.set_epoch(number)
    return list(sampler)


@given(st.lists(st.integers(1, 50), max_size=300), st.integers(1, 9))
def test_an_epoch_holds_each_question_once_in_an_order_that_repeats(lengths, batch_size):
    sampler = EpochSampler([Pool(alone(len(lengths)))], lengths, batch_size=batch_size, seed=1)
    order = epoch(sampler, 3)
    epoch(sampler, 4)
    assert sorted(order) == list(range(len(lengths)))
    assert epoch(sampler, 3) == order


def test_a_batch_holds_rows_of_like_length():
    lengths = [5, 50] * 20
    order = epoch(EpochSampler([Pool(alone(40))], lengths, batch_size=4, seed=0), 0)
    assert all(len({lengths[row] for row in order[start : start + 4]}) == 1 for start in range(0, 40, 4))


def test_variants_take_turns_and_do_not_lengthen_the_epoch():
    sampler = EpochSampler(
        [Pool([Question([0, 1, 2, 4], [1, 1, 1, 0]), *alone(1, start=3)])], None, batch_size=2, seed=0
    )
    assert {tuple(sorted(epoch(sampler, number))) for number in range(30)} == {(0, 3), (1, 3), (2, 3)}


def test_easy_questions_take_turns_until_all_are_seen():
    sampler = EpochSampler([Pool(alone(5)), Pool(alone(9, start=5), 1 / 3)], None, batch_size=2, seed=0)
    epochs = [set(epoch(sampler, number)) for number in range(3)]
    assert all(len(rows) == len(sampler) == 8 and rows > set(range(5)) for rows in epochs)
    assert set.union(*epochs) == set(range(14))


def test_a_small_dataset_is_not_thinned():
    assert [easy_share(count, 0.25) for count in (0, 900, 2000, 8000)] == [1, 1, 0.5, 0.25]


def test_a_few_real_questions_are_repeated_up_to_a_third_of_an_epoch():
    assert [real_share(count, 1200) for count in (10, 200, 5000)] == [6, 3, 1]
    assert sorted(epoch(EpochSampler([Pool(alone(2), 3)], None, batch_size=2, seed=0), 1)) == [0, 0, 0, 1, 1, 1]
