"""What a campaign is: its records, its graph, its house rules, and what players know of it."""
