"""Tables that people made: where each starts, and what its values say that it holds."""
