"""The script and style that only a served page has."""
