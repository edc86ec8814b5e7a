PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
DEMO := runs/demo
STARTER := src/answertype/questions/starter

.PHONY: install demo test

install: $(INSTALLED)

# Without a GPU, torch is pinned first: an open range would pull the newest CUDA build, of several GB.
$(INSTALLED): setup.cfg
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	command -v nvidia-smi >/dev/null || $(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[train,dev]"
	touch $@

demo: install
	$(BIN)/accelerate launch --num_processes 1 --num_machines 1 --mixed_precision no --dynamo_backend no \
		train.py --recipe fast --num_train_epochs 8 --output_dir $(DEMO) --overwrite_output_dir
	$(BIN)/answertype evaluate --gold $(STARTER)/test.csv --predictions $(DEMO)/test_predictions.json
	$(BIN)/answertype predict $(DEMO) "Who wrote Dune?" "When did the Berlin Wall fall?" "Is Pluto a planet?"

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/pytest
