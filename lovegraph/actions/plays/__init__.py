"""Plays that wait for answers, from the referee and from players' own hands."""
