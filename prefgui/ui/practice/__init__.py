"""Practice and progress: the figures in a window of their own, and exercises and drills at the real table."""

from prefgui.ui.practice.launcher import PracticeLauncher

__all__ = ["PracticeLauncher"]
