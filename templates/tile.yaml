# A tile's face. It has no words, so that one set serves every language.
- art: "{{ art }}"
  fit: cover
  bleed: yes

# One badge for each trait. A bend's road comes in at the top left, so its badges start from the right.
- let:
    badge: "{{ width * 0.2 }}"
    inset: "{{ width * 0.04 }}"

# A symbol of one's own may not show on a landscape, so it gets a plate.
- shape: rectangle
  for_each: "{{ badges if plates else [] }}"
  x: "{{ (width - inset - badge - loop.index0 * badge * 1.08 if shape == 'bend' else inset + loop.index0 * badge * 1.08) - badge * 0.03 }}"
  y: "{{ inset - badge * 0.03 }}"
  width: "{{ badge * 1.06 }}"
  height: "{{ badge * 1.06 }}"
  radius: "{{ badge * 0.18 }}"
  fill: "{{ colours.paper }}"
  stroke: "{{ colours.ink }}"

- art: "{{ item }}"
  for_each: "{{ badges }}"
  x: "{{ width - inset - badge - loop.index0 * badge * 1.08 if shape == 'bend' else inset + loop.index0 * badge * 1.08 }}"
  y: "{{ inset }}"
  width: "{{ badge }}"
  height: "{{ badge }}"

# What a tile with steps does: a number such as −2, or else a sign. It stands in the corner across from the badges.
- when: "{{ index or sign }}"
  x: "{{ inset if shape != 'bend' else width - inset - badge }}"
  y: "{{ height - inset - badge if shape != 'bend' else inset + badge * 1.08 }}"
  width: "{{ badge }}"
  height: "{{ badge }}"
  group:
    - {art: "{{ sign }}", when: "{{ sign }}"}
    - when: "{{ index }}"
      group:
        - {shape: ellipse, fill: "{{ colours.paper }}", stroke: "{{ colours.ink }}", stroke_width: "{{ width * 0.025 }}"}
        - {shape: ellipse, x: "{{ width * 0.08 }}", y: "{{ width * 0.08 }}", width: "{{ width * 0.84 }}", height: "{{ width * 0.84 }}", fill: "{{ colour }}", low_ink: omit}
        - text: "{{ index }}"
          x: "{{ width * 0.12 }}"
          width: "{{ width * 0.74 }}"
          font: title
          size: "{{ width * 1.6 }}"
          min_size: 4
          max_lines: 1
          align: center
          colour: "{{ colour if low_ink else readable_on(colour) }}"
