"""Defaults for the device, the precision and the CPU threads."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from answertype.inference.backends.checkpoint import Hardware
from answertype.inference.backends.gpu import torch_has_gpu
from answertype.settings import usable_cores


def hardware_defaults(*, use_cpu: bool, precision_chosen: bool) -> dict[str, bool]:
    """Choose the device, and bf16 only where the hardware has it: emulated, it is slower than fp32."""
    on_cpu = use_cpu or not torch.accelerator.is_available()
    if on_cpu:
        capabilities = torch.cpu.get_capabilities()
        has_bf16 = bool(capabilities.get("avx512_bf16") or capabilities.get("amx_bf16"))
    else:
        has_bf16 = torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)
    # Without `use_cpu`, several processes on a CPU would be unrelated trainings that write one folder.
    return {"use_cpu": on_cpu, "bf16": has_bf16 and not precision_chosen}


def prediction_hardware(device: torch.device) -> Hardware:
    """Predict as users will. Without a GPU, an unnamed device selects ONNX Runtime, which is faster than torch."""
    return Hardware(str(device) if device.type != "cpu" or torch_has_gpu() else None, torch.get_num_threads())


@contextmanager
def cpu_threads(threads: int | None) -> Iterator[None]:
    """Share the cores among the processes. The launchers set OMP_NUM_THREADS=1, which would leave most of them idle."""
    launched = "ACCELERATE_MIXED_PRECISION" in os.environ or "LOCAL_WORLD_SIZE" in os.environ
    if threads is None and launched and os.environ.get("OMP_NUM_THREADS") == "1":
        cores = min(usable_cores(), torch.cpu.get_capabilities()["num_physical_cores"])
        threads = max(1, cores // int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
    before = torch.get_num_threads()
    torch.set_num_threads(threads or before)
    try:
        yield
    finally:
        torch.set_num_threads(before)
