"""Writing an exported model folder, which appears only once it agrees with its source."""

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path

import onnx

from answertype.errors import InputError
from answertype.exporting.agreement import Agreement, agreement
from answertype.exporting.int8 import to_int8
from answertype.exporting.tracing import trace
from answertype.hub.model_card import write_exported_card
from answertype.inference.folder import MANIFEST, ONNX_FILE, WEIGHTS_FILE, Manifest, find_model, member_files
from answertype.inference.predictor import Predictor
from answertype.storage.files import check_new_folder, staged_files

logger = logging.getLogger(__name__)


def export(
    model: str, output: Path, questions: Sequence[str], precisions: Sequence[str], *, threads: int | None = None
) -> tuple[str, Agreement]:
    """Keep the first of `precisions` whose predictions for `questions` agree with the source's."""
    check_new_folder(output)
    source = find_model(model)
    members = Manifest.load(source).members
    if not (encoders := [place for place in members if (source / place / WEIGHTS_FILE).is_file()]):
        Predictor.from_pretrained(source)  # It names any file that is missing.
        exported = any((source / place / ONNX_FILE).is_file() for place in members)
        raise InputError(f"{model}: this model {'is exported already' if exported else 'has no encoder to export'}")
    # Naming the device selects torch, so `threads` limits the tracing too.
    expected = Predictor.from_pretrained(source, device="cpu", threads=threads).predict(questions)
    graphs = {place: trace(source / place) for place in encoders}
    with staged_files(output) as draft:
        shutil.copyfile(source / MANIFEST, draft / MANIFEST)
        for place in members:
            (draft / place).mkdir(exist_ok=True)
            for path in member_files(source / place):
                if path.name != WEIGHTS_FILE:
                    shutil.copyfile(path, draft / place / path.name)
        for precision in precisions:
            for place, graph in graphs.items():
                onnx.save(to_int8(graph) if precision == "int8" else graph, draft / place / ONNX_FILE)
            found = agreement(expected, Predictor.from_pretrained(draft, threads=threads).predict(questions))
            if found.enough:
                write_exported_card(source, draft, precision=precision, agreement=str(found))
                return precision, found
            logger.info("%s differs too much from the source: %s", precision, found)
        raise InputError(f"{model}: no export agrees with the model, and nothing was written")
