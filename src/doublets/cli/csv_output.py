"""These have moved to cli/terminal.py."""

from doublets.cli.terminal import print_csv

__all__ = ["print_csv"]
