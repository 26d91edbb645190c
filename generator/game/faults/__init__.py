"""These checks find the errors and warnings that show only when a ruleset's keys are read together.

A `check_` function records errors in the document, and a `warn_of_` function records warnings about
what is allowed but probably not meant. Neither raises, so that one run reports every fault. A check
skips what rests on a key that is not `sound`, so that one slip is reported only once.
"""
