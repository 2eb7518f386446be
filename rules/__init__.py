"""Each edition's numbers, tables and rulings, installed as `lovegraph.rules`."""
