"""A print-and-play generator for Fair Play."""
