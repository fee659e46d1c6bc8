"""Questions about ladders and word graphs. `search/shortest.py` is the search itself."""
