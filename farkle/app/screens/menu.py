"""Everything that is not needed on every turn."""

from farkle.app.visit import Visit, action

THEMES = {"auto": "Auto", "light": "Light", "dark": "Dark"}


def show(visit: Visit) -> str:
    """Draw the menu."""
    game = visit.game if visit.view.game else None
    theme = visit.library.settings.theme
    return visit.render("menu.html", "Menu", game=game, themes=THEMES, theme=theme)


@action
def theme(visit: Visit) -> None:
    """Choose light, dark, or whichever the device uses."""
    visit.library.settings = visit.library.settings._replace(theme=visit.value)
    visit.effect("theme", theme=visit.value)
