"""`OUTPUT_DIR.partial/`: where a run works, resumes from, and drafts its model folder."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from transformers import TrainerState

from answertype.errors import InputError
from answertype.hub.user_edits import back_up_edits
from answertype.inference.folder import CARD, MANIFEST, ONNX_FILE, RUN_FILE, WEIGHTS_FILE, model_files
from answertype.storage.files import move_into_place, read_json, write_json

_FINGERPRINT = "fingerprint.json"
_CHECKPOINT = "checkpoint-[0-9]*"
_LOCK = "lock"


@dataclass(frozen=True)
class SavedStep:
    """A completely written checkpoint."""

    folder: Path
    state: TrainerState


class Workspace:
    """The working directory of a run that has not finished."""

    def __init__(self, output_dir: str, *, overwrite: bool) -> None:
        self.output = Path(output_dir).resolve()
        self.folder = self.output.with_name(f"{self.output.name}.partial")
        self.draft = self.folder / "model"
        self._overwrite = overwrite

    def check_output(self) -> None:
        """Reject a non-empty output, unless it is a model that the user asked to overwrite."""
        if not self.output.exists() or (self.output.is_dir() and not any(self.output.iterdir())):
            return
        if not (self.output / MANIFEST).is_file():
            raise InputError(f"{self.output}: this exists and is not a model folder; choose another --output_dir")
        if not self._overwrite and (self.output / MANIFEST).read_bytes().strip() != b"{}":
            raise InputError(
                f"{self.output}: a model is already there; choose another --output_dir, or add --overwrite_output_dir"
            )

    @contextmanager
    def claimed(self, fingerprint: str) -> Iterator[None]:
        """Lock the folder. Checkpoints of other settings or data are never resumed, and deleted only on request."""
        self.folder.mkdir(parents=True, exist_ok=True)
        mark = self.folder / _FINGERPRINT
        names = (path.name for path in self.folder.iterdir())
        if not mark.exists() and any(name != _LOCK and _FINGERPRINT not in name for name in names):
            raise InputError(f"{self.folder}: this exists and is not an unfinished run; choose another output name")
        try:
            lock = FileLock(self.folder / _LOCK).acquire(blocking=False)
        except Timeout as error:
            raise InputError(f"{self.folder}: another run is working there") from error
        with lock:
            if not mark.exists() or read_json(mark) != fingerprint:
                self._discard_work()
                write_json(mark, fingerprint)
            yield
        shutil.rmtree(self.folder)

    def start_draft(self) -> Path:
        shutil.rmtree(self.draft, ignore_errors=True)
        self.draft.mkdir()
        return self.draft

    def publish_draft(self) -> None:
        """Move the draft to the output. It replaces an old model's files, and backs up any other in its way."""
        self.check_output()
        if not self.output.exists():
            self.draft.rename(self.output)
            return
        old, new = (
            [path.relative_to(folder).as_posix() for path in model_files(folder)]
            for folder in (self.output, self.draft)
        )
        # An ONNX file would be loaded in place of the new weights beside it.
        shadowing = [name.replace(WEIGHTS_FILE, ONNX_FILE) for name in new if name.endswith(WEIGHTS_FILE)]
        run = read_json(self.output / RUN_FILE) if RUN_FILE in old else {}
        theirs = [name for name in (CARD, *new, *shadowing) if name not in old]
        back_up_edits(self.output, theirs, known=[(CARD, run.get("card_sha256", ""))])
        # Until the last file is in place, the folder must not load. After a kill, the same command completes it.
        write_json(self.output / MANIFEST, {})
        for name in (*old, *shadowing):
            if name not in new and (path := self.output / name).is_file():
                path.unlink()
                if not any(path.parent.iterdir()):
                    path.parent.rmdir()
        manifest = (self.draft / MANIFEST).replace(self.folder / MANIFEST)
        move_into_place(self.draft, self.output)
        move_into_place(manifest, self.output / MANIFEST)

    def _discard_work(self) -> None:
        if any(self.folder.rglob(_CHECKPOINT)) and not self._overwrite:
            raise InputError(
                f"{self.folder}: an unfinished run with other settings or data is there; repeat its command to "
                "resume it, or add --overwrite_output_dir"
            )
        for folder in filter(Path.is_dir, self.folder.iterdir()):
            shutil.rmtree(folder)


def last_step(work: Path, *, processes: int) -> SavedStep | None:
    """Find the newest complete checkpoint: one that has the Trainer's state, which is written last."""
    for folder in sorted(work.glob(_CHECKPOINT), key=lambda path: -int(path.name.rpartition("-")[2])):
        try:
            state = TrainerState.load_from_json(folder / "trainer_state.json")
        except (FileNotFoundError, json.JSONDecodeError):
            continue
        if len(list(folder.glob("rng_state*.pth"))) == processes:
            return SavedStep(folder, state)
    return None
