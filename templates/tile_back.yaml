# The back of every tile. It has no border or centre, so that a little duplex drift marks no tile.
- let:
    ground: "{{ colours.forest }}"
    pattern: art/backs/tile

- include: pattern.yaml
