# A car from above, 26 × 12 mm.
- art: "{{ top_art }}"
  tint: "{{ colour }}"

- {include: roundel.yaml, x: 14, y: 3.5, width: 5, height: 5}
