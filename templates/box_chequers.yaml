# A chequered flag that shows on a dark face, filling the box that includes this file.
- let:
    colour: "{{ colours.ink }}"

- {shape: rectangle, fill: "{{ colours.paper }}", low_ink: omit}
# Kept whole in line art, where a single row would look like a fold line.
- {include: chequers.yaml, low_ink: keep}
