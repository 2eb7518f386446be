"""The statement language: its forms, reading it and writing it. It knows no rules."""
