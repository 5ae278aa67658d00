"""Making the kit's PDFs, the printer test and the exports."""
