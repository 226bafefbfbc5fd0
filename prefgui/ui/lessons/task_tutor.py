# TRANSITIONAL: the whole file
from prefgui.ui.controllers.task_tutor import TaskTutor, seated

__all__ = ["TaskTutor", "seated"]
