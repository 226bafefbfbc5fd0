"""`python -m assets.translations COMMAND`, run in packaging/. See docs/translating.md."""

import sys

from assets.translations.commands import main

sys.exit(main())
