"""Each kind of playbook chapter has one file or folder here, and `kinds.py` lists them.

A kind has two classes. The one named like `StampsChapter` holds the keys that an organizer writes
in the event file. Loading it gives a `Chapter`, which lays out the pages, signs and answers.
"""
