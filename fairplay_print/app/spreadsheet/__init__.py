"""The cards, tiles and cars in a spreadsheet. The YAML stays the truth."""
