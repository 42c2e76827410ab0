"""Lets a checkout run the command line as `python -m farkle.site`."""

from farkle.site.cli import main

raise SystemExit(main())
