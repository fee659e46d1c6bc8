"""Questions about ladders. Start with `shortest`, which is the search itself."""
