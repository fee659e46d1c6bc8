"""Pages on which everything has a fixed place, as books and cards need. Lengths are in millimetres."""
