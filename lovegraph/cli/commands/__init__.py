"""The commands. `app.COMMANDS` says which module has each."""
