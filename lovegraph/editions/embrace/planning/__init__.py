"""Questions about what could happen. Nothing here changes a campaign."""
