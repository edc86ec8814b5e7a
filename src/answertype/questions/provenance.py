"""Whose data a dataset is, for its cards."""

from dataclasses import dataclass

from answertype.questions.layout import AUGMENTATION_FILE
from answertype.questions.location import STARTER_FOLDER, DatasetFiles
from answertype.storage.digests import file_digest
from answertype.storage.files import read_json

_SMART_2020 = (
    "The questions and labels are those of the SMART 2020 answer-type task (Mihindukulasooriya and others, ISWC 2020), "
    "from https://github.com/smart-task/smart-dataset. That repository has no licence file."
)
_SMART_2021 = (
    "The questions and labels are those of the SMART 2021 answer-type task, "
    "from https://github.com/smart-task/smart-2021-dataset, under the Apache-2.0 licence."
)
_STARTER = (
    "The questions are the starter set of answertype, under the Apache-2.0 licence. They are model-labelled: a "
    "language model wrote them and their labels. The class names are DBpedia's (CC BY-SA 3.0)."
)
_UNKNOWN = "The source and the licence of the questions were not recorded."

# A copy of SMART 2020 under any name is known by its test file.
_TEST_FILES = {
    "218e1de08487fd60bfbc30671e56610845e5bf8ce3e35be4ff6c28b4eeec06e4": "smart2020-dbpedia",
    "b6be64ee17d2e630dfaa643d01b5639b44ba2b654022034f508dcc3e79ab5a08": "smart2020-wikidata",
}


@dataclass(frozen=True)
class Provenance:
    """`license` is the Hub's identifier: `unknown` unless the source states one."""

    name: str
    credit: str
    license: str = "unknown"


def provenance(files: DatasetFiles) -> Provenance:
    if files.credit or not (folder := files.folder):
        return Provenance(files.name, files.credit or _UNKNOWN)
    if (folder / AUGMENTATION_FILE).is_file():
        return Provenance(**read_json(folder / AUGMENTATION_FILE)["provenance"])
    if folder.resolve() == STARTER_FOLDER.resolve():
        return Provenance(files.name, _STARTER, "apache-2.0")
    name = _TEST_FILES.get(file_digest(str(files.test[0])), files.name) if files.test else files.name
    if name in _TEST_FILES.values():
        return Provenance(name, _SMART_2020)
    if name in ("smart2021-dbpedia", "smart2021-wikidata"):
        return Provenance(name, _SMART_2021, "apache-2.0")
    return Provenance(name, _UNKNOWN)


def with_graph(labelled: Provenance | None, graph: str) -> Provenance:
    """Add the credit for questions that were generated from a graph."""
    credit = (
        f"answertype generated questions from the graph {graph}, whose licence was not recorded. They are "
        "model-labelled: a language model wrote the frames that give their wording and their labels."
    )
    return Provenance(labelled.name, f"{labelled.credit} Besides, {credit}") if labelled else Provenance(graph, credit)
