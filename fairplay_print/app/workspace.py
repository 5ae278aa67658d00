"""An open project, which every front end starts from."""

from dataclasses import replace
from pathlib import Path

from ..project.files.folder import Folder
from ..project.loading import Project, read_project, require_valid
from ..project.model import Changes
from ..project.problem import Problems


class Workspace:
    """Safe to keep for hours, and to share between threads.

    It holds no state of the project: each call looks at the files as they are. What is worked out from them,
    when it is first asked for, goes to the folder's cache with all that it depends on, and is used again
    for as long as that is the same.
    """

    def __init__(self, path: Path | str | None = None) -> None:
        self.folder = Folder.at(path)

    def project(self, changes: Changes | None = None) -> Project:
        """With `changes` as --set gives them. Errors stay among its problems, to be told with later ones."""
        project = read_project(self.folder, {})
        problems = Problems()
        problems.add(*project.problems)
        if changes and not problems.has_errors:
            with problems.gather():
                project = project.with_changes(changes)
        return replace(project, problems=tuple(problems))

    def valid_project(self, changes: Changes | None = None) -> Project:
        """Raises ProblemError with all that is wrong in the content files."""
        return require_valid(self.project(changes))
