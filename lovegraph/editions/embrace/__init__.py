"""The embrace edition (AF 2.5.0): loves and foes decide whether an embrace ends in tragedy."""
