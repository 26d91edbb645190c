"""The offline web page."""
