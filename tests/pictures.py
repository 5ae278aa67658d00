"""Making pictures for tests, putting them on a card, and reading them back."""

import io

import numpy as np
import pypdf
from PIL import Image

from tests.commands import read_json, replace_in, write
from tests.pdfs import cut_out, rendered

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 30">{}</svg>'


def quarters(width=800):
    """Twice as wide as high: red and green above, blue and black below."""
    image = Image.frombytes("RGB", (2, 2), bytes((*RED, *GREEN, *BLUE, *BLACK)))
    return image.resize((width, width // 2), Image.Resampling.NEAREST)


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, np.random.default_rng(1).bytes(size[0] * size[1] * len(mode)))


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def use(folder, name, content, layer="fit: contain", crop=""):
    """As the art of move_2, on a card that shows nothing else."""
    write(
        folder,
        "templates/card.yaml",
        '- {art: "{{ art }}", x: 1.5, y: 4, width: 60, height: 60, ' + layer + "}",
    )
    replace_in(folder, "content/cards.yaml", "count: 7", f"count: 7\n  art: {name}\n  crop: {crop}")
    return write(folder, f"content/{name}", content)


def printed_box(folder):
    """The 60 mm square that holds the art, at 4 pixels to the millimetre."""
    out = folder / "output/en"
    card = next(each for each in read_json(out / "manifest.json")["placements"] if each["id"] == "move_2")
    return cut_out(rendered(out / "cards.pdf", card["page"]), card)[16:256, 6:246]


def stored_images(path):
    """Each image of a PDF once, without the masks."""
    reader = pypdf.PdfReader(path)
    objects = {number: reader.get_object(number) for number in reader.xref[0]}
    return [each.decode_as_image() for each in objects.values() if _is_image(each)]


def _is_image(entry):
    return (
        isinstance(entry, dict) and entry.get("/Subtype") == "/Image" and entry["/ColorSpace"] == "/DeviceRGB"
    )
