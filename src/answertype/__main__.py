"""`python -m answertype`."""

import sys

from answertype.cli import main

sys.exit(main())
