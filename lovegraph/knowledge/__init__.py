"""What a step changed, as facts."""
