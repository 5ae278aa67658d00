"""Loose sheets: the balance report, the reprint's slip and the printer test."""
