"""The web app: its pages (``templates/``), its scripts (``static/``) and the export of its data."""
