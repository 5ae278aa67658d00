"""What pages of text share: their style, their flow and charts."""
