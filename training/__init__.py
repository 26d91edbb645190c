"""Remakes the handwriting model in templates/web/photo/. Run it with `make model`."""
