"""The classes of an RDF ontology, and their parents by `rdfs:subClassOf`."""

from collections import defaultdict
from pathlib import Path
from xml.parsers import expat

from pyoxigraph import NamedNode, RdfFormat, parse

from answertype.errors import InputError, first_line
from answertype.ontology.names import local_name, with_dbo_prefix
from answertype.storage.files import read_lines

_RDFS = "http://www.w3.org/2000/01/rdf-schema#"
_OWL = "http://www.w3.org/2002/07/owl#"
_IS_A = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_TOPS = (f"{_OWL}Thing", f"{_RDFS}Resource")


def read_classes(path: Path) -> dict[str, list[str]]:
    """Give each class its parents. Restrictions, and parents from vocabularies that the file only cites, are none."""
    text = "".join(read_lines(path))
    # Protégé saves either syntax as `.owl`. Turtle includes N-Triples.
    is_xml = path.suffix.lower() in (".owl", ".rdf") and text.lstrip().startswith(("<?xml", "<rdf", "<!"))
    parents: dict[str, list[str]] = defaultdict(list)
    prefixes: dict[str, str] = {}
    try:
        if is_xml:
            expat.ParserCreate().Parse(text, True)  # Unlike the RDF parser, it refuses entities that expand endlessly.
        triples = parse(text, RdfFormat.RDF_XML if is_xml else RdfFormat.TURTLE, base_iri="file:///", lenient=True)
        for subject, predicate, other, _ in triples:
            prefixes = prefixes or triples.prefixes  # Those of RDF/XML are gone when its root element ends.
            if isinstance(subject, NamedNode) and subject.value not in _TOPS:
                if predicate.value == f"{_RDFS}subClassOf":
                    parents[subject.value] += [other.value] if isinstance(other, NamedNode) else []
                elif predicate.value == _IS_A and getattr(other, "value", None) in (f"{_OWL}Class", f"{_RDFS}Class"):
                    parents[subject.value] += []
    except (SyntaxError, ValueError, OSError, expat.ExpatError) as error:
        raise InputError(f"{path}: this is not valid Turtle or RDF/XML ({first_line(error)})") from error
    own = set(map(_namespace, parents))
    cited = [each for above in parents.values() for each in above if _namespace(each) in own and each not in _TOPS]
    classes = {iri: parents.get(iri, []) for iri in (*parents, *cited)}
    names = _short_names(list(classes), prefixes | triples.prefixes)
    return {
        names[iri]: [names[each] for each in above if each in names and each != iri] for iri, above in classes.items()
    }


def _namespace(iri: str) -> str:
    return iri.removesuffix(local_name(iri))


def _short_names(iris: list[str], prefixes: dict[str, str]) -> dict[str, str]:
    """Write `dbo:City`; else by the file's prefixes, `ex:Pump` or for the default one `Pump`; else the whole IRI."""
    short = {namespace: f"{prefix}:" if prefix else "" for prefix, namespace in prefixes.items()}
    names = {iri: with_dbo_prefix(iri) for iri in iris}
    return {
        iri: short[_namespace(iri)] + local_name(iri) if name == iri and _namespace(iri) in short else name
        for iri, name in names.items()
    }
