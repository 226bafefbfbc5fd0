"""The .deb: the Linux bundle, with what a Debian package adds to it."""

from bundles.debian.checking import check
from bundles.debian.package import build

__all__ = ["TOOLS", "build", "check"]

TOOLS = ("debootstrap", "dpkg-dev", "lintian")
