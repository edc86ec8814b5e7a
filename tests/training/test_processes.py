"""Runs under accelerate: killed ones, and ones with two processes."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import torch
from safetensors.torch import load_file

TRAIN_PY = Path(__file__).parents[2] / "train.py"
AUGMENTED = ["--operations", "alias,dropout,blank", "--num_train_epochs", "3", "--save_steps", "7"]


def launch(*flags, processes=1):
    with socket.create_server(("127.0.0.1", 0)) as free:
        several = ["--multi_gpu", "--main_process_ip", "127.0.0.1", "--main_process_port", free.getsockname()[1]]
    launcher = [
        sys.executable,
        "-m",
        "accelerate.commands.launch",
        "--num_processes",
        processes,
        *several * (processes > 1),
    ]
    return list(map(str, [*launcher, TRAIN_PY, *flags]))


def finish(command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def kill_when(command, path):
    launcher = psutil.Popen(command, stderr=subprocess.DEVNULL)
    while not path.exists():
        assert launcher.poll() is None
        time.sleep(0.002)
    for process in [*launcher.children(recursive=True), launcher]:
        process.kill()
    launcher.wait()


def assert_same_model(one, other):
    for name in ("model.safetensors", "answertype.json", "scores.json"):
        assert (one / name).read_bytes() == (other / name).read_bytes()


def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(cli, quick_flags, tmp_path):
    flags = [*quick_flags, *AUGMENTED, "--output_dir"]
    assert cli("train", *flags, tmp_path / "unbroken").status == 0
    killed, partial = tmp_path / "killed", tmp_path / "killed.partial"

    kill_when(launch(*flags, killed), partial / "checkpoint-49")  # Within the second epoch.
    max(partial.glob("checkpoint-*"), key=os.path.getmtime).joinpath("trainer_state.json").write_text(
        "{"
    )  # Half saved.
    assert not killed.exists()
    assert "other settings or data" in cli("train", *flags, killed, "--seed", 1).error
    kill_when(launch(*flags, killed), partial / "model")  # After the last step, while writing the model.

    assert "Resuming from step 114 of 114" in cli("train", *flags, killed).err
    assert_same_model(killed, tmp_path / "unbroken")
    assert not partial.exists()


def test_two_processes_report_once_and_resume_with_the_same_variants(quick_flags, tmp_path):
    flags = [*quick_flags, *AUGMENTED, "--output_dir"]
    done = finish(launch(*flags, tmp_path / "unbroken", processes=2))
    assert (done.stdout.count("validation"), done.stderr.count("Variants: ")) == (1, 1)
    assert "Step 57 of 57" in done.stderr  # Half of the 114 steps that one process takes.

    kill_when(launch(*flags, tmp_path / "killed", processes=2), tmp_path / "killed.partial/checkpoint-28")
    assert "Resuming from step" in finish(launch(*flags, tmp_path / "killed", processes=2)).stderr
    assert_same_model(tmp_path / "killed", tmp_path / "unbroken")


def test_two_processes_train_and_refit_a_blend(quick_flags, tmp_path):
    flags = [
        *quick_flags,
        "--blend",
        "fast",
        "ngrams",
        "base",
        "--refit",
        "--max_steps",
        4,
        "--output_dir",
        tmp_path / "out",
    ]
    assert finish(launch(*flags, processes=2)).stdout.count("test") == 1
    assert len(json.loads((tmp_path / "out/answertype.json").read_text())["weights"]) == 3


def test_two_processes_take_the_steps_of_one_at_the_same_total_batch(cli, quick_flags, encoder, tmp_path):
    steady = shutil.copytree(encoder, tmp_path / "steady")
    config = json.loads((steady / "config.json").read_text())
    (steady / "config.json").write_text(
        json.dumps(config | {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0})
    )
    # Adam and clipping would hide a gradient of the wrong size.
    flags = [
        *quick_flags,
        "--model_name_or_path",
        steady,
        "--optim",
        "sgd",
        "--max_grad_norm",
        0,
        "--learning_rate",
        0.5,
    ]
    flags += ["--max_steps", 3, "--warmup_steps", 0, "--eval_steps", 3, "--per_device_train_batch_size"]
    assert cli("train", *flags, 32, "--output_dir", tmp_path / "one").status == 0
    finish(launch(*flags, 16, "--output_dir", tmp_path / "two", processes=2))

    one, two = (load_file(tmp_path / name / "model.safetensors") for name in ("one", "two"))
    torch.testing.assert_close(two, one, atol=1e-6, rtol=1e-4)
    name = "encoder.layer.0.output.LayerNorm.bias"
    assert one[f"bert.{name}"] != pytest.approx(load_file(steady / "model.safetensors")[name], abs=1e-4)
