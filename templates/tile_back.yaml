# The back of every tile. It has no border or centre, so that a little duplex drift marks no tile.
- let:
    ground: "{{ colours.forest }}"
    pattern: art/backs/tile

- include: pattern.yaml
  when: "{{ not has_art(pattern) }}"

# A picture of your own, such as content/art/backs/tile.png, takes the pattern's place.
- art: "{{ pattern }}"
  when: "{{ has_art(pattern) }}"
  fit: cover
  bleed: yes
