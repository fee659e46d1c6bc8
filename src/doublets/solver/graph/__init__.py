"""Words as a graph: neighbours on demand for one question, integer adjacency for bulk work."""
