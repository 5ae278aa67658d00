"""Pictures as PDF."""
