"""The pipeline: from a project and options to files."""
