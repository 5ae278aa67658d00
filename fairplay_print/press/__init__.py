"""Pictures on paper: sheets, marks and PDFs."""
