"""What the simulations of both editions share: the count of what happened, and its words."""
