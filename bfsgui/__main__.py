"""`python -m bfsgui`, and the packaged program."""

import sys

from bfsgui.cli.main import main

sys.exit(main())
