"""Offers the audit a pattern that `checking.summary_lines` defines."""

from generator.checking.summary_lines import SUMMARY_WORD

__all__ = ["SUMMARY_WORD"]
