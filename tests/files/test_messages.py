"""A message is written once, and reads one way in the terminal and another in a form."""

import copy
import pickle

from generator.files.errors import ScorepadError
from generator.files.messages import Message, in_file_or_form, key_name, path_name, quoted_key

NO_STOPS = Message(
    f"{path_name('art/map.png')}: {quoted_key('at')} needs {key_name('stops')}.",
    in_file_or_form("Write stops: [a].", f"Add one under {key_name('stops')}."),
)


def test_the_terminal_reads_keys_and_paths() -> None:
    assert NO_STOPS == 'art/map.png: "at" needs stops. Write stops: [a].'


def test_a_form_reads_labels_and_its_own_mend() -> None:
    assert NO_STOPS.in_form(str.upper) == ("map.png: AT needs STOPS.", "Add one under STOPS.")


def test_both_wordings_outlast_an_error_and_a_copy() -> None:
    error = pickle.loads(pickle.dumps(copy.deepcopy(ScorepadError(NO_STOPS))))
    message = Message.of(str(error)).without_path("art/map.png").after("Here")
    assert message == 'Here "at" needs stops. Write stops: [a].'
    assert message.in_form(str.upper) == ("Here AT needs STOPS.", "Add one under STOPS.")


def test_what_a_user_typed_is_no_mark() -> None:
    typed = r'"`stops` {stops} \1" is odd.'
    assert Message(typed) == typed
    assert Message(typed).in_form(str.upper) == (typed, "")
