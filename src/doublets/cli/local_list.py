"""These have moved to cli/plain.py."""

from doublets.cli.plain import local_list_remark, words_path

__all__ = ["local_list_remark", "words_path"]
