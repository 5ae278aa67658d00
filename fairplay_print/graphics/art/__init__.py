"""SVG drawings and photographs as pictures."""
