"""Time and memory from `pole` to a model, and from ten times its triples. Run it on idle cores."""

import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from answertype.cli.display import print_table
from benchmarks.harness import ANSWERTYPE, benchmark_parser, measure

INSTANCES = "http://example.org/pole/id/"
LOAD = "import sys; from answertype.graph.access import open_graph\nwith open_graph(sys.argv[1:]): pass"


def write_copies(source: Path, copies: int, target: Path) -> None:
    """Write a graph several times over, with new IRIs for the instances of each copy."""
    text = gzip.decompress(source.read_bytes()).decode()
    with target.open("w") as file:
        file.writelines(text.replace(INSTANCES, f"{INSTANCES}{copy}-") for copy in range(copies))


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--copies", nargs="+", type=int, default=[1, 10])
    parser.add_argument("--no_training", action="store_true")
    arguments, rows = parser.parse_args(), []
    for copies in arguments.copies:
        with TemporaryDirectory() as folder:
            graph, cache = Path(folder, "graph.nt"), {"ANSWERTYPE_CACHE": folder}
            write_copies(arguments.data / "graphs" / "pole" / "graph.nt.gz", copies, graph)
            commands = {"load": (sys.executable, "-c", LOAD, graph)}
            if not arguments.no_training:
                output = Path(folder, "model")
                commands["train"] = (*ANSWERTYPE, "train", "--recipe", "fast", "--graph", graph, "--output_dir", output)
            for step, command in commands.items():
                cost = measure(*command, env=cache, quiet=True)
                rows.append([copies, step, cost.seconds, cost.gigabytes])
    print_table(["copies", "step", "seconds", "GB"], rows)


if __name__ == "__main__":
    main()
