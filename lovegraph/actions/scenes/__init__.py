"""Scenes for the next evening: patterns, matched against the web and its story, and ranked."""
