"""``python -m doublets``."""

import sys

from doublets.cli import main

if __name__ == "__main__":
    sys.exit(main())
