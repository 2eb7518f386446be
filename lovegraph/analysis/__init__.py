"""The shape of any web, among the living: who matters, who sides with whom, what will crack."""
