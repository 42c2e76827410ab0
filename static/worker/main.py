"""What PyScript runs in the worker: it offers the app to the page."""

import sys

from pyscript import sync

sys.path.append("/app.zip")

from farkle.app import App

sync.answer = App().answer
