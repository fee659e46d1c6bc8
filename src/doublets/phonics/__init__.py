"""Phonics chains: walks through the words that a class can spell with what it has been taught."""
