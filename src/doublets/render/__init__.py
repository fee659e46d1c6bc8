"""Answers as text, CSV, DOT, GraphML and worksheets. Nothing here prints."""
