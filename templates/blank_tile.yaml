# A stretch of road, with a sign to write on.
- {art: "{{ art }}", fit: cover, bleed: yes}

- x: "{{ width * 0.12 }}"
  y: "{{ height * 0.27 }}"
  width: "{{ width * 0.76 }}"
  height: "{{ height * 0.46 }}"
  low_ink: keep
  shape: rectangle
  radius: 3
  fill: "{{ '#FFFFFF' if low_ink else colours.paper }}"
  stroke: "{{ colours.ink }}"
  stroke_width: 0.5
