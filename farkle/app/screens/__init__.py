"""One module for each screen or pane. `show` draws a screen; `@action` functions answer taps."""
