"""A Markdown chapter. HTML in it stays text, but for comments and breaks."""

from dataclasses import dataclass
from pathlib import Path

from generator.chapters.chapter import Chapter, ChapterFromFile, ChapterKeys
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.drawing.pen import Block
from generator.files.document import Place
from generator.files.fields import Text
from generator.files.reading import FileSource


class MarkdownChapter(ChapterKeys):
    """Pages written in Markdown."""

    kind = "markdown"

    markdown: Text
    """A Markdown file."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        path = context.file(self.markdown, place)
        document = context.document
        return _LoadedMarkdown(self, document.spot(*place), path, document.source) if path else None


@dataclass(frozen=True, eq=False)
class _LoadedMarkdown(ChapterFromFile):
    source: FileSource

    def every_file(self) -> list[Path]:
        from generator.chapters.markdown.source import pictures_in  # slow to import

        return [self.path, *pictures_in(self.path, self.source)]

    def pages(self, page: Page) -> list[Block]:
        from generator.chapters.markdown.block_layout import BlockLayout  # slow to import

        body = BlockLayout(self.path, page).blocks(self.title)
        return self.flowed(page, [*self.opening(page), *body])
