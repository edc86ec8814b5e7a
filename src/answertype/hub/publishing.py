"""Pushing a model, an augmented dataset or a metric module to the Hub, in one commit."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, ModelCard, RepoFile
from huggingface_hub.utils import validate_repo_id
from huggingface_hub.utils.sha import git_hash

from answertype.errors import InputError, ServiceError, first_line, named_few
from answertype.hub.contents import (
    check_columns,
    describe_dataset,
    describe_model,
    published_dataset_files,
    published_model_files,
)
from answertype.hub.markdown import addressed_to, front_matter
from answertype.hub.metadata import check_card
from answertype.hub.metric_space import space_files
from answertype.inference.folder import CARD, CONFIG_FILES, MANIFEST, MEMBER_FILES, SCORES_FILE, WEIGHTS_FILE
from answertype.metrics import MODULES
from answertype.questions.layout import config_folders
from answertype.storage.hub_access import explaining_hub_errors

logger = logging.getLogger(__name__)

# A file in a repo is ours if its last commit has this title, so the title must never change.
_COMMIT_TITLE = "Upload with answertype"
_HUB_COMMIT_TITLE = "initial commit"  # The Hub may start a new repo with an empty card.


@dataclass(frozen=True)
class Upload:
    """What a push sends: files by their path in the repo, and the card. `notes` say what data the files hold."""

    repo_id: str
    repo_type: str
    files: Mapping[str, Path | bytes]
    card: str
    notes: list[str]

    @property
    def contents(self) -> dict[str, Path | bytes]:
        return {**self.files, CARD: self.card.encode()}


def prepare_upload(folder: Path, repo_id: str, *, keep_columns: Collection[str] = ()) -> Upload:
    """Choose the files and check them, without a token or a network."""
    with explaining_hub_errors(repo_id):
        validate_repo_id(repo_id)
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    files: Mapping[str, Path | bytes]
    if (folder / MANIFEST).is_file():
        repo_type, files, notes = "model", published_model_files(folder), describe_model(folder)
    elif configs := config_folders(folder):
        for config in configs:
            check_columns(config, keep_columns)
        repo_type, files, notes = "dataset", published_dataset_files(folder, configs), describe_dataset(folder, configs)
    elif scripts := [folder / f"{name}.py" for name in MODULES if (folder / f"{name}.py").is_file()]:
        repo_type, files, notes = "space", space_files(scripts[0], repo_id.rpartition("/")[2]), []
    else:
        raise InputError(f"{folder}: this is not an answertype model, augmented dataset or metric module")
    card = addressed_to((folder / CARD).read_text(encoding="utf-8"), repo_id)
    check_card(card, folder / CARD)
    return Upload(repo_id, repo_type, files, card, notes)


def full_repo_id(repo_id: str, *, token: str | None = None) -> str:
    """Check that there is a valid token, and put its user before an id without a namespace."""
    with explaining_hub_errors(repo_id):
        validate_repo_id(repo_id)
        user = HfApi().whoami(token=token or True)["name"]
    return repo_id if "/" in repo_id else f"{user}/{repo_id}"


def check_model_push(
    repo_id: str, metadata: dict[str, Any], *, private: bool, token: str | None, revision: str | None
) -> None:
    """Check before training that the push can succeed. Nothing is created on the Hub."""
    api = HfApi(token=token or True)
    with explaining_hub_errors(repo_id):
        try:
            ModelCard(front_matter(metadata)).validate()
        except ValueError as error:
            raise InputError(f"{repo_id}: the Hub would refuse the model's card ({first_line(error)})") from error
        if api.repo_exists(repo_id):
            _, remote = _read_repo(api, repo_id, "model", private=private, revision=revision)
            names = {CARD, MANIFEST, SCORES_FILE, WEIGHTS_FILE, *CONFIG_FILES}
            advice = "choose another --hub_model_id, or train first and then run answertype push --overwrite"
            _refuse_replacing([file for file in remote if file.path in names], repo_id, advice)


def push(
    upload: Upload,
    *,
    private: bool = False,
    overwrite: bool = False,
    token: str | None = None,
    revision: str | None = None,
) -> str:
    """Create the repo if needed, commit, and return the repo's URL. The commit removes our stale files."""
    api, repo_id, repo_type, contents = HfApi(token=token or True), upload.repo_id, upload.repo_type, upload.contents
    with explaining_hub_errors(repo_id):
        sdk = "static" if repo_type == "space" else None
        url = api.create_repo(repo_id, repo_type=repo_type, private=private or None, exist_ok=True, space_sdk=sdk)
        parent, remote = _read_repo(api, repo_id, repo_type, private=private, revision=revision)
        if not overwrite:
            changed = [file for file in remote if file.path in contents and not _holds(file, contents[file.path])]
            _refuse_replacing(changed, repo_id, "to replace them, pass --overwrite")
        for note in upload.notes:
            logger.info("%s", note)
        stale = _stale_files([file for file in remote if file.path not in contents])
        try:
            api.create_commit(
                repo_id,
                [*(CommitOperationAdd(*each) for each in contents.items()), *map(CommitOperationDelete, stale)],
                commit_message=_COMMIT_TITLE,
                repo_type=repo_type,
                revision=revision,
                parent_commit=parent,
            )
        except (RuntimeError, ValueError) as error:  # How the client reports a refused large file or card.
            cause = " ".join(str(error).splitlines()[:2])
            raise ServiceError(f"{repo_id}: the Hub refused the upload ({cause})") from error
    return str(url)


def _read_repo(
    api: HfApi, repo_id: str, repo_type: str, *, private: bool, revision: str | None
) -> tuple[str | None, list[RepoFile]]:
    """Return a repo's last commit and its files."""
    info = api.repo_info(repo_id, repo_type=repo_type, revision=revision)
    if private and not info.private:
        raise InputError(f"{repo_id}: the repo exists and is public; nothing was sent")
    tree = api.list_repo_tree(repo_id, repo_type=repo_type, revision=info.sha, recursive=True, expand=True)
    return info.sha, [entry for entry in tree if isinstance(entry, RepoFile)]


def _is_ours(file: RepoFile) -> bool:
    title = file.last_commit and file.last_commit.title
    # The Hub itself adds to .gitattributes within a commit of ours.
    return (title == _COMMIT_TITLE and file.path != ".gitattributes") or (title, file.path) == (_HUB_COMMIT_TITLE, CARD)


def _holds(file: RepoFile, content: Path | bytes) -> bool:
    """Recognise a card that the user edited on the Hub and then copied into the folder."""
    return isinstance(content, bytes) and git_hash(content) == file.blob_id


def _refuse_replacing(files: list[RepoFile], repo_id: str, advice: str) -> None:
    if theirs := [file.path for file in files if not _is_ours(file)]:
        raise InputError(
            f"{repo_id}: these files in the repo were last changed outside answertype: {named_few(theirs)}; {advice}"
        )


def _stale_files(unsent: list[RepoFile]) -> list[str]:
    """Pick our own files among those that this push does not send."""
    if stale := [file.path for file in unsent if _is_ours(file)]:
        logger.info("Removing files of an earlier push: %s", named_few(stale))
    if theirs := [file.path for file in unsent if file.path in MEMBER_FILES and not _is_ours(file)]:
        logger.warning("These files of yours stay, and may be loaded in place of the new model: %s", named_few(theirs))
    return stale
