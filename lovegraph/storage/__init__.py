"""The campaign file, and what is kept beside it."""
