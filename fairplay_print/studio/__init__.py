"""The studio: the front end in a browser. Its routes are private."""
