"""The one renderer: pictures as PDF."""
