"""A ruleset, compiled to the table and the rows that everything else reads."""
