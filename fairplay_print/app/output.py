"""Where results go, and writing them there whole."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from ..project.files.saving import save_all, sole_writer
from ..project.loading import Project
from .reprint.editions import Edition
from .reprint.records import EDITIONS, LAST, files_to_keep


def output_folder(project: Project, out: Path | str | None, *inside: str) -> Path:
    """Under `out`, else under the project's output/, which may not be a link to somewhere else."""
    if out is not None:
        return Path(out).absolute().joinpath(*inside)
    return project.folder.own("/".join(("output", *inside)))


def publish(
    project: Project,
    out: Path | str | None,
    language: str,
    files: Mapping[str, bytes],
    remove: Iterable[str] = (),
    edition: Edition | None = None,
) -> Path:
    """Writes into the language's folder, keeps the edition, and returns that folder."""
    folder = output_folder(project, out, language)
    with sole_writer(folder):
        paths = {folder / name: data for name, data in files.items()}
        stale = [folder / name for name in remove if name not in files]
        if edition is None:
            save_all(paths, stale)
        else:
            editions = output_folder(project, out, EDITIONS)
            with sole_writer(editions):
                # First, so that no sheet can bear a code that was not kept.
                save_all({**files_to_keep(editions, edition), **paths}, stale)
    return folder


def forget_last_edition(project: Project, out: Path | str | None) -> None:
    """After building several at once, none of which is more the last than another."""
    (output_folder(project, out, EDITIONS) / LAST).unlink(missing_ok=True)
