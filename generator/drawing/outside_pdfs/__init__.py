"""These modules turn the pages of a PDF from another program into pictures."""
