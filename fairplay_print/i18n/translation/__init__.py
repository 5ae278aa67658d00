"""What a translator works with: new locale files, notes and PO files."""
