"""A report as JSON, as tables and as a workbook."""
