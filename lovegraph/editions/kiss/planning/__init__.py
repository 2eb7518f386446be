"""Questions about what could happen to romances. Nothing here changes a campaign."""
