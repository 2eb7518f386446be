"""What every rule is played with: a draft to write on, dice, questions and events."""
