import socket
import subprocess
import sysconfig
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

OXIGRAPH = Path(sysconfig.get_path("scripts"), "oxigraph")


@pytest.fixture(scope="session")
def endpoint(tmp_path_factory):
    """Serve RDF files from a real Oxigraph server on loopback, and give its query URL."""

    def start(files):
        folder = tmp_path_factory.mktemp("oxigraph")
        load = [OXIGRAPH, "load", "--lenient", "--location", folder, "--file", *files]
        subprocess.run(load, check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            host, port = free.getsockname()
        serve = [OXIGRAPH, "serve-read-only", "--location", folder, "--bind", f"{host}:{port}"]
        server = servers.enter_context(subprocess.Popen(serve, stderr=subprocess.DEVNULL))
        servers.callback(server.kill)
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex((host, port)) == 0:
                    return f"http://{host}:{port}/query"
            time.sleep(0.02)
        pytest.fail("the Oxigraph server did not start")

    with ExitStack() as servers:
        yield start
