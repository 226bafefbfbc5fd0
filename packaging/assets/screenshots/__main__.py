"""`python -m assets.screenshots`, run in packaging/ on an idle machine. It writes docs/pictures/."""

import os
import tempfile

os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en")

with tempfile.TemporaryDirectory() as home:
    os.environ["PREFGUI_HOME"] = home
    from assets.screenshots.scenes import main

    main()
