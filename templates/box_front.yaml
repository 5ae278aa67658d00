# The front of a tuck box: the cover's picture and the title, over what is inside. See box.yaml.
- let:
    scene: "{{ min(height - 16 * k, width * 1.1) }}"
    sky: "{{ scene / 100 }}"
    picture: "{{ max(scene * 1.9, width) }}"

- height: "{{ scene }}"
  clip: yes
  group:
    # Ours is cropped just ahead of the leading car.
    - {art: art/cover, x: "{{ (width - picture) / 2 if own_cover else min(width - picture * 0.785, 0) }}", width: "{{ picture }}", fit: cover}

# A picture of one's own may be pale, so the words get a plate.
- {shape: rectangle, when: "{{ own_cover }}", height: "{{ (37 if scene > 62 else 28) * sky }}", fill: "{{ colours.ink }}"}

- x: 3
  width: "{{ width - 6 }}"
  group:
    - text: "{{ title }}"
      y: "{{ 2.5 * sky }}"
      height: "{{ 23 * sky }}"
      font: title
      size: "{{ 53 * sky }}"
      min_size: 4
      leading: 1
      align: center
      colour: "{{ title_colour }}"
      shadow: "{{ colours.red }}"
    - text: "{{ say('game.tagline') }}"
      when: "{{ scene > 62 }}" # On a low picture it would be too small to read.
      y: "{{ 25.5 * sky }}"
      height: "{{ 10 * sky }}"
      font: heading
      size: "{{ 8.5 * k }}"
      min_size: 4
      leading: 1.05
      align: center
      colour: "{{ colours.paper }}"

- y: "{{ scene }}"
  group:
    - let:
        flag: "{{ 3.2 * k }}"
        room: "{{ height - flag }}"
        second: "{{ room * 0.3 if counts | length > 1 else 0 }}"
    - {include: box_chequers.yaml, height: "{{ flag }}"}
    - x: 3
      y: "{{ flag + room * 0.08 }}"
      width: "{{ width - 6 }}"
      height: "{{ room * 0.8 }}"
      group:
        - text: "{{ counts[0] }}"
          height: "{{ height - second }}"
          font: title
          size: "{{ 19 * k }}"
          min_size: 4
          leading: 1
          align: center
          colour: "{{ colours.paper }}"
        - text: "{{ counts | last }}"
          when: "{{ second }}"
          y: "{{ height - second }}"
          font: heading
          size: "{{ 9 * k }}"
          min_size: 4
          leading: 1
          align: center
          colour: "{{ colours.paper }}"
