"""How many ordinary misspellings the offline speller corrects, and how many rare words and names it leaves alone.

Misspellings come from codespell's list of real ones. Each is put in the place of a common lower-case word of a SMART
Wikidata question. Names are the resources of LC-QuAD's queries, where a question spells one out; the speller is not
shown the query. Rare words are those of the entity table's lower-case labels that SymSpell's word list lacks. Each is
put in the place of a noun after "the", and the speller is not shown the table.
"""

import random
import re
from importlib import resources
from pathlib import Path

from answertype.analysis.edits import Span
from answertype.analysis.english import is_common, word_counts
from answertype.analysis.linking.table import load_table, read_entities
from answertype.analysis.spelling.correction import spelling_fixes
from answertype.analysis.spelling.symspell import OfflineSpeller
from answertype.augment.pairs import PairFiles
from answertype.cli.display import print_table
from answertype.questions.reading import read_records
from answertype.storage.digests import file_digest
from benchmarks.harness import benchmark_parser
from benchmarks.mentions import query_mentions


def misspellings(split: str) -> dict[str, list[str]]:
    """Return every second misspelling of each word, so that one half is for tuning."""
    found: dict[str, list[str]] = {}
    for line in resources.files("codespell_lib").joinpath("data/dictionary.txt").read_text("utf-8").splitlines():
        wrong, _, right = line.partition("->")
        if wrong.isalpha() and len(right) > 3 and is_common(right) and wrong not in word_counts():
            found.setdefault(right, []).append(wrong)
    return {right: half for right, wrong in found.items() if (half := sorted(wrong)[split == "test" :: 2])}


def share_corrected(questions: list[str], typos: dict[str, list[str]], known: set[str]) -> tuple[int, float]:
    generator, speller, corrected = random.Random(0), OfflineSpeller(), []
    for question in questions:
        if words := [word for word in re.finditer(r"(?<= )[a-z]+(?=[ ?])", question) if word[0] in typos]:
            word = generator.choice(words)
            wrong = question[: word.start()] + generator.choice(typos[word[0]]) + question[word.end() :]
            fixes = spelling_fixes(wrong, speller, known)
            corrected.append(any(fix.start == word.start() and fix.text == word[0] for fix in fixes))
    return len(corrected), sum(corrected) / len(corrected)


def rare_words(table: Path, split: str) -> list[str]:
    """Return every second word, so that one half is for tuning."""
    labels = (entity.label for entity in read_entities(table) if entity.label.islower())
    words = {word for label in labels for word in label.split() if re.fullmatch("[a-z]{4,}", word)}
    return sorted(words - word_counts().keys())[split == "test" :: 2]


def share_kept(questions: list[str], words: list[str]) -> tuple[int, float]:
    slots = [slot for question in questions if (slot := re.search(r"(?<= the )[a-z]+(?= of )", question))]
    generator, speller, kept = random.Random(0), OfflineSpeller(), []
    for word in words:
        slot = generator.choice(slots)
        fixes = spelling_fixes(slot.string[: slot.start()] + word + slot.string[slot.end() :], speller, ())
        kept.append(all(fix.start != slot.start() for fix in fixes))
    return len(kept), sum(kept) / len(kept)


def share_untouched(pairs: list[tuple[str, str]], known: set[str]) -> tuple[int, float]:
    speller, untouched = OfflineSpeller(), []
    for question, query in pairs:
        fixes = [Span(fix.start, fix.end) for fix in spelling_fixes(question, speller, known)]
        untouched += [not any(map(name.overlaps, fixes)) for name in query_mentions(question, query)]
    return len(untouched), sum(untouched) / len(untouched)


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--split", choices=["train", "test"], default="test", help="tune on train only")
    arguments = parser.parse_args()
    data, table = arguments.data, arguments.data / "wikidata/entities.jsonl"
    known = load_table(table, file_digest(table)).words
    questions = [row["question"] for row in read_records(data / f"smart2020/wikidata/{arguments.split}.json")]
    folder = data / f"nspm/lcquad1-{arguments.split}"
    pairs = list(PairFiles(folder / "data.en", folder / "data.sparql"))
    print_table(
        ["measure", "cases", "share"],
        [
            ["misspellings corrected", *share_corrected(questions, misspellings(arguments.split), known)],
            ["rare words untouched", *share_kept(questions, rare_words(table, arguments.split))],
            ["names untouched", *share_untouched(pairs, known)],
            ["names untouched, all in lower case", *share_untouched([(q.lower(), s) for q, s in pairs], known)],
        ],
    )


if __name__ == "__main__":
    main()
