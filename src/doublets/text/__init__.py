"""Sentences for notices, the catalogue of messages, and text in columns or CSV cells."""
