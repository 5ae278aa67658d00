# The pattern from the backs of the pieces inside. See box.yaml.
- {include: card_back.yaml, when: "{{ kind == 'card' }}", low_ink: omit}
- {include: tile_back.yaml, when: "{{ kind == 'tile' }}", low_ink: omit}
