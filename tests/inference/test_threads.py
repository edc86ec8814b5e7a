import multiprocessing
import threading
import time

import pytest

from answertype.inference.backends.threads import run_each


@pytest.mark.parametrize("threads", [1, 3])
def test_every_batch_is_run_once_and_finished_on_return(threads):
    done = []
    run_each(lambda batch: time.sleep(0.001 * (batch % 3)) or done.append(batch), range(50), threads=threads)
    assert sorted(done) == list(range(50))


@pytest.mark.parametrize("faulty", [0, 1, 2])
def test_an_error_in_any_thread_is_raised_and_stops_the_others(faulty):
    done = []

    def run(batch):
        time.sleep(0.002)
        done.append(1 / (batch - faulty))

    with pytest.raises(ZeroDivisionError):
        run_each(run, range(1000), threads=3)
    assert len(done) < 500


def test_a_forked_process_gets_threads_of_its_own():
    def meet():
        both = threading.Barrier(2, timeout=10)
        run_each(lambda _: both.wait(), range(2), threads=2)

    meet()
    child = multiprocessing.get_context("fork").Process(target=meet)
    child.start()
    child.join()
    assert child.exitcode == 0
