"""The benchmark's job for protograf. It runs in protograf's own environment, beside a cards.json."""

import json
from pathlib import Path

from protograf import Card, CardBack, Create, Data, Deck, Save, T, image, rectangle, text

cards = json.loads(Path("cards.json").read_text(encoding="utf-8"))

Create(filename="cards.pdf", paper="A4", margin=0.8)
Data(source=cards)
Deck(cards=1, width=6.3, height=8.8, fill="#F6EEDC", copy="count", grid_marks=True)
Card(
    "*",
    image(T("{{ picture }}"), x=0.3, y=0.3, width=5.7, height=4.7),
    rectangle(x=0.3, y=5.0, width=5.7, height=1.1, fill="#17628F"),
    text(text=T("{{ index }}"), x=1.0, y=1.2, font_size=20, stroke="#F6EEDC"),
    text(text=T("{{ name }}"), x=3.15, y=5.8, font_size=18, stroke="#F6EEDC"),
    text(text=T("{{ text }}"), x=0.5, y=6.3, width=5.3, height=2.0, font_size=9, wrap=True, align="centre"),
)
CardBack("*", rectangle(x=0, y=0, width=6.3, height=8.8, fill="#1D2B3A"))
Save()
