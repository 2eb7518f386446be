"""The co-author's answers, as cards that light people up and can be played."""
