"""Measurements of the built site, each beside its baseline. Run them with `make bench`."""
