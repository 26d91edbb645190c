"""A Markdown chapter prints a text file. HTML in it stays text, except for comments and breaks."""

from dataclasses import dataclass
from pathlib import Path

from generator.chapters.chapter import Chapter, ChapterFromFile, ChapterKeys
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block
from generator.files.document import Place
from generator.files.fields import Text
from generator.files.reading import FileSource


class MarkdownChapter(ChapterKeys):
    """This chapter's pages are written in Markdown."""

    kind = "markdown"

    markdown: Text
    """The chapter's text is in this Markdown file."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        """Return the chapter with its file's path, or None if there is no such file."""
        path = context.find_file(self.markdown, place)
        if path is None:
            return None
        document = context.document
        return _LoadedMarkdown(self, document.file_line(*place), path, document.source)


@dataclass(frozen=True, eq=False)
class _LoadedMarkdown(ChapterFromFile):
    is_flexible = True

    source: FileSource

    def files_with_their_pictures(self) -> list[Path]:
        """Return the Markdown file and the pictures that it shows."""
        from generator.chapters.markdown.parsing import picture_paths_in  # This is slow to import.

        return [self.path, *picture_paths_in(self.path, self.source)]

    def pages(self, page: PageTemplate) -> list[Block]:
        """Read the Markdown file, and lay it out under the chapter's title."""
        from generator.chapters.markdown.block_layout import BlockLayout  # This is slow to import.

        body = BlockLayout(self.path, page).lay_out_file(self.title)
        return self.break_into_pages(page, [*self.title_and_intro(page), *body])
