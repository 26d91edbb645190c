"""The playbook's front and back covers."""

from collections.abc import Sequence

from generator.drawing.blocks import DoesNotFitError, centered, column, gap, group, height_of, rule
from generator.drawing.dice import tumbling_dice
from generator.drawing.look import Look
from generator.drawing.page_parts import title_of, write_in
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.pictures import Picture
from generator.drawing.qr_codes import qr_with_caption
from generator.drawing.text import CENTER, text
from generator.event.loading import Event
from generator.game.rules_text import rules_text_of


def _dice(event: Event, look: Look, size: float, on_accent: bool = False) -> Block:
    if not event.games:
        return tumbling_dice(look, (2, 4, 6), 6, size, on_accent)
    game = event.games[0]
    return tumbling_dice(look, rules_text_of(game).emblem, game.rules.sides, size, on_accent)


def _middle(blocks: Sequence[Block], width: float, height: float) -> Block:
    spare = height - height_of(blocks)
    if spare < 0:
        raise DoesNotFitError("The name or the place is too long for the cover. Shorten it.")
    return group(width, height, [(0, spare / 2, column(blocks))])


def front_cover(
    event: Event, look: Look, picture: Picture | None, width: float, height: float
) -> Block:
    keys, solid, inner = event.keys, look.theme.solid, width - 16 * MM
    on_panel = "paper" if solid else "accent"
    below = [
        title_of(look, event.when, 25, width, 1, CENTER),
        gap(2 * MM),
        text(keys.place or "", look.style("text", 12.5), width, CENTER),
    ]
    if look.logo:
        below += [gap(5 * MM), centered(look.logo.fitted(width * 0.5, 17 * MM), width)]
    owner = write_in(
        look, text(event.say("belongs_to"), look.style("text", 10, "muted"), width * 0.6), width
    )
    below_height = height_of(below) + 22 * MM
    panel_height = height - below_height - owner.height - 2 * MM
    title = title_of(look, keys.name, 54, inner, 2, CENTER, on_panel)
    kind = text(event.say("playbook"), look.style("semibold", 20, on_panel), inner, CENTER)
    art = _dice(event, look, 24 * MM, on_accent=True)
    if picture:
        art = picture.fitted(
            inner, max(panel_height - title.height - kind.height - 30 * MM, 10 * MM)
        )

    def panel(pen: Pen, x: float, y: float) -> None:
        accent = look.color("accent")
        fill, stroke = (accent, None) if solid else (None, accent)
        pen.box(x, y, width, panel_height, fill=fill, stroke=stroke, weight=2.5, radius=7 * MM)

    content = _middle(
        [title, gap(3 * MM), kind, gap((7 if picture else 11) * MM), centered(art, inner)],
        inner,
        panel_height,
    )
    placed = [
        (0.0, 0.0, Block(width, panel_height, panel)),
        (8 * MM, 0.0, content),
        (0.0, panel_height, _middle(below, width, below_height)),
        (0.0, height - owner.height - 2 * MM, owner),
    ]
    return group(width, height, placed)


def back_cover(event: Event, look: Look, width: float, height: float) -> Block:
    keys, say = event.keys, event.say
    blocks = [
        centered(_dice(event, look, 15 * MM), width),
        gap(7 * MM),
        title_of(look, say("thanks"), 30, width, 2, CENTER),
        *(gap(8 * MM), centered(rule(24 * MM, look.color("accent"), 1.5), width), gap(8 * MM)),
        text(keys.name, look.style("bold", 15), width, CENTER),
        text(event.when, look.style("text", 12), width, CENTER, 1.5),
        text(keys.place or "", look.style("text", 10.5, "muted"), width, CENTER),
    ]
    if look.logo:
        blocks += [gap(8 * MM), centered(look.logo.fitted(width * 0.4, 16 * MM), width)]
    if look.checker_url:
        blocks += [gap(10 * MM), qr_with_caption(look, say("scan_for_checker"), width)]
    return _middle(blocks, width, height)
