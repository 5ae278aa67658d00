# A car from above, 26 × 12 mm. The number is on the bonnet of a drawn car, and behind a picture of one's own.
- let:
    own: "{{ own_top or side_as_top }}"

# A picture lies on its token, since it may not show on the road.
- {shape: rectangle, when: "{{ own }}", radius: 3, fill: "{{ colours.paper }}", low_ink: omit}
- art: "{{ side_art if side_as_top else top_art }}"
  tint: "{{ colour }}"
  x: "{{ 6.2 if own else 0 }}"
  y: "{{ 0.5 if own else 0 }}"
  width: "{{ 19.3 if own else 26 }}"
  height: "{{ 11 if own else 12 }}"
  low_ink: "{{ 'keep' if low_ink and not own else 'outline' }}"   # as outlines, the cars look alike

# A picture may not have the car's colour.
- {shape: ellipse, when: "{{ own }}", x: 0.4, y: 3.1, width: 5.8, height: 5.8, fill: "{{ colour }}", stroke: "{{ colours.ink }}", low_ink: keep}
- include: roundel.yaml
  x: "{{ 1.2 if own else 14 }}"
  y: "{{ 3.9 if own else 3.5 }}"
  width: "{{ 4.2 if own else 5 }}"
  height: "{{ 4.2 if own else 5 }}"
