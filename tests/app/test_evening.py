"""Corrections, seats, rematches and hand-overs."""

from dataclasses import replace

from farkle import PRESETS
from farkle.app.links import game_link
from tests.app.driver import URL, Tab


def fragment(tab):
    return game_link(URL, tab.sitting).partition("#")[2]


def games(tab):
    return [key for key in tab.records if key.startswith("game/")]


def test_a_past_turn_is_corrected_and_what_lapses_is_marked():
    tab = Tab().start("Ann", "Ben").turns(500, 600, 100).do("history.open", -3)
    assert "Ann banked 500." in tab.text
    assert "50s" in tab.do("correction.save", fields={"correct": "355"}).message
    tab.do("correction.to_farkle")
    assert tab.message == "Corrected. Ann now has 0."
    assert "not counted: under the opening score" in tab.text


def test_a_turn_that_another_tab_removed_is_not_corrected():
    tab = Tab().start("Ann", "Ben").turns(500, 600, 700).do("history.open", -2)
    Tab(tab.records).do("history.open", -3).do("correction.remove")
    tab.do("nav.refresh")
    assert "has changed" in tab.message
    assert tab.state["screen"] == "table"


def test_the_history_is_paged():
    tab = Tab().start("Ann").turns(500, *[0] * 100).go("history")
    assert "+500" not in tab.text
    assert "+500" in tab.go("history:100").text


def test_points_are_taken_away_with_no_minus_key():
    fields = {"player": "1", "direction": "take", "amount": "500", "note": "cocked die"}
    tab = Tab().start("Ann", "Ben").go("adjustment").do("adjustment.save", fields=fields)
    assert tab.game.totals == {"Ann": 0, "Ben": -500}
    assert "cocked die" in tab.text


def test_players_come_go_and_move():
    tab = Tab().start("Ann", "Ben").turns(500)
    tab.go("players").do("players.join", fields={"newcomer": "Cy", "seat": "0"})
    tab.go("players").do("players.rename", fields={"player": "0", "name-0": "Anne"})
    tab.do("players.move_up", 0).do("players.skip")
    assert (list(tab.game.totals), tab.game.current) == (["Anne", "Cy", "Ben"], "Anne")
    assert "Cy 0 left the game" in tab.go("players").do("players.leave", 2).text


def test_a_typed_turn_asks_for_dice_left_and_offers_them_on():
    tab = Tab().start("Ann", "Ben", rules=replace(PRESETS["box"], piggyback=True, opening=0))
    assert "How many dice were left?" in tab.turns(600).text
    assert "Piggyback on 600" in tab.do("pad.leave_dice", 2).text
    tab.do("table.piggyback").do("pad.add", 100).do("pad.bank").do("pad.leave_dice", 0)
    assert tab.game.totals == {"Ann": 600, "Ben": 700}
    assert "Piggyback on" not in tab.text


def test_a_rematch_has_the_next_player_start_and_keeps_the_old_game():
    tab = Tab().start("A", "B", "C").turns(10_000, 0, 0).do("table.rematch")
    assert (tab.game.names, len(games(tab))) == (("B", "C", "A"), 2)


def test_a_new_game_leaves_the_old_one_to_continue():
    tab = Tab().start("Ann", "Ben").turns(500).go("setup")
    assert "Continue Ann and Ben" in tab.text
    assert tab.do("setup.resume").game.totals["Ann"] == 500


def test_a_link_adds_a_game_then_updates_it_and_never_winds_it_back():
    ours = Tab().start("Ann", "Ben").turns(500)
    early = fragment(ours)
    theirs = Tab(fragment=early).turns(600)
    assert "up to date" in ours.do("nav.open", fragment(theirs)).message
    assert ours.do("nav.open", early).game.totals == {"Ann": 500, "Ben": 600}
    assert len(games(ours)) == 1


def test_copies_that_have_parted_are_both_kept_and_each_stays_one_game():
    ours = Tab().start("Ann", "Ben").turns(500)
    theirs = Tab(fragment=fragment(ours)).turns(600)
    first = ours.turns(700).state["game"]
    assert "added beside" in ours.do("nav.open", fragment(theirs)).message
    ours.do("nav.open", fragment(theirs)).do("nav.open", fragment(theirs.turns(50)))
    assert (ours.game.totals, len(games(ours))) == ({"Ann": 550, "Ben": 600}, 2)
    assert "700" in ours.records[f"game/{first}"]


def test_a_cut_link_says_so_and_leaves_the_open_game():
    tab = Tab().start("Ann", "Ben").turns(500)
    assert "incomplete" in tab.do("nav.open", fragment(tab)[:-20]).text
    assert tab.game.totals["Ann"] == 500
