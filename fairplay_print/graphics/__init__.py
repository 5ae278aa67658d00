"""Pictures and their geometry, the readers of art, and line art."""
