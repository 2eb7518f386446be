"""The small language that says what happens: its forms, reading it, writing it, and its effects."""
