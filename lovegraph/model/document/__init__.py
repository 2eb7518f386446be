"""The campaign as plain data (tables, lists, text and numbers): reading, checking and dumping."""
