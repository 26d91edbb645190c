"""Writes out the report of a check as JSON, as tables and as a workbook."""
