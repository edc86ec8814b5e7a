"""A small translator from questions to queries: a frozen pretrained encoder under LSTMs that copy or generate a token.

The encoder runs once for each question, so a training takes about a minute on one core.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice, takewhile
from random import Random
from typing import NamedTuple

import torch
from more_itertools import chunked
from torch import Tensor, nn
from torch.nn.functional import one_hot
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup, set_seed

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
BATCH_SIZE = 16
RATE = 5e-3
WIDTH = 128
DROPOUT = 0.25
MAX_TOKENS = 50

Words = tuple[str, ...]

_START, _END, _COPIED = _SPECIAL = ("<start>", "<end>", "<copied>")
_SORTED_BATCHES = 8
_vectors: dict[Words, Tensor] = {}


class Pair(NamedTuple):
    """A question's words and its query's tokens."""

    question: Words
    query: Words


@cache
def _encoder() -> tuple[AutoTokenizer, nn.Module]:
    return AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER).eval()


@torch.no_grad()
def _encode(questions: Sequence[Words]) -> None:
    """Give each word the mean of its pieces over all layers. The encoder is uncased, so add the word's case."""
    tokenizer, encoder = _encoder()
    for batch in chunked(sorted(set(questions) - _vectors.keys(), key=lambda words: (len("".join(words)), words)), 64):
        texts = [[word.replace("BLANK", tokenizer.mask_token) for word in words] for words in batch]
        pieces = tokenizer(texts, is_split_into_words=True, padding=True, return_tensors="pt")
        states = torch.stack(encoder(**pieces, output_hidden_states=True).hidden_states).mean(0)
        for row, words in enumerate(batch):
            owners = torch.tensor([-1 if word is None else word for word in pieces.word_ids(row)])
            shares = (owners == torch.arange(len(words))[:, None]).float()
            means = nn.functional.layer_norm(shares @ states[row], states.shape[-1:])
            _vectors[words] = torch.cat([means, torch.tensor([[3.0 * word[0].isupper()] for word in words])], 1)


class _Network(nn.Module):
    """Scores the vocabulary and the question's words in one softmax, as CopyNet does (Gu and others, 2016)."""

    def __init__(self, features: int, vocabulary: int) -> None:
        super().__init__()
        self.drop = nn.Dropout(DROPOUT)
        self.project = nn.Linear(features, WIDTH)
        self.reader = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True, bidirectional=True)
        self.embed = nn.Embedding(vocabulary, WIDTH)
        self.attend, self.point = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.writers = nn.ModuleList(nn.LSTM(size, WIDTH, batch_first=True) for size in (WIDTH, 2 * WIDTH))
        self.generate = nn.Linear(WIDTH, vocabulary)

    def read(self, questions: Sequence[Words]) -> tuple[Tensor, Tensor]:
        vectors = pad_sequence([_vectors[words] for words in questions], batch_first=True)
        words = self.drop(self.project(vectors))
        return self.drop(self.reader(words)[0]) + words, ~vectors.any(-1)[:, None]

    def forward(self, memory: Tensor, padding: Tensor, tokens: Tensor, copied: Tensor, states: list) -> Tensor:
        """`copied` marks where each of the tokens so far stands in the question. `states` is updated."""
        inputs = self.embed(tokens) + (copied / copied.sum(-1, keepdim=True).clamp(min=1)) @ memory
        first, states[0] = self.writers[0](self.drop(inputs), states[0])
        context = (self.attend(first) @ memory.mT / WIDTH**0.5).masked_fill(padding, -1e9).softmax(-1) @ memory
        second, states[1] = self.writers[1](torch.cat([first, context], -1), states[1])
        output = self.drop(second + context)
        pointers = (self.point(output) @ memory.mT / WIDTH**0.5).masked_fill(padding, -1e9)
        return torch.cat([self.generate(output), pointers], -1).log_softmax(-1)


class Translator:
    """Trains on pools of pairs, each drawn as often as any other. Its vocabulary is what it cannot always copy."""

    def __init__(self, pools: Sequence[Sequence[Pair]], *, seed: int) -> None:
        self._pools, self._seed = pools, seed
        pairs = [pair for pool in pools for pair in pool]
        _encode([pair.question for pair in pairs])
        self._tokens = [*_SPECIAL, *sorted({token for pair in pairs for token in {*pair.query} - {*pair.question}})]
        self._ids = {token: number for number, token in enumerate(self._tokens)}
        set_seed(seed)
        self._network = _Network(_vectors[pairs[0].question].shape[1], len(self._tokens))

    def train(self, steps: int) -> None:
        optimizer = torch.optim.AdamW(self._network.train().parameters(), RATE, weight_decay=0.05, fused=True)
        schedule = get_linear_schedule_with_warmup(optimizer, steps // 10, steps)
        for batch in islice(self._batches(), steps):
            self._loss(batch).backward()
            nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

    def translate(self, questions: Sequence[Words]) -> list[Words]:
        _encode(questions)
        self._network.eval()
        return [query for batch in chunked(questions, 4 * BATCH_SIZE) for query in self._greedy(batch)]

    @torch.no_grad()
    def _greedy(self, questions: Sequence[Words]) -> list[Words]:
        (memory, padding), states, steps = self._network.read(questions), [None, None], [[_START] * len(questions)]
        while len(steps) < MAX_TOKENS and not all(_END in query for query in zip(*steps, strict=True)):
            tokens, copied = self._tensors(questions, [[token] for token in steps[-1]])
            best = self._network(memory, padding, tokens, copied, states)[:, 0].argmax(-1).tolist()
            steps.append([[*self._tokens, *words][place] for words, place in zip(questions, best, strict=True)])
        return [tuple(takewhile(_END.__ne__, query)) for query in zip(*steps[1:], strict=True)]

    def _loss(self, batch: Sequence[Pair]) -> Tensor:
        """A token is right whether it is generated or copied, from any of its places."""
        questions = [pair.question for pair in batch]
        tokens, copied = self._tensors(questions, [[_START, *pair.query, _END] for pair in batch])
        scores = self._network(*self._network.read(questions), tokens[:, :-1], copied[:, :-1], [None, None])
        generated = one_hot(tokens, len(self._tokens)) * (tokens != self._ids[_COPIED])[..., None]
        right = torch.cat([generated, copied], -1)[:, 1:].bool()
        return -scores.masked_fill(~right, -1e9).logsumexp(-1)[tokens[:, 1:] != self._ids[_START]].mean()

    def _tensors(self, questions: Sequence[Words], queries: Sequence[Sequence[str]]) -> tuple[Tensor, Tensor]:
        """Give the tokens' ids, padded with the start token's, and the places of each token in its question."""

        def padded(texts: Sequence[Sequence[str]], number: Callable[[str], int], pad: int) -> Tensor:
            longest = max(map(len, texts))
            return torch.tensor([[*map(number, text), *[pad] * (longest - len(text))] for text in texts])

        ids = padded(queries, lambda token: self._ids.get(token, self._ids[_COPIED]), self._ids[_START])
        return ids, (padded(queries, hash, 0)[..., None] == padded(questions, hash, 1)[:, None]).float()

    def _batches(self) -> Iterator[list[Pair]]:
        """Batch pairs of similar length, to spend less time on padding."""
        generator = Random(self._seed)
        while True:
            drawn = [generator.choice(generator.choice(self._pools)) for _ in range(BATCH_SIZE * _SORTED_BATCHES)]
            batches = list(chunked(sorted(drawn, key=lambda pair: len(pair.query)), BATCH_SIZE))
            yield from generator.sample(batches, len(batches))
