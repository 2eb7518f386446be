"""Example campaigns, installed as `lovegraph.examples`."""
