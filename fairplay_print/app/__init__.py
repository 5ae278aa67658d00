"""What a user can do, for any front end: each call takes a workspace and gives plain data."""
