"""Where each character stands, for the page and for exports with positions."""
