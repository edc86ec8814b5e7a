"""Stream the triples of an RDF file: Turtle, N-Triples, RDF/XML or JSON-LD, gzipped or not."""

import gzip
import re
import zlib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import IO, cast
from xml.sax import SAXParseException
from xml.sax.expatreader import ExpatParser
from xml.sax.saxutils import XMLGenerator

from pyoxigraph import Quad, RdfFormat, parse

from answertype.errors import InputError, first_line
from answertype.storage.formats.rows import RDF_SUFFIXES

_CHUNK_BYTES = 65_536
_FORMATS = {".ttl": RdfFormat.TURTLE, ".nt": RdfFormat.TURTLE, ".jsonld": RdfFormat.JSON_LD}  # Turtle has N-Triples.
_XML = re.compile(r"\s*<(\?xml|!|[\w:]+\s)")
_OTHER_OWL_SYNTAXES = {
    "OWL functional syntax": re.compile(r"(\s|#.*\n)*(Prefix|Ontology)\s*\("),
    "Manchester syntax": re.compile(r"(\s|#.*\n)*(Prefix|Ontology):\s"),
    "OWL/XML": re.compile(r"[^<]*(<[?!][^<]*)*<(owl:)?Ontology\s(?![^>]*rdf:about)"),
}
_POSITION = re.compile(r"^Parser error (at|between) line [^:]*: ")


class Triples:
    """The triples of one file, as quads. `prefixes` is complete once they have all been read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.prefixes: dict[str, str] = {}
        self._quads = self._read()

    def __iter__(self) -> Iterator[Quad]:
        return self._quads

    def __next__(self) -> Quad:
        return next(self._quads)

    def _read(self) -> Iterator[Quad]:
        try:
            with gzip.open(self.path) if self.path.suffix.lower() == ".gz" else self.path.open("rb") as file:
                yield from self._parse(file)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"{self.path}: the gzip file is broken or cut off ({first_line(error)})") from error

    def _parse(self, file: BufferedIOBase) -> Iterator[Quad]:
        head = file.read(_CHUNK_BYTES)
        file.seek(len(BOM_UTF8) if head.startswith(BOM_UTF8) else 0)
        syntax = _syntax(self.path, head)
        xml = _PlainXml(file) if syntax == RdfFormat.RDF_XML else None
        # The parser has no document loader, so it never fetches a remote JSON-LD context.
        quads = parse(
            cast("IO[bytes]", xml or file), syntax, base_iri="file:///", lenient=True, rename_blank_nodes=True
        )
        try:
            if first := next(quads, None):
                self.prefixes |= quads.prefixes  # Those of RDF/XML and JSON-LD go out of scope at the end.
                yield first
            yield from quads
        except SAXParseException as error:
            raise self._invalid(syntax, error.getLineNumber(), error.getMessage()) from error
        except (LookupError, UnicodeError) as error:  # The XML declaration names an unknown encoding, or the wrong one.
            raise self._invalid(syntax, 1, str(error)) from error
        except SyntaxError as error:
            raise self._invalid(syntax, xml.line if xml else error.lineno, _POSITION.sub("", error.msg)) from error
        self.prefixes |= quads.prefixes

    def _invalid(self, syntax: RdfFormat, line: int | None, cause: str) -> InputError:
        if "LoadDocumentCallback" in cause:
            return InputError(f"{self.path}: a remote @context is never fetched; copy the context into the file")
        where = f"{self.path}, line {line}" if line else self.path
        name = "N-Triples" if ".nt" in self.path.suffixes else syntax.name
        return InputError(f"{where}: this is not valid {name} ({cause:.200})")


def read_triples(path: str | Path) -> Triples:
    """Open an RDF file. Blank nodes get fresh names, so that several files can be merged."""
    path = Path(path)
    if not path.is_file():
        raise InputError(f"{path}: {'this is a folder, not a file' if path.is_dir() else 'no such file'}")
    if not path.name.lower().endswith(RDF_SUFFIXES):
        raise InputError(f"{path}: the name must end in one of {', '.join(RDF_SUFFIXES)}")
    return Triples(path)


def _syntax(path: Path, head: bytes) -> RdfFormat:
    """Go by the extension, except for `.owl` and `.rdf`, which editors use for any syntax."""
    text = head.decode("utf-16" if head.startswith((BOM_UTF16_BE, BOM_UTF16_LE)) else "utf-8-sig", "replace")
    for name, opening in _OTHER_OWL_SYNTAXES.items():
        if opening.match(text):
            raise InputError(f"{path}: this is {name}, which is not RDF; save it as Turtle or RDF/XML")
    if syntax := _FORMATS.get(Path(path.name.lower().removesuffix(".gz")).suffix):
        return syntax
    if _XML.match(text):
        return RdfFormat.RDF_XML
    return RdfFormat.JSON_LD if re.match(r"[\s\[]*\{", text) else RdfFormat.TURTLE


class _PlainXml:
    """An XML file rewritten as UTF-8 with its entities expanded, a line at a time.

    The RDF parser reads no other encoding and only some entity declarations, reports no line, and would expand
    entities without limit. Expat does all of this properly, and loads no external entity.
    """

    def __init__(self, file: BufferedIOBase) -> None:
        self.line = 0
        self._chunks = self._rewrite(file)
        self._pending = BytesIO()

    def read(self, size: int) -> bytes:
        if not (chunk := self._pending.read(size)):
            self._pending = BytesIO(next(filter(None, self._chunks), b""))
            chunk = self._pending.read(size)
        return chunk

    def _rewrite(self, file: BufferedIOBase) -> Iterator[bytes]:
        output, parser = BytesIO(), ExpatParser()
        parser.setContentHandler(XMLGenerator(output, "utf-8"))
        while chunk := file.readline(_CHUNK_BYTES):
            self.line = parser.getLineNumber() or 1
            parser.feed(chunk)
            yield output.getvalue()
            output.seek(0)
            output.truncate()
        parser.close()
        yield output.getvalue()
