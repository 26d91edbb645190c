"""Pads, rules pages, the playbook and the other sheets, as PDF."""
