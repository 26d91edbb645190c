"""Packs the zip that goes to the copy shop."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.kit.kit_file import KitFile
from generator.wording.numbers_and_lists import counted

# A zip keeps a member's Unix mode in the upper 16 bits. This is a plain file that all may read.
_PLAIN_FILE_ATTRIBUTES = 0o100644 << 16


def zip_for_the_shop(
    name: str, print_order: KitFile, listed_files: Sequence[KitFile], record: str
) -> KitFile:
    """Return a zip of the print order, and of exactly the files that it lists.

    So it never holds the answer key, which the shop does not print. `record` is the zip's comment.
    """
    data = _zip_of([print_order, *listed_files], comment=record)
    file_count = counted(len(listed_files), "file")
    about = f"Send this to the shop: the print order and its {file_count}"
    return KitFile(name, data, about)


def _zip_of(files: Iterable[KitFile], comment: str) -> bytes:
    """Return a zip of these files, with the same bytes whenever it is made."""
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        archive.comment = comment.encode()
        for file in files:
            # A member that is made in this way has a fixed date.
            member = ZipInfo(file.name)
            member.external_attr = _PLAIN_FILE_ATTRIBUTES
            archive.writestr(member, file.data, ZIP_DEFLATED)
    return zipped.getvalue()
