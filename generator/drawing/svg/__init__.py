"""These modules turn an SVG into pixels, and see to it that it reads no other file."""
