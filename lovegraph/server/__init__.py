"""The live table: the page, served to the referee and to each player, and kept up to date."""
