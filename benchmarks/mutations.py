"""Damaging a file's bytes at random."""

import json
import re
from io import BytesIO
from random import Random
from zipfile import ZipFile, is_zipfile

_TOKENS = [
    *rb"\" ' , ; : | [ ] { } < > \ = # & % . - + 0 null true NaN 1e999 -1 99999999999999999999 [] {}".split(),
    *rb'"" \ud800 \u0000 &#0; &#xD800; _xD800_ %ff %00 "question" "type" "category" dbo: http:// ["a"] a'.split(),
    *(b" ", b"\t", b"\r", b"\n", b"\r\n", b"\x00", b"\xff", b"\xef\xbb\xbf", b"['a'"),
    *("İ\u2028富".encode(), b"[" * 2000, b"9" * 5000),
]
_BEFORE_A_VALUE = re.compile(rb'": |\[\s*')
_ODD_VALUES = [
    None,
    True,
    0,
    -1.5,
    10**30,
    "",
    " ",
    "\ud800",
    "\0",
    "[",
    "literal",
    "boolean",
    [],
    [None],
    [[]],
    [1],
    {},
]


def mutated(data: bytes, generator: Random) -> bytes:
    """Make one to three changes. In a workbook they mostly go into a part, as its checksums would catch the others."""
    if is_zipfile(BytesIO(data)) and generator.random() < 0.9:
        return _with_a_mutated_part(data, generator)
    if data.startswith((b"[", b"{")) and generator.random() < 0.5:
        return _with_an_odd_value(data, generator)
    for _ in range(generator.randint(1, 3)):
        start = generator.randint(0, len(data))
        end, other = start + generator.choice([0, 1, 1, 4, 12, 40]), generator.randint(0, len(data))
        new = generator.choice([b"", generator.randbytes(1), data[other : other + 20], *generator.sample(_TOKENS, 4)])
        if generator.random() < 0.3 and data.count(b'"', start) > 1:  # A whole JSON string, so that the rest parses.
            start = data.index(b'"', start)
            end = data.index(b'"', start + 1) + 1
        data = data[:start] + new + (data[end:] if generator.random() > 0.03 else b"")
    return data


def _with_an_odd_value(data: bytes, generator: Random) -> bytes:
    """Keep JSON well-formed, so that the checks behind its parser are reached."""
    starts = [match.end() for match in _BEFORE_A_VALUE.finditer(data)]
    start = generator.choice(starts)
    end = start + json.JSONDecoder().raw_decode(data[start:].decode())[1]
    return data[:start] + json.dumps(generator.choice(_ODD_VALUES)).encode() + data[end:]


def _with_a_mutated_part(data: bytes, generator: Random) -> bytes:
    changed = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(changed, "w") as new:
        victim = generator.choice([*old.namelist(), *["xl/worksheets/sheet1.xml"] * 20])
        for name in old.namelist():
            new.writestr(name, mutated(old.read(name), generator) if name == victim else old.read(name))
    return changed.getvalue()
