"""Tangling: loves and foes for a cast that has none yet."""
