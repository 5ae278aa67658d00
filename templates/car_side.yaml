# A car from the side, 26 × 12 mm.
- art: "{{ side_art }}"
  tint: "{{ colour }}"

- {include: roundel.yaml, x: 10.5, y: 5.1, width: 4.6, height: 4.6}
