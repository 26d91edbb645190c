"""This module warns of an event's words and pictures that no page of its kit will show."""

from collections.abc import Collection, Iterator

from generator.chapters.route import Route, RouteChapter
from generator.chapters.stops import Stop
from generator.event.event import Event
from generator.files.document import Place
from generator.files.messages import Message, quoted_key

_MOVE_IT = "Move it to a chapter, or remove it."

_Warning = tuple[Place, Message]


def warn_of_unprinted_keys(event: Event) -> None:
    """Warn of each text or picture whose every page is replaced, left out or never made."""
    warnings = list(_lost_with_the_playbooks_pages(event))
    # What has an error may be the very game, route or venue that would print a key.
    is_sound = all(map(event.document.is_sound, ("chapters", "venues", "stops")))
    if is_sound and len(event.chapters) == len(event.keys.chapters):
        warnings += _lost_for_want_of_a_game(event)
        warnings += _unprinted_venue_addresses(event)
        warnings += _lost_for_want_of_a_route(event)
    for place, message in warnings:
        event.document.add_warning(place, message)


def _lost_with_the_playbooks_pages(event: Event) -> Iterator[_Warning]:
    """Yield a warning for each key that only Scorepad's own covers and welcome would print."""
    keys = event.keys
    playbook = keys.playbook
    if keys.cover and playbook.front:
        cause = f"This picture is not printed, since {quoted_key('front')} is the whole cover."
        yield ("cover",), Message(cause, "Remove one of the two.")
    if keys.about and not playbook.welcome:
        cause = "This text is not printed, since the playbook has no welcome."
        yield ("about",), Message(cause, _MOVE_IT)
    if keys.place and playbook.front and playbook.back and not playbook.welcome:
        cause = "This place is not printed, since both covers are your own and there is no welcome."
        yield ("place",), Message(cause, _MOVE_IT)


def _lost_for_want_of_a_game(event: Event) -> Iterator[_Warning]:
    """Yield a warning for each key that pads would print, if no other page prints it either."""
    if event.games:
        return
    keys = event.keys
    playbook = keys.playbook
    has_table_signs = any(venue.playbooks for venue in keys.venues)
    if keys.print.blanks:
        cause = "These lines are not printed, since an event with no dice game has no pads."
        yield ("print", "blanks"), Message(cause, "Add a dice game, or remove them.")
    if keys.hand_in and not has_table_signs:
        cause = "This text is not printed, since the event has no pads and no table signs."
        yield ("hand_in",), Message(cause, _MOVE_IT)
    if keys.checker_url and playbook.back:
        cause = "The QR code is not printed, since there are no pads and the back cover is yours."
        yield ("checker_url",), Message(cause, "Add a dice game, or remove the address.")
    if keys.logo and playbook.front and playbook.back and not (has_table_signs or event.stops):
        cause = (
            "This logo is not printed, since there are no pads or signs, "
            "and both covers are your own."
        )
        yield ("logo",), Message(cause, "Put it in a chapter, or remove it.")


def _unprinted_venue_addresses(event: Event) -> Iterator[_Warning]:
    """Yield a warning for each venue's address that is in no welcome, and on no route or sign."""
    if event.keys.playbook.welcome:
        return
    hidden_stops = _stops_without_details(event)
    addresses_of_stops = {stop.address for stop in event.stops if stop not in hidden_stops}
    for index, venue in enumerate(event.keys.venues):
        has_table_sign = venue.playbooks or (venue.pads and event.games)
        if venue.address and not has_table_sign and venue.address not in addresses_of_stops:
            cause = "This address is not printed, since there is no welcome or sign for it."
            mend = "Give the venue some playbooks, or remove the address."
            yield ("venues", index, "address"), Message(cause, mend)


def _lost_for_want_of_a_route(event: Event) -> Iterator[_Warning]:
    """Yield one warning for each key of the stops that only a route would print."""
    routes = _routes_of(event)
    mend = "Add a route as a chapter, or remove it."
    if not routes:
        cause = f"{quoted_key('near')} is not printed for any stop, since there is no route."
        yield from _at_first_use(event, "near", event.stops, Message(cause, mend))
    for key in ("address", "hours"):
        cause = f"{quoted_key(key)} is not printed on a sign with a clue, and there is no route."
        yield from _at_first_use(event, key, _stops_without_details(event), Message(cause, mend))
    if not any(route.map for route in routes):
        cause = "A stop's pin is not printed, since there is no route with a map."
        message = Message(cause, "Add one as a chapter, or remove the pins.")
        yield from _at_first_use(event, "at", event.stops, message)


def _at_first_use(
    event: Event, key: str, stops: Collection[Stop], message: Message
) -> Iterator[_Warning]:
    """Yield a warning at the first of these stops that has a key, if any has it."""
    for stop in sorted(stops):
        index = stop.number - 1
        if getattr(event.keys.stops[index], key):
            yield ("stops", index, key), message
            return


def _routes_of(event: Event) -> list[Route]:
    return [chapter.route for chapter in event.keys.chapters if isinstance(chapter, RouteChapter)]


def _stops_without_details(event: Event) -> set[Stop]:
    """Return the stops whose address and hours no page shows: a clue takes their room on a sign."""
    if _routes_of(event):
        return set()
    return {content.stop for chapter in event.chapters for content in chapter.sign_contents()}
