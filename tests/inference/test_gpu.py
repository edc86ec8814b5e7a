import ctypes
import platform
import sys
from types import SimpleNamespace

import pytest
import torch

from answertype.inference.backends.gpu import torch_has_gpu

NO_DEVICE = 100


def test_the_answer_is_that_of_the_installed_torch():
    assert torch_has_gpu() == torch.accelerator.is_available()


@pytest.mark.parametrize(
    ("build", "driver_status", "expected"),
    [
        ("", 0, False),
        ("cuda = '13.0'", 0, True),
        ("cuda = '13.0'", NO_DEVICE, False),
        ("cuda = '13.0'", None, False),
        ("hip = '7.0'", None, True),
        ("xpu = '2025'", None, True),
    ],
)
def test_a_gpu_needs_a_build_of_torch_for_it_and_cuda_a_device(write, monkeypatch, build, driver_status, expected):
    def load_driver(name):
        if driver_status is None:
            raise OSError(f"{name}: cannot open shared object file")
        return SimpleNamespace(cuInit=lambda flags: driver_status)

    write("torch/__init__.py", "raise SystemExit('torch was imported')")
    monkeypatch.syspath_prepend(write("torch/version.py", f"cuda = hip = xpu = None\n{build}").parents[1])
    monkeypatch.delitem(sys.modules, "torch")
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(ctypes, "CDLL", load_driver)
    assert torch_has_gpu() is expected
