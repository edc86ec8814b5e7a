"""A small Transformer from questions to SPARQL, trained from scratch on words, as a Neural SPARQL Machine is.

A query's resources are left to an entity linker: each is replaced by `ENTITY`. The model generates all the rest.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

import torch
from more_itertools import chunked
from torch.nn.utils.rnn import pad_sequence
from transformers import BartConfig, BartForConditionalGeneration, get_linear_schedule_with_warmup, set_seed

BATCH_SIZE = 64
RATE = 1e-3
MAX_TOKENS = 64

_START, _PAD, _END, _UNKNOWN = range(4)
_RESOURCE = re.compile(r"<http://dbpedia\.org/resource/[^>]*>")


def question_words(question: str) -> list[str]:
    return re.findall(r"<blank>|\w+|\S", question.lower())[: MAX_TOKENS - 1]


def query_words(query: str) -> list[str]:
    """Split a query, and drop the optional full stop before a brace: exact match should not turn on it."""
    query = re.sub(r"\.\s*}", "}", _RESOURCE.sub(" ENTITY ", query))
    return re.findall(r"<[^>]*>|\??\w+|\S", query)


class Translator:
    """Knows the words that appear in two training questions or more, and every word of the training queries."""

    def __init__(self, wordings: Sequence[Sequence[str]], queries: Sequence[str], *, seed: int) -> None:
        self._wordings, self._queries, self._seed = wordings, queries, seed
        # A word counts once for a question and all its variants, or variants would make every name a known word.
        counts = Counter(word for group in wordings for word in {w for text in group for w in question_words(text)})
        words = {word for word, count in counts.items() if count > 1}.union(*map(query_words, queries))
        self._words = ["<s>", "<pad>", "</s>", "<unk>", *sorted(words)]
        self._ids = {word: number for number, word in enumerate(self._words)}
        set_seed(seed)
        side = {"layers": 2, "attention_heads": 4, "ffn_dim": 512}
        shape = {f"{part}_{name}": size for part in ("encoder", "decoder") for name, size in side.items()}
        config = BartConfig(
            vocab_size=len(self._words), d_model=256, max_position_embeddings=MAX_TOKENS, dropout=0.2, **shape
        )
        self._model = BartForConditionalGeneration(config).to(torch.accelerator.current_accelerator(True) or "cpu")

    def train(self, steps: int) -> None:
        optimizer = torch.optim.AdamW(self._model.train().parameters(), RATE, fused=True)
        schedule = get_linear_schedule_with_warmup(optimizer, steps // 10, steps)
        for _, batch in zip(range(steps), chunked(self._draws(), BATCH_SIZE), strict=False):
            questions, queries = zip(*batch, strict=True)
            labels = self._padded(map(query_words, queries), pad=-100)
            self._model(**self._inputs(questions), labels=labels).loss.backward()
            torch.nn.utils.clip_grad_norm_(self._model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

    def translate(self, questions: Sequence[str]) -> list[str]:
        """Return each query's words, joined by spaces."""
        return [
            " ".join(self._words[number] for number in row if number > _UNKNOWN)
            for batch in chunked(questions, 250)
            for row in self._model.eval().generate(**self._inputs(batch), max_length=MAX_TOKENS).tolist()
        ]

    def _draws(self) -> Iterator[tuple[str, str]]:
        """Each epoch has one wording of each question."""
        generator, pairs = Random(self._seed), list(zip(self._wordings, self._queries, strict=True))
        while True:
            yield from ((generator.choice(group), query) for group, query in generator.sample(pairs, len(pairs)))

    def _inputs(self, questions: Iterable[str]) -> dict[str, torch.Tensor]:
        ids = self._padded(map(question_words, questions), pad=_PAD)
        return {"input_ids": ids, "attention_mask": ids != _PAD}

    def _padded(self, texts: Iterable[list[str]], *, pad: int) -> torch.Tensor:
        rows = [torch.tensor([*(self._ids.get(word, _UNKNOWN) for word in words), _END]) for words in texts]
        return pad_sequence(rows, batch_first=True, padding_value=pad).to(self._model.device)
