"""Words, with no rules in them: names as people type them, English, and other programs' text."""
