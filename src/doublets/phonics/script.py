"""These have moved to phonics/chain.py."""

from doublets.phonics.chain import chain_lines, script

__all__ = ["chain_lines", "script"]
