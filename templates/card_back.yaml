# The back of every card. It has no border or centre, so that a little duplex drift marks no card.
- let:
    ground: "{{ colours.ink }}"
    pattern: art/backs/card

- include: pattern.yaml
