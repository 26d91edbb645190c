"""pdfplumber's pages, with its two slowest steps done another way.

pdfminer still decides what each instruction draws, and where. `tests/printing/test_quick_pages.py`
holds these pages to pdfplumber's own.
"""

from decimal import Decimal
from functools import cached_property, lru_cache
from io import BytesIO

import pdfplumber
import pikepdf
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar
from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import LIT
from pdfplumber.page import Page

_IN_METHOD_NAMES = str.maketrans({"*": "_a", '"': "_w", "'": "_q"})
_KINDS = {"LTChar": "char", "LTLine": "line", "LTRect": "rect", "LTCurve": "curve"}


def quick_pages(data):
    """Each page is read when it is first asked what it holds."""
    document = pdfplumber.open(BytesIO(data))
    return [
        _Page(document, page.page_obj, page.page_number, page.initial_doctop)
        for page in document.pages
    ]


def _for_pdfminer(operand):
    if type(operand) is Decimal:
        return float(operand)
    if type(operand) in (int, bool):
        return operand
    if isinstance(operand, pikepdf.String):
        return bytes(operand)
    if isinstance(operand, pikepdf.Name):
        return LIT(str(operand).removeprefix("/"))
    if isinstance(operand, pikepdf.Array):
        return [_for_pdfminer(item) for item in operand]
    return {key.removeprefix("/"): _for_pdfminer(value) for key, value in operand.items()}


@lru_cache(maxsize=32)
def _instructions(content):
    """qpdf splits a drawing into instructions, and only once however often it is stamped."""
    with pikepdf.new() as scratch:
        return [
            (
                f"do_{step.operator}".translate(_IN_METHOD_NAMES),
                [_for_pdfminer(operand) for operand in step.operands],
            )
            for step in pikepdf.parse_content_stream(scratch.make_stream(content))
        ]


class _Interpreter(PDFPageInterpreter):
    def execute(self, streams):
        content = b"\n".join(stream_value(stream).get_data() for stream in streams)
        for name, operands in _instructions(content):
            method = getattr(self, name)
            if method.__code__.co_argcount > 1:
                method(*operands)
            else:
                # An instruction with no fixed number of operands takes them from the stack.
                self.argstack = list(operands)
                method()


class _Page(Page):
    @cached_property
    def layout(self):
        device = PDFPageAggregator(self.pdf.rsrcmgr)
        _Interpreter(self.pdf.rsrcmgr, device).process_page(self.page_obj)
        return device.get_result()

    def process_object(self, drawn):
        """Letters and shapes are many, so they get only the facts that tests ask for."""
        kind = _KINDS.get(type(drawn).__name__)
        if kind is None or any(self.mediabox[:2]):
            return super().process_object(drawn)
        top = self.height - drawn.y1
        facts = {
            "object_type": kind,
            "x0": drawn.x0,
            "x1": drawn.x1,
            "top": top,
            "doctop": self.initial_doctop + top,
            "bottom": self.height - drawn.y0,
            "width": drawn.width,
            "height": drawn.height,
        }
        if not isinstance(drawn, LTChar):
            return facts | {"stroke": drawn.stroke, "linewidth": drawn.linewidth}
        color = drawn.graphicstate.ncolor
        return facts | {
            "text": drawn.get_text(),
            "fontname": drawn.fontname,
            "size": drawn.size,
            "matrix": drawn.matrix,
            "upright": drawn.upright,
            "non_stroking_color": color if isinstance(color, tuple) else (color,),
        }
