# A tile's face. It has no words, so that one set serves every language.
- art: "{{ art }}"
  fit: cover
  bleed: yes

# One badge for each trait. A bend's road comes in at the top left, so its badges start from the right.
- let:
    badge: "{{ width * 0.2 }}"
    inset: "{{ width * 0.04 }}"

- art: "{{ item }}"
  for_each: "{{ badges }}"
  x: "{{ width - inset - badge - loop.index0 * badge * 1.08 if shape == 'bend' else inset + loop.index0 * badge * 1.08 }}"
  y: "{{ inset }}"
  width: "{{ badge }}"
  height: "{{ badge }}"
