"""Finding, reading, editing in place and saving a project's files."""
