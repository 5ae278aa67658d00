import pytest

from tests.commands import run
from tests.export.exports import small_project


@pytest.fixture
def project(tmp_path):
    return small_project(tmp_path / "project")


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """The folder of a format's export of the small project, made once."""
    folder = small_project(tmp_path_factory.mktemp("exports") / "my gäme")
    (folder / "content" / "presets.yaml").unlink()

    def export(name):
        if not (folder / "output" / "en" / name).exists():
            run("export", name, "--project", folder, *(["--dpi", 100] if name == "png" else []))
        return folder / "output" / "en" / name

    return export
