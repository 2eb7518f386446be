"""A folder of Markdown notes, such as an Obsidian vault. It is only ever read."""
