"""The model, words and templates as a picture of each piece and page."""
