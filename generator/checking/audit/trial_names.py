"""Knows the names that people give to a player or a worksheet when they only try something out.

A name may be any word, so it cannot be judged by the harmless words alone, as a remark is.
"""

import re

_TRIAL = (
    "tests?|testing|tester|trial|practice|demo|dummy|fake|examples?|samples?|void|old|"
    "asdf\\w*|qwerty|x{3,}|j(?:ohn|ane) doe|prueba|ejemplo|beispiel|essai|exemple"
)
_NOUN = "player|user|name|team|person|entry|cards?|games?|rounds?|scores?|data|sheet|run"
_TRIAL_NAME = re.compile(
    rf"\W*(?:{_TRIAL})(?:[\W_]*(?:{_TRIAL}|{_NOUN})){{0,2}}(?:[\W_]+[a-z])?[\W\d_]*", re.IGNORECASE
)


def is_trial_name(name: str) -> bool:
    """Tell whether a whole name is one such as "Test", "Test player 2" or "Practice games"."""
    return bool(_TRIAL_NAME.fullmatch(name))
