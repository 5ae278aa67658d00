"""A picture as PDF, SVG or PNG."""
