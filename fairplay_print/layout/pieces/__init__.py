"""The pictures of the pieces in the box."""
