# A car from the side, 26 × 12 mm. The number is on the door of a drawn car, and beside a picture of one's own.
- art: "{{ side_art }}"
  tint: "{{ colour }}"
  x: "{{ 6.2 if own_art else 0 }}"
  width: "{{ 19.3 if own_art else 26 }}"
  low_ink: "{{ 'keep' if low_ink and not own_art else 'outline' }}"   # as outlines, the cars look alike

- include: roundel.yaml
  x: "{{ 1 if own_art else 10.5 }}"
  y: "{{ 3.7 if own_art else 5.1 }}"
  width: 4.6
  height: 4.6
