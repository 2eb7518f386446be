"""Tangling: starting romances, with obstacles and rivals, for a cast that has few."""
