import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def start_service():
    """Run `answertype serve` on a free port, and give its address. It must not log any error."""
    processes = []

    def start(model):
        command = [sys.executable, "-c", "from answertype.cli import main; main()", "serve", model, "--port", "0"]
        processes.append(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        line = processes[-1].stderr.readline()
        assert line.startswith("Serving on http://127.0.0.1:"), line
        return line.split()[-1]

    yield start
    for process in processes:
        process.terminate()
    assert not any(process.communicate()[1] for process in processes)


@pytest.fixture(scope="module")
def service(start_service, exported):
    return start_service(exported)
