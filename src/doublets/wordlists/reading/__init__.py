"""The reader of users' word lists. Start with `reader`."""
