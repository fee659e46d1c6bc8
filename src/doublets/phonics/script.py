"""These have moved to `phonics.chain`."""

from doublets.phonics.chain import chain_lines, script

__all__ = ["chain_lines", "script"]
