# The sides, top and bottom of a tuck box, which are as deep as the deck. See box.yaml.
- let:
    deep: "{{ height > 34 and width > 34 }}"
    inset: "{{ 6 if deep else 0 }}"
    plate: "{{ min(height - 2 * inset, 34) }}"

- {include: box_pattern.yaml, when: "{{ deep }}"}

- x: "{{ inset }}"
  y: "{{ (height - plate) / 2 }}"
  width: "{{ width - 2 * inset }}"
  height: "{{ plate }}"
  group:
    - {shape: rectangle, when: "{{ deep }}", radius: 2.5, fill: "{{ ground }}", stroke: "{{ colours.paper }}", stroke_width: 0.7}
    - let:
        flag: "{{ 0 if deep else min(3.2, width / 20) }}"
        edge: "{{ flag / 2 + 1.2 }}" # Clear of the fold line.
        car: "{{ 17 if width > 84 and height > 10 and not deep else 0 }}"
        end: "{{ flag + 3.2 + car }}"
        # A thin box has room for the title alone.
        second: "{{ min(height * 0.27, 6) if height > 12 else 0 }}"
        first: "{{ min(height * 0.84 - second, width * 0.2) }}"
        above: "{{ (height - first - second) / 2 }}"

    - include: box_chequers.yaml
      for_each: "{{ [] if deep else [edge, width - edge] }}"
      x: "{{ item - height / 2 }}"
      y: "{{ (height - flag) / 2 }}"
      width: "{{ height }}"
      height: "{{ flag }}"
      rotate: 90

    # On a long side, two cars race past the title.
    - for_each: "{{ cars }}"
      when: "{{ car }}"
      x: "{{ width - end + 0.5 if loop.index0 else end - car - 0.5 }}"
      y: "{{ height / 2 - 4 }}"
      width: "{{ car }}"
      height: 8
      group:
        - {shape: rectangle, radius: 4, fill: "{{ colours.paper }}", low_ink: omit}
        - {art: "{{ item.side_art }}", tint: "{{ item.colour }}", x: 1.2, width: 14.6, height: 7.4}

    - x: "{{ end }}"
      y: "{{ above }}"
      width: "{{ width - 2 * end }}"
      group:
        - text: "{{ title }}"
          height: "{{ first }}"
          font: title
          size: "{{ first * 2.45 }}"
          min_size: 3
          leading: 1
          align: center
          colour: "{{ title_colour }}"
          shadow: "{{ colours.red }}"
        - text: "{{ counts[0] }}"
          when: "{{ second }}"
          y: "{{ first }}"
          height: "{{ second }}"
          font: heading
          size: "{{ min(second * 2, 10) }}"
          min_size: 3
          leading: 1
          align: center
          colour: "{{ colours.paper }}"
