"""The benchmark's job for protograf. It runs in protograf's own environment, beside a cards.json."""

import json
from pathlib import Path

from protograf import Card, CardBack, Create, Data, Deck, Save, T, circle, rectangle, text

cards = json.loads(Path("cards.json").read_text(encoding="utf-8"))
panel = {"x": 0.3, "y": 0.3, "width": 5.7, "height": 8.2}

Create(filename="cards.pdf", paper="A4", margin=0.7)
Data(source=cards)
Deck(cards=len(cards), width=6.3, height=8.8, grid_marks=True)
Card(
    "*",
    rectangle(**panel, rounding=0.2, fill=T("{{ colour }}")),
    circle(cx=3.15, cy=3.0, radius=1.5, fill="#F6EEDC"),
    text(text=T("{{ index }}"), x=1.0, y=1.2, font_size=16),
    text(text=T("{{ name }}"), x=3.15, y=5.6, font_size=14),
    text(text=T("{{ text }}"), x=0.6, y=6.0, width=5.1, height=2.2, font_size=9, wrap=True),
)
CardBack("*", rectangle(**panel, fill="#1D2B3A"))
Save()
