"""Text and a width as lines of placed glyphs."""
