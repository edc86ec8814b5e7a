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
from answertype.inference.folder import CONFIG_FILES, MANIFEST, ONNX_FILE, WEIGHTS_FILE, find_model
from answertype.inference.predictor import Predictor
from answertype.storage.files import check_new_folder, staged_files

logger = logging.getLogger(__name__)


def export(
    model: str, output: Path, questions: Sequence[str], precisions: Sequence[str], *, threads: int | None = None
) -> tuple[str, Agreement]:
    """Keep the first of `precisions` whose predictions for `questions` agree with the source's."""
    check_new_folder(output)
    source = find_model(model)
    # Naming the device selects torch, so `threads` limits the tracing too.
    predictor = Predictor.from_pretrained(source, device="cpu", threads=threads)
    if not (source / WEIGHTS_FILE).is_file():
        cause = "is exported already" if (source / ONNX_FILE).is_file() else "is not one encoder, as an export must be"
        raise InputError(f"{model}: this model {cause}")
    expected, graph = predictor.predict(questions), trace(source)
    with staged_files(output) as draft:
        for name in (MANIFEST, *CONFIG_FILES):
            shutil.copyfile(source / name, draft / name)
        for precision in precisions:
            onnx.save(to_int8(graph) if precision == "int8" else graph, draft / ONNX_FILE)
            found = agreement(expected, Predictor.from_pretrained(draft, threads=threads).predict(questions))
            if found.enough:
                write_exported_card(source, draft, precision=precision, agreement=str(found))
                return precision, found
            logger.info("%s differs too much from the source: %s", precision, found)
        raise InputError(f"{model}: no export agrees with the model, and nothing was written")
