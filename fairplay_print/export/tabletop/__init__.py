"""A saved object for Tabletop Simulator, and the images that it points at."""
