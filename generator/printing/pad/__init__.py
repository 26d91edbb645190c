"""The scorepad: its layout, its grid and labels, and the sheets that it is printed on."""
