"""What a step changed, what each viewer knows, and the story that they are told."""
