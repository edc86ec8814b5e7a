"""Whether torch would use a GPU, found out without the seconds that importing it takes."""

import ctypes
import platform
import runpy
from importlib.util import find_spec
from pathlib import Path

_CUDA_DRIVER = "nvcuda.dll" if platform.system() == "Windows" else "libcuda.so.1"


def torch_has_gpu() -> bool:
    """Builds for AMD's and Intel's GPUs are installed on purpose, but the one for CUDA is also pip's default."""
    spec = find_spec("torch")
    if not (spec and spec.origin):
        return False
    if (platform.system(), platform.machine()) == ("Darwin", "arm64"):
        return True
    build = runpy.run_path(str(Path(spec.origin).with_name("version.py")))
    return bool(build["hip"] or build["xpu"] or (build["cuda"] and _cuda_has_device()))


def _cuda_has_device() -> bool:
    """The driver fails to start if it has no device, or if CUDA_VISIBLE_DEVICES hides them all."""
    try:
        return ctypes.CDLL(_CUDA_DRIVER).cuInit(0) == 0
    except OSError:
        return False
