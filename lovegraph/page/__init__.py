"""The web of relationships as one offline HTML page."""
