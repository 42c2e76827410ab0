"""The main screen: the scores, the latest turns, and whichever pane takes the next one."""

from markupsafe import Markup

from farkle.app.narration import outcome, state_of_play
from farkle.app.scoreboard import final_round_notice, latest, rows
from farkle.app.screens import hints, pad
from farkle.app.screens.setup import begin
from farkle.app.sitting import REAL_DICE, rules_title
from farkle.app.visit import Visit, action, decisive
from farkle.engine.game import Game

LATEST_TURNS = 4


def show(visit: Visit) -> str:
    """Draw the table."""
    sitting = visit.sitting
    game = sitting.game
    over = game.current is None
    chances = hints.chances(visit)
    return visit.render(
        "table.html",
        outcome(game) if over else f"{game.current}'s turn",
        game=game,
        rules_title=rules_title(game.rules),
        rows=rows(sitting, chances and chances.by_name),
        chances=chances,
        hints_on=visit.library.settings.hints,
        notice=final_round_notice(game),
        latest=latest(game, 0, LATEST_TURNS),
        pane="" if over else _pane(visit),
        recap=_recap(visit) if over else "",
    )


@action
def undo(visit: Visit) -> None:
    """Take back a person's last move, and any of the computer's since."""
    sitting = visit.sitting
    game = sitting.game.undo()
    while game.events and sitting.is_computer(game.table.current) and _ends_in_play(game.undone):
        game = game.undo()
    visit.play(game)
    visit.announcement = f"Undone. {state_of_play(game)}"


@action
def redo(visit: Visit) -> None:
    """Bring back what was undone."""
    sitting = visit.sitting
    game = sitting.game.redo()
    while game.undone and sitting.is_computer(game.table.current) and _ends_in_play(game.undone):
        game = game.redo()
    visit.play(game)


@action
def piggyback(visit: Visit) -> None:
    """Take the last player's points and dice."""
    visit.move(visit.game.piggyback())


@decisive
def no_score(visit: Visit) -> None:
    """Pass the dice with no points and no farkle."""
    visit.move(visit.game.no_score())
    if visit.view.screen == "menu":
        visit.back()


@action
def tie_break(visit: Visit) -> None:
    """Play off a tie."""
    visit.play(visit.game.tie_break())


@decisive
def rematch(visit: Visit) -> None:
    """Start again with the same people and rules. The next player starts."""
    sitting = visit.sitting
    game = sitting.game
    first, *others = game.table.order
    order = [player for player in (*others, first) if player in game.table.present]
    names = [game.names[player] for player in order]
    begin(visit, Game.start(names, game.rules), map(sitting.control, order))


def _ends_in_play(undone: tuple[tuple[object, ...], ...]) -> bool:
    """Say whether the next event to redo is one that a computer player makes."""
    return undone[-1][0] in ("roll", "keep", "bank", "piggyback", "no-score")


def _pane(visit: Visit) -> Markup:
    _ = visit.draft  # A turn that has moved on by dice switches the pane.
    if visit.sitting.control(visit.game.table.current) == REAL_DICE and not visit.view.by_dice:
        return pad.pane(visit)
    from farkle.app.screens import dice

    return dice.pane(visit)


def _recap(visit: Visit) -> Markup:
    from farkle.app.screens import recap

    return recap.summary(visit)
