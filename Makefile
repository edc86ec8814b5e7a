PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
LAUNCH = $(BIN)/accelerate launch --num_processes 1 --num_machines 1 --mixed_precision no --dynamo_backend no
STARTER := src/answertype/questions/starter
DEMO := runs/demo
# Test processes, of one thread each.
WORKERS ?= 2

.PHONY: install demo test release

install: $(INSTALLED)

# Without a GPU, torch is pinned first: an open range would pull the newest CUDA build, of several GB.
# spaCy's pipelines are not on PyPI. They come from conda-forge if micromamba is installed, and otherwise from GitHub.
$(VENV)/.installed: setup.cfg
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	command -v nvidia-smi >/dev/null || $(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[train,dev,benchmark]"
	$(BIN)/pip show --quiet en_core_web_md 2>/dev/null \
		|| { micromamba create -y -q -p $(abspath $(VENV))/pipeline -c conda-forge --no-deps spacy-model-en_core_web_md=3.8.0 \
			&& mv $(VENV)/pipeline/en_core_web_md* $(VENV)/lib/python3*/site-packages/; } 2>/dev/null \
		|| PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python -m spacy download en_core_web_md
	touch $@

demo: $(INSTALLED)
	$(BIN)/answertype train --recipe fast --graph starter --samples 2000 --output_dir $(DEMO)-graph --overwrite_output_dir
	$(BIN)/answertype predict $(DEMO)-graph "Who first saw Titan?" "Can you list the moons of Mars?" "When did Juno lift off?"
	$(BIN)/answertype augment starter --output $(DEMO)-data --diff 5
	$(LAUNCH) train.py --recipe fast --num_train_epochs 10 --dataset $(DEMO)-data --output_dir $(DEMO) --overwrite_output_dir
	$(BIN)/answertype evaluate --gold $(STARTER)/test.csv --predictions $(DEMO)/test_predictions.json
	$(BIN)/answertype predict $(DEMO) "Who wrote Dune?" "When did the Berlin Wall fall?" "Is Pluto a planet?"

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 TOKENIZERS_PARALLELISM=false $(BIN)/pytest -n $(WORKERS) --dist loadfile

# make release NAMESPACE=... Each step writes a file in $(RELEASE), and is skipped if that file exists.
RELEASE ?= runs/release
DBPEDIA ?= smart2020-dbpedia
WIKIDATA ?= smart2020-wikidata
ENTITIES ?= $(RELEASE)/entities.jsonl
PUSHED := $(RELEASE)/pushed/$(NAMESPACE)
PUSH = $(BIN)/python push_to_hub.py $(PUSH_FLAGS)
DONE = mkdir -p $(@D) && touch $@

ifneq ($(filter release,$(MAKECMDGOALS)),)
ifndef NAMESPACE
$(error name a Hub user or organisation: make release NAMESPACE=...)
endif
endif

.SECONDARY:

MODELS := dbpedia wikidata dbpedia-tiny wikidata-tiny

release: $(addprefix $(PUSHED)/,metric-lenient_ndcg metric-mrr dataset $(addprefix model-,$(MODELS)))

$(RELEASE)/entities.jsonl: | $(INSTALLED)
	$(BIN)/python dataset_scripts/entity_table.py $(DBPEDIA) $(WIKIDATA) --output $@

$(RELEASE)/dataset.built: | $(ENTITIES) $(INSTALLED)
	$(BIN)/python dataset_scripts/augmented_smart.py --datasets $(DBPEDIA) $(WIKIDATA) --entities $(ENTITIES) --output $(RELEASE)/dataset
	$(DONE)

EVERYDAY = $(BIN)/answertype everyday $* $(TRAIN_FLAGS) --output_dir $(@D) \
	$(if $(filter dbpedia,$*),--smart $(DBPEDIA) $(DBPEDIA_FLAGS),--smart $(WIKIDATA) $(WIKIDATA_FLAGS))

TEACHERS := $(RELEASE)/dbpedia/answertype.json $(RELEASE)/wikidata/answertype.json

$(TEACHERS): $(RELEASE)/%/answertype.json: | $(INSTALLED)
	$(EVERYDAY)

$(RELEASE)/%-student/answertype.json: $(RELEASE)/%/answertype.json
	$(EVERYDAY) --recipe tiny --teacher $(<D)

$(RELEASE)/%-tiny/answertype.json: $(RELEASE)/%-student/answertype.json
	$(BIN)/answertype export $(<D) $(@D)

$(PUSHED)/dataset: $(RELEASE)/dataset.built
	$(PUSH) $(RELEASE)/dataset $(NAMESPACE)/smart-augmented
	$(DONE)

$(PUSHED)/model-%: $(RELEASE)/%/answertype.json
	$(PUSH) $(<D) $(NAMESPACE)/answertype-$*
	$(DONE)

$(PUSHED)/metric-%: | $(INSTALLED)
	$(PUSH) src/answertype/metrics/$* $(NAMESPACE)/answertype_$*
	$(DONE)
