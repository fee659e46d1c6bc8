"""Sheets, lessons, books and cards, as HTML and PDF."""
