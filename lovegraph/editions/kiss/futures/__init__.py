"""Simulation: many possible futures, each played on a small mutable state."""
