"""The SMART datasets by name, downloaded from pinned commits into the Hugging Face cache."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path

from answertype.errors import InputError, first_line
from answertype.storage.files import cache_file, staged

logger = logging.getLogger(__name__)

MIRROR_VARIABLE = "ANSWERTYPE_GITHUB_URL"

_SMART_2020 = "smart-task/smart-dataset/5274f25bd8dc340d52d7546f00b5dd7a2373f9e0"
_SMART_2021 = (
    "smart-task/smart-2021-dataset/683d737e0366e9f1312e152eef5aba1e9fec0a92/smart2021-AT_Answer_Type_Prediction"
)
_DBPEDIA_TYPES = f"{_SMART_2020}/evaluation/dbpedia/dbpedia_types.tsv"
_WIKIDATA_TYPES = (
    "smart-task/smart-dataset/eb7985deb3e0330177bc73bdde04552cd95e2cf5/datasets/Wikidata/wikidata__qid_label.csv"
)

# The GitHub path of each file of a dataset folder.
NAMED_DATASETS = {
    "smart2020-dbpedia": {
        "train.json": f"{_SMART_2020}/datasets/DBpedia/smarttask_dbpedia_train.json",
        "test.json": f"{_SMART_2020}/datasets/DBpedia/smarttask_dbpedia_test.json",
        "types.tsv": _DBPEDIA_TYPES,
    },
    "smart2020-wikidata": {
        "train.json": f"{_SMART_2020}/datasets/Wikidata/lcquad2_anstype_wikidata_train.json",
        "test.json": f"{_SMART_2020}/datasets/Wikidata/lcquad2_anstype_wikidata_test_gold.json",
        "qid_label.csv": _WIKIDATA_TYPES,
    },
    "smart2021-dbpedia": {
        "train.json": f"{_SMART_2021}/dbpedia/task1_dbpedia_train.json",
        "test.json": f"{_SMART_2021}/dbpedia/task1_dbpedia_test.json",
        "types.tsv": _DBPEDIA_TYPES,
    },
    "smart2021-wikidata": {
        "train.json": f"{_SMART_2021}/wikidata/task1_wikidata_train.json",
        "test.json": f"{_SMART_2021}/wikidata/task1_wikidata_test.json",
        "qid_label.csv": _WIKIDATA_TYPES,
    },
}


def download(name: str, sources: Mapping[str, str] | None = None) -> Path:
    """Return the folder for a dataset's name, fetching only the files that the cache lacks."""
    import httpx2

    for file, source in (sources or NAMED_DATASETS[name]).items():
        if (path := cache_file("downloads", name, file)).exists():
            continue
        url = f"{os.environ.get(MIRROR_VARIABLE, 'https://raw.githubusercontent.com')}/{source}"
        logger.info("Downloading %s", url)
        try:
            response = httpx2.get(url, follow_redirects=True, timeout=60).raise_for_status()
        except httpx2.HTTPError as error:
            raise InputError(
                f"{name}: cannot download {url} ({first_line(error)}); try again, or give --dataset a folder"
            ) from error
        with staged(path) as draft:
            draft.write_bytes(response.content)
    return path.parent
