"""``python -m bazonga`` is the ``bazonga`` command."""

import sys

from bazonga.cli import main

if __name__ == "__main__":
    sys.exit(main())
