"""Tasks for language models, and grading a file of answers."""
