# The back of every card. It has no border or centre, so that a little duplex drift marks no card.
- let:
    ground: "{{ colours.ink }}"
    pattern: art/backs/card

- include: pattern.yaml
  when: "{{ not has_art(pattern) }}"

# A picture of your own, such as content/art/backs/card.png, takes the pattern's place.
- art: "{{ pattern }}"
  when: "{{ has_art(pattern) }}"
  fit: cover
  bleed: yes
