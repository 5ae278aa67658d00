"""What a translator works with: new locale files, notes, PO files and spreadsheets."""
