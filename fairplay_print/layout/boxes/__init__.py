"""The tuck boxes."""
