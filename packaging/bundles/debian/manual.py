"""The manual page, whose part on the commands is their own --help."""

import os
import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from string import Template

from bundles.work import run


def manual_page(program: Sequence[str | Path], version: str) -> str:
    def help_of(*command: str) -> str:
        return run(*program, *command, "--help", environment=os.environ | {"COLUMNS": "72", "NO_COLOR": "1"})

    names = re.findall(r"^  (\w+)", help_of().partition("\ncommands")[2], re.MULTILINE)
    commands = "\n".join(f".SS {name}\n.nf\n{_as_roff(help_of(name))}\n.fi" for name in names)
    template = Template(Path(__file__).with_name("prefgui.6").read_text(encoding="utf-8"))
    return template.substitute(version=version, date=date.today().isoformat(), commands=commands)


def _as_roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-")
    return re.sub(r"^(?=[.'])", r"\\&", escaped, flags=re.MULTILINE)
