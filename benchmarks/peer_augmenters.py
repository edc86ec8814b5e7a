"""The other augmenters, each as a function from questions to one variant of each. All make about one edit."""

import random
from collections.abc import Callable

import augmenty
import nlpaug.augmenter.word as nlpaug
import numpy as np
import spacy
from gensim.models import KeyedVectors
from nlpaug.model.word_embs import WordEmbeddings

from answertype.analysis.english import is_common

Peer = Callable[[list[str]], list[str]]

CAPITALISED = r"[A-Z]"  # nlpaug never edits a token that starts with a match of its `stopwords_regex`.


def nlpaug_with_vectors(nlp: spacy.Language, *, common_only: bool) -> Peer:
    """Give nlpaug the pipeline's whole table, or only the words that our `similar` searches."""
    table, strings = nlp.vocab.vectors, nlp.vocab.strings
    rows = {strings[key]: row for key, row in table.key2row.items()}
    rows = {word: row for word, row in rows.items() if not common_only or (word.islower() and is_common(word))}
    model = WordEmbeddings(top_k=10)
    model.model = KeyedVectors(table.shape[1])
    model.model.add_vectors(list(rows), table.data[list(rows.values())])
    model.model.fill_norms()
    model.words = set(rows)
    return nlpaug.WordEmbsAug("word2vec", model=model, aug_p=0.1, top_k=10, stopwords_regex=CAPITALISED).augment


def load_peers() -> dict[str, Peer]:
    random.seed(0)
    np.random.seed(0)
    nlp = spacy.load("en_core_web_md")

    def parsing(name: str, **options: object) -> Peer:
        # `augmenty.texts` parses one question at a time. `augmenty.docs` on `nlp.pipe` is faster.
        augmenter = augmenty.load(name, level=0.1, **options)
        return lambda questions: [doc.text for doc in augmenty.docs(nlp.pipe(questions), augmenter, nlp)]

    return {
        "nlpaug delete, unprotected": nlpaug.RandomWordAug(action="delete", aug_p=0.1).augment,
        "nlpaug delete": nlpaug.RandomWordAug(action="delete", aug_p=0.1, stopwords_regex=CAPITALISED).augment,
        "nlpaug vectors": nlpaug_with_vectors(nlp, common_only=False),
        "nlpaug vectors, common words": nlpaug_with_vectors(nlp, common_only=True),
        "augmenty swap": parsing("token_swap_v1"),
        "augmenty vectors": parsing("word_embedding_v1", nlp=nlp),
    }
