"""Rules, scoring, a turn, and a game as a replayed log of events."""
