"""Text in and out: users' files, the sentences of notices, the catalogue of messages, columns and CSV."""
