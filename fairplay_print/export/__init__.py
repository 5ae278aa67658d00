"""Pictures as images and files for print services and virtual tables."""
