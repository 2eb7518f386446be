"""Results as the referee reads them in a terminal."""
