"""Pushing a model, an augmented dataset or a metric module to the Hub, in one commit."""

from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import CommitOperationAdd, HfApi
from huggingface_hub.utils import validate_repo_id

from answertype.errors import InputError, ServiceError, first_line
from answertype.hub.markdown import CARD, addressed_to
from answertype.hub_errors import explaining_hub_errors
from answertype.inference.folder import MANIFEST, MEMBER_FILES, SCORES_FILE, Manifest
from answertype.metrics import MODULES
from answertype.questions.layout import AUGMENTATION_FILE, ENTITIES_FILE, HIERARCHY_FILE, PLOT_FILE, config_folders

_CONFIG_FILES = ("train.parquet", "validation.parquet", "test.parquet", HIERARCHY_FILE, PLOT_FILE, AUGMENTATION_FILE)


@dataclass(frozen=True)
class Upload:
    """What a push sends: files by their place in the repo, and the card. Only files that we know are among them."""

    repo_id: str
    repo_type: str
    files: dict[str, Path]
    card: str


def plan_upload(folder: Path, repo_id: str) -> Upload:
    with explaining_hub_errors(repo_id):
        validate_repo_id(repo_id)
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    if (folder / MANIFEST).is_file():
        # The test predictions hold the user's questions, and the run's log is of no use to others: both stay here.
        members = Manifest.load(folder).members
        paths = [
            folder / MANIFEST,
            folder / SCORES_FILE,
            *(folder / member / name for member in members for name in MEMBER_FILES),
        ]
        repo_type, files = "model", _existing(paths, folder)
    elif configs := config_folders(folder):
        paths = [folder / ENTITIES_FILE, *(config / name for config in configs for name in _CONFIG_FILES)]
        repo_type, files = "dataset", _existing(paths, folder)
    elif scripts := [folder / f"{name}.py" for name in MODULES if (folder / f"{name}.py").is_file()]:
        # `evaluate.load` looks in a Space for the script that has the Space's name.
        repo_type, files = "space", {f"{repo_id.rpartition('/')[2]}.py": scripts[0]}
    else:
        raise InputError(f"{folder}: this is no answertype model, augmented dataset or metric module")
    return Upload(repo_id, repo_type, files, addressed_to((folder / CARD).read_text(encoding="utf-8"), repo_id))


def _existing(paths: list[Path], folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}


def full_repo_id(repo_id: str, *, token: str | None = None) -> str:
    """Check that there is a valid token, and put its user before an id without a namespace."""
    with explaining_hub_errors(repo_id):
        validate_repo_id(repo_id)
        user = HfApi().whoami(token=token or True)["name"]
    return repo_id if "/" in repo_id else f"{user}/{repo_id}"


def push(upload: Upload, *, private: bool = False, token: str | None = None, revision: str | None = None) -> str:
    """Create the repo if need be, commit, and give the repo's address."""
    api = HfApi(token=token or True)
    contents: dict[str, Path | bytes] = {**upload.files, CARD: upload.card.encode()}
    with explaining_hub_errors(upload.repo_id):
        sdk = "static" if upload.repo_type == "space" else None
        url = api.create_repo(
            upload.repo_id, repo_type=upload.repo_type, private=private or None, exist_ok=True, space_sdk=sdk
        )
        if private and not api.repo_info(upload.repo_id, repo_type=upload.repo_type).private:
            raise InputError(f"{upload.repo_id}: the repo exists and is public; nothing was sent")
        try:
            api.create_commit(
                upload.repo_id,
                [CommitOperationAdd(name, content) for name, content in contents.items()],
                commit_message="Upload with answertype",
                repo_type=upload.repo_type,
                revision=revision,
            )
        except (RuntimeError, ValueError) as error:  # How the client reports a refused large file or card.
            raise ServiceError(f"{upload.repo_id}: the Hub refused the upload ({first_line(error)})") from error
    return str(url)
