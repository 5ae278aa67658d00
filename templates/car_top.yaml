# A car from above, 26 × 12 mm.
- art: "{{ top_art }}"
  tint: "{{ colour }}"
  low_ink: "{{ 'keep' if low_ink else 'outline' }}"   # as outlines, the cars look alike

- {include: roundel.yaml, x: 14, y: 3.5, width: 5, height: 5}
