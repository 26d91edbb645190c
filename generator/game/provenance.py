"""The record, inside every built file, of the rules that it was built from."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import quote, unquote

from generator.game.game import Game

_PREFIX = "scorepad-rules:"


class Provenance(NamedTuple):
    name: str
    ruleset: str
    """The ruleset file's name without its ending."""
    code: str
    event: str
    """The same for the event file; empty if there was none."""


def provenance_of(*games: Game) -> str:
    """Plain ASCII that is safe in a PDF's keywords, a workbook's and an HTML attribute."""
    records = dict.fromkeys(Provenance(g.name, g.stem, g.code, g.event) for g in games)
    parts = (",".join(quote(field, "", errors="replace") for field in record) for record in records)
    return _PREFIX + ";".join(parts)


def read_provenance(text: str) -> list[Provenance] | None:
    match = re.search(rf"{_PREFIX}([\w%.~,;-]*)", text)
    if match is None:
        return None
    records = (part.split(",") for part in match[1].split(";"))
    return [
        Provenance(*(unicodedata.normalize("NFC", unquote(field)) for field in fields))
        for fields in records
        if len(fields) == len(Provenance._fields)
    ]
