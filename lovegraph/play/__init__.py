"""What needs both editions or the statement language: applying, resolving, keeping the cast."""
