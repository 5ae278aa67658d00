# One panel of a tuck box, upright as it is seen on the folded box. The program adds the cut and fold lines.
#   {{ face }}     front, back, side, top or bottom, or a hidden flap: tuck, dust or glue
#   {{ kind }}     card or tile
#   {{ name }}     the box's name, with its part if it has two
#   {{ counts }}   a text for each kind of piece inside
#   {{ facts }}    an icon and a text for the players, the age and the time
#   {{ samples }}  the art of up to three of the pieces
#   {{ cars }}     two cars, each with its colour, number and side_art
#   {{ notch }}    how deep the thumb notch cuts into the top of the back
- let:
    title: "{{ say('game.title') }}"
    ground: "{{ colours.ink if kind == 'card' else colours.forest }}"
    k: "{{ min(width, height) / 65 }}" # 1 on the front of a standard box; details scale with it
    title_colour: "{{ colours.red if low_ink else colours.paper }}"

- {shape: rectangle, fill: "{{ ground }}", bleed: yes, low_ink: omit}

- {include: box_front.yaml, when: "{{ face == 'front' }}"}

- {include: box_back.yaml, when: "{{ face == 'back' }}"}

# A narrow side reads downwards, like the spine of a book.
- let:
    spine: "{{ face == 'side' and width < height * 0.6 }}"
    turn: "{{ (height - width) / 2 if spine else 0 }}"
- include: box_label.yaml
  when: "{{ face in ['side', 'top', 'bottom'] }}"
  x: "{{ -turn }}"
  y: "{{ turn }}"
  width: "{{ width + 2 * turn }}"
  height: "{{ height - 2 * turn }}"
  rotate: "{{ (-90 if right_to_left else 90) if spine else 0 }}"

# The top one shows through the thumb notch.
- {shape: rectangle, when: "{{ face == 'tuck' }}", fill: "{{ colours.red }}", bleed: yes, low_ink: omit}

- when: "{{ face == 'glue' }}"
  group:
    - {shape: rectangle, fill: "{{ mix(colours.amber, colours.paper, 0.45) }}", bleed: yes, low_ink: omit}
    - text: "{{ say('box.glue') }} · {{ name }}"
      x: 4
      y: 0.4
      width: "{{ width - 8 }}"
      height: "{{ height - 0.8 }}"
      font: heading
      size: 9
      min_size: 3
      leading: 1
      align: center
