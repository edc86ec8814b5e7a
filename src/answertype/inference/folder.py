"""The model folder: a stock transformers checkpoint, and `answertype.json` beside it."""

import shutil
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from answertype.errors import InputError
from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.label_space import LabelSpace
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.type_table import TypeTable
from answertype.storage.digests import file_digest
from answertype.storage.files import check_new_folder, read_json, staged_files, write_json
from answertype.storage.hub_access import explaining_hub_errors, is_hub_id

MANIFEST = "answertype.json"
FORMAT_VERSION = 1

NGRAMS_FILE = "ngrams.safetensors"
WEIGHTS_FILE = "model.safetensors"
ONNX_FILE = "model.onnx"
CONFIG_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")
MEMBER_FILES = (*CONFIG_FILES, WEIGHTS_FILE, ONNX_FILE, NGRAMS_FILE)
CARD = "README.md"
RUN_FILE = "run.json"
SCORES_FILE = "scores.json"
REPORT_FILE = "report.html"
PREDICTIONS_FILE = "test_predictions.json"

# The field of `Calibration` for each stored key.
_CALIBRATION_FIELDS = {name.replace("type_evidence", "member"): name for name in asdict(Calibration())}

Weights = tuple[tuple[float, ...], ...]


class Exit(NamedTuple):
    """The weights of a cascade's first members, and the confidence at which a question leaves after them."""

    threshold: float
    weights: Weights


@dataclass(frozen=True)
class Manifest:
    """All that prediction needs beyond the members' own files.

    `members` are their paths inside the folder. A blend has `weights`: for each member, one for each head.
    A cascade also has `exits`, one after each member but the last.
    """

    decoder: Decoder
    max_length: int
    members: tuple[str, ...] = (".",)
    weights: Weights = ()
    exits: tuple[Exit, ...] = ()

    def __post_init__(self) -> None:
        if any(Path(place).name != place.removeprefix(".") for place in self.members):
            raise InputError("a member must be the folder itself, or one of its subfolders")
        if [len(row) for row in self.weights] != [3] * len(self.members) and (self.weights or len(self.members) != 1):
            raise InputError("each member of a blend must have three weights")
        shapes = [list(map(len, each.weights)) for each in self.exits]
        if shapes and shapes != [[3] * size for size in range(1, len(self.members))]:
            raise InputError(
                "a cascade must have an exit after each member but the last, with three weights for each so far"
            )

    def save(self, folder: Path) -> None:
        labels = self.decoder.labels
        content = {
            "format_version": FORMAT_VERSION,
            "members": self.members,
            "weights": self.weights,
            "exits": [each._asdict() for each in self.exits],
            "max_length": self.max_length,
            "metric": self.decoder.metric,
            "calibration": {key: getattr(self.decoder.calibration, name) for key, name in _CALIBRATION_FIELDS.items()},
            "types": labels.types,
            "type_sets": labels.type_sets,
            "type_lists": labels.type_lists,
            "hierarchy": labels.hierarchy.parents if labels.hierarchy else None,
            "class_names": labels.hierarchy.to_dict() if labels.hierarchy else {},
            "type_table": labels.table and asdict(labels.table),
        }
        write_json(folder / MANIFEST, content)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / MANIFEST
        if not path.is_file():
            raise InputError(f"{folder}: this is not an answertype model, as it has no {MANIFEST}; train one first")
        content = read_json(path)
        try:
            if content["format_version"] > FORMAT_VERSION:
                raise InputError(
                    f"the model has format version {content['format_version']}, and this release reads up to "
                    f"{FORMAT_VERSION}; upgrade answertype"
                )
            weights = tuple(map(tuple, content.get("weights", ())))
            exits = tuple(
                Exit(float(each["threshold"]), tuple(map(tuple, each["weights"]))) for each in content.get("exits", ())
            )
            return cls(_decoder(content), content["max_length"], tuple(content["members"]), weights, exits)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path}: the file is damaged, at {error}") from error


class SavedModel:
    """The files that a predictor was loaded from, as they were then."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._folder, self._manifest = folder.absolute(), manifest
        self._stamps = self._read_stamps()

    def copy_to(self, folder: Path) -> None:
        check_new_folder(folder)
        if self._read_stamps() != self._stamps:
            raise InputError(f"{self._folder}: the model's files have changed since it was loaded; load it again")
        with staged_files(folder) as draft:
            for path in filter(Path.is_file, [*model_files(self._folder), self._folder / CARD]):
                (copy := draft / path.relative_to(self._folder)).parent.mkdir(exist_ok=True)
                shutil.copyfile(path, copy)
            self._manifest.save(draft)

    def _read_stamps(self) -> dict[Path, int]:
        members = (path for place in self._manifest.members for path in member_files(self._folder / place))
        return {path: path.stat().st_mtime_ns for path in (self._folder / MANIFEST, *members) if path.is_file()}


def member_folders(count: int) -> tuple[str, ...]:
    """Return the members' paths inside a model folder. A single member is the folder itself."""
    return tuple(f"member-{number}" for number in range(1, count + 1)) if count > 1 else (".",)


def member_files(place: Path) -> list[Path]:
    """List the files of the member in a folder. Its weights tell which kind it is."""
    kinds = {NGRAMS_FILE: (), WEIGHTS_FILE: CONFIG_FILES, ONNX_FILE: CONFIG_FILES}
    names = next(((*others, weights) for weights, others in kinds.items() if (place / weights).is_file()), ())
    return [place / name for name in names if (place / name).is_file()]


def model_files(folder: Path) -> list[Path]:
    """List the files of a model folder that training or exporting wrote. Any others are the user's."""
    places = [folder, *(path for path in folder.glob("member-[0-9]*") if path.is_dir())]
    members = [path for place in places for path in member_files(place)]
    results = (
        [] if any(path.name == ONNX_FILE for path in members) else [RUN_FILE, SCORES_FILE, *_optional_results(folder)]
    )
    return [*filter(Path.is_file, (folder / name for name in (MANIFEST, *results))), *members]


def result_checksums(folder: Path) -> dict[str, str]:
    """Return the SHA-256 of the report and the test predictions. Users give their own outputs these names too."""
    return {name: file_digest(folder / name) for name in (REPORT_FILE, PREDICTIONS_FILE) if (folder / name).is_file()}


def _optional_results(folder: Path) -> list[str]:
    with suppress(FileNotFoundError, InputError, KeyError, TypeError):  # Without a run's record, neither is ours.
        run = read_json(folder / RUN_FILE)
        if "results_sha256" in run:
            return [name for name, each in result_checksums(folder).items() if run["results_sha256"].get(name) == each]
        # Release 0.3.0 recorded no checksums.
        return [REPORT_FILE] * bool(read_json(folder / SCORES_FILE)) + [PREDICTIONS_FILE] * bool(run["rows"]["test"])
    return []


def _decoder(content: dict[str, Any]) -> Decoder:
    hierarchy = Hierarchy.from_dict(content["hierarchy"], content.get("class_names")) if content["hierarchy"] else None
    type_sets, type_lists = (tuple(map(tuple, content[name])) for name in ("type_sets", "type_lists"))
    table = TypeTable(**content["type_table"]) if content.get("type_table") else None
    labels = LabelSpace(tuple(content["types"]), type_sets, hierarchy, type_lists, table)
    calibration = {_CALIBRATION_FIELDS[key]: value for key, value in content["calibration"].items()}
    return Decoder(labels, content["metric"], Calibration(**calibration))


def find_model(model: str | Path, *, revision: str | None = None, token: str | bool | None = None) -> Path:
    """Return the local folder of a path or a Hub id."""
    path = Path(model)
    if path.is_dir():
        return path
    if path.exists():
        raise InputError(f"{model}: a model is a folder, and this is a file")
    if not is_hub_id(model):
        raise InputError(f"{model}: no such model folder; a Hub id has the form owner/name")
    return _download(str(model), revision=revision, token=token)


def _download(repo_id: str, *, revision: str | None, token: str | bool | None) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download

    with explaining_hub_errors(repo_id):
        # The small file comes first, so that no weights are downloaded from a repo of another kind or a newer format.
        Manifest.load(Path(hf_hub_download(repo_id, MANIFEST, revision=revision, token=token)).parent)
        return Path(snapshot_download(repo_id, revision=revision, token=token))
