"""Renders the pictures in docs/pictures/ from real pages and screens. `pages` or `studio` does only those."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from studio_pictures import screenshots

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
WIDTH, GAP = 1600, 16
# Each picture's pages: the command, the file that it writes, and the page from 1.
PAGES = {
    "sides": [
        ("build", "cards", 1),
        ("build", "cards", 2),
        ("build --sides fold", "cards", 1),
        ("build --sides single", "aids", 1),
    ],
    "options": [
        ("build --low-ink", "cards", 1),
        ("build --low-ink", "tiles", 1),
        ("build --card-size mini", "cards", 1),
        ("build --bleed 2", "tiles", 1),
    ],
    "hands": [
        ("build --copies 6 --card-size mini", "cards", 7),
        ("build", "summary", 1),
        ("build --large-print", "cards", 1),
        ("build --cutter silhouette", "cards", 1),
    ],
    "calibration": [("calibrate", "calibration", 1), ("calibrate", "calibration", 2)],
    "feeding": [
        ("calibrate --sides manual", "feed-test", 1),
        ("calibrate --sides manual --stacks face-down --feeds face-up", "putting-back", 1),
    ],
    "balance": [("balance --set shortcut=9", "balance", page) for page in (1, 2)],
}


def run(command: str, folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "fairplay_print", *command.split()], cwd=folder, check=True)
    return folder / "output" / "en"


def page(command: str, file: str, number: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        return page_of(run(command, Path(folder)) / f"{file}.pdf", number)


def page_of(file: Path, number: int) -> Image.Image:
    return pypdfium2.PdfDocument(file.read_bytes())[number - 1].render(scale=2).to_pil()


def example_cards(section: str) -> list[Image.Image]:
    """From the files that this section of the guide to templates shows."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for text, path in re.findall(r"```\w+\n((?:#|<!--) (\S+).*?)```", section, re.DOTALL):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        images = run("export png", folder) / "png"
        return [
            Image.open(images / f"card-{card}.png").convert("RGB")
            for card in ("move_2", "shortcut", "puncture")
        ]


def two_languages() -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as name:
        images = run("export png --lang fr --second-lang ar", Path(name)).with_name("fr") / "png"
        faces = ("card-move_2", "card-engine_trouble", "card-puncture", "aid")
        return [Image.open(images / f"{face}.png").convert("RGB") for face in faces]


def save(name: str, images: list[Image.Image], width: int) -> None:
    """Side by side, and equally tall."""
    height = int((width - GAP * (len(images) + 1)) / sum(image.width / image.height for image in images))
    strip, left = Image.new("RGB", (width, height + 2 * GAP), "#59626B"), GAP
    for image in images:
        small = ImageOps.contain(image, (width, height), Image.Resampling.LANCZOS)
        strip.paste(small, (left, GAP))
        left += small.width + GAP
    store(name, strip)


def store(name: str, image: Image.Image) -> None:
    image.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURES / f"{name}.png", optimize=True)


def renew_pages() -> None:
    for name, pages in PAGES.items():
        save(name, [page(*each) for each in pages], WIDTH if len(pages) > 2 else WIDTH * 5 // 8)
    save("two-languages", two_languages(), WIDTH * 3 // 4)
    examples = (ROOT / "docs" / "templates.md").read_text(encoding="utf-8").split("## Example")[1:]
    for name, section in zip(("layout", "theme"), examples, strict=True):
        save(name, example_cards(section), WIDTH // 2)


def renew_studio() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, image in screenshots(Path(folder)):
            store(f"studio-{name}", image)
            if name == "piece":
                save("kit", [image, page("build", "rulebook", 1), page("build", "cards", 1)], WIDTH)
        themed = run("build", Path(folder))
        shown = (("rulebook", 1), ("rulebook", 4), ("cards", 1), ("tiles", 1))
        save("moon-race", [page_of(themed / f"{file}.pdf", number) for file, number in shown], WIDTH)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("pages", "studio"):
        {"pages": renew_pages, "studio": renew_studio}[part]()
