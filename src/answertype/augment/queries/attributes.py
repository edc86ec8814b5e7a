"""The operation `attribute`: asking for another attribute, for one in place of the things, or the reverse."""

import re
from collections.abc import Iterator

from answertype.analysis.articles import cased_like
from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.queries.facts import unused_facts
from answertype.augment.queries.listing import read_listing
from answertype.augment.queries.phrases import Asked, ends_phrase, read_asked
from answertype.augment.queries.source import Source
from answertype.generation.wording import ANYONE, inflect, singular
from answertype.graph.terms import Term
from answertype.ontology.names import local_name


def ask_for_attribute(source: Source) -> Iterator[tuple[str, str]]:
    asked = read_asked(source.question, source.query)
    if asked and source.lexicon.names_property(asked.noun, asked.pattern.property):
        yield from source.shuffled([*_another_attribute(source, asked), *_the_things(source, asked)])
    else:
        yield from _attribute_of_the_things(source)


def _attribute_of_the_things(source: Source) -> Iterator[tuple[str, str]]:
    """Turn "List the moons of Mars" into "What are the diameters of the moons of Mars?"."""
    query, listing = source.query, read_listing(source)
    if not listing or not query.answer or not (things := listing.as_phrase()):
        return
    for link, noun, _ in unused_facts(source, query.answer):
        if singular(listing.nouns.split()[-1]).lower() in noun.lower().split():
            continue  # Nobody asks for "the codes of the post codes".
        variable = query.unused_variable(f"{query.answer}_{_variable_name(link)}")
        pattern = query.appending(f"?{query.answer} {query.write(link)} ?{variable}")
        question = listing.question(f"What are the {inflect(noun, 'NNS')} of the", things)
        yield question, query.edited(query.heading(f"SELECT DISTINCT ?{variable}"), pattern)


def _another_attribute(source: Source, asked: Asked) -> Iterator[tuple[str, str]]:
    """Replace the noun, the property, and a variable that is named after it, such as `?moon_diameter`."""
    query, answer, old = source.query, source.query.answer or "", Term("iri", asked.pattern.property or "")
    if len(query.places(old)) != 1:
        return
    for new, noun, _ in unused_facts(source, asked.pattern.subject):
        words = Edit(*asked.noun_span, inflect(noun, "NNS") if asked.is_plural else noun)
        edits = query.replacing(old, new)
        if answer.endswith(ending := _variable_name(old)):
            edits += query.renaming(answer, answer.removesuffix(ending) + _variable_name(new))
        yield apply_edits(source.question, [words]), query.edited(*edits)


def _the_things(source: Source, asked: Asked) -> Iterator[tuple[str, str]]:
    """Turn "What are the diameters of the moons of Mars?" into "What are the moons of Mars?"."""
    question, query, owner = source.question, source.query, asked.pattern.subject
    nouns, clause = source.lexicon.variable_nouns(query, owner), query.clause(asked.pattern)
    rest = question[asked.owner_span.end :]
    is_listed = asked.is_plural and asked.owner in {inflect(noun, "NNS") for noun in nouns} - nouns
    if clause and is_listed and query.is_conjunctive and not query.has_modifiers and _goes_on(rest):
        text = question[: asked.noun_span.start] + question[asked.owner_span.start :]
        if singular(asked.owner) in ANYONE:
            text = re.sub("^what", cased_like(text[0], "who"), text, flags=re.IGNORECASE)
        yield text, query.edited(query.heading(f"SELECT DISTINCT ?{owner}"), Edit(*clause.whole, ""))


def _goes_on(rest: str) -> bool:
    return rest.startswith((" of ", " whose ")) or ends_phrase(rest)


def _variable_name(link: Term) -> str:
    return re.sub(r"\W", "_", local_name(link.value))
