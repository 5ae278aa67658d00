# Where a car stood before it moved, in the rulebook's examples. 26 × 12 mm.
- art: art/cars/outline
- {text: "{{ number }}", font: heading, size: 20, min_size: 10, leading: 1, align: center, colour: "{{ colours.paper }}"}
