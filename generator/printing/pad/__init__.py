"""This package lays out the scorepad, and prints it onto sheets.

`layout.py` chooses the type size and the cell width. It builds the pad from a frame, head rows,
row labels and a grid. `sheets.py` then stamps that pad onto as many sheets as a job asks for.
"""
