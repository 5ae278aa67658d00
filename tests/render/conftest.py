import pymupdf_fonts
import pytest
import uharfbuzz as hb

from fairplay_print.typeset.faces import Face


@pytest.fixture(scope="session")
def face():
    return Face(hb.Blob(pymupdf_fonts.myfont("figo")))
