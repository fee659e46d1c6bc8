"""The layouts that word lists come in, a file each. `choice` tells them apart."""
