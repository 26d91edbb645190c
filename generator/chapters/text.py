"""A text chapter prints words as they are typed, for those who have never heard of Markdown."""

from dataclasses import dataclass

from generator.chapters.body_type import body_type_at
from generator.chapters.chapter import Chapter, ChapterKeys
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block
from generator.drawing.typed_text import lay_out_typed_text
from generator.files.document import Place
from generator.files.typed_text import TypedText


class TextChapter(ChapterKeys):
    """This chapter prints as it is typed, with no markup."""

    kind = "text"

    text: TypedText
    """Each line is a line, a list stays a list, and ___ prints as a line to write on."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        """Return the chapter, which names no file."""
        return _LoadedText(self, context.document.file_line(*place))


@dataclass(frozen=True, eq=False)
class _LoadedText(Chapter):
    is_flexible = True

    keys: TextChapter

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the text under the chapter's title."""
        body = body_type_at(page.density)
        style = page.look.style("text", body.size)
        blocks = lay_out_typed_text(self.keys.text, page.look, style, page.width, body.leading)
        return self.break_into_pages(page, [*self.title_and_intro(page), *blocks])
