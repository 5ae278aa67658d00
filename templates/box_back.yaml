# The back of a tuck box: a few of its pieces, and who the game is for. See box.yaml.
- include: box_pattern.yaml

- let:
    border: "{{ 5.5 * k }}"
    top: "{{ notch + 2.5 * k }}"

- x: "{{ border }}"
  y: "{{ top }}"
  width: "{{ width - 2 * border }}"
  height: "{{ height - top - border }}"
  group:
    - {shape: rectangle, radius: 2.5, fill: "{{ colours.paper }}", stroke: "{{ colours.ink }}", stroke_width: 0.7}
    - let:
        # A tall box has room for the title, and a tiny one only for the facts.
        head: "{{ height * 0.22 if height > width * 1.1 else 2.9 * k }}"
        shown: "{{ samples if height > 34 else [] }}"
        list: "{{ min(26 * k, height * 0.47) if shown else height - head - 2 * k }}"
        show: "{{ height - head - list - 2.5 * k }}"
        side: "{{ min(width * 0.29, show * 0.85) }}"
        tall: "{{ min(side * 1.35, show * 0.8) if kind == 'card' else side }}"

    - text: "{{ title }}"
      when: "{{ head > 4 * k }}"
      x: 3
      y: 2
      width: "{{ width - 6 }}"
      height: "{{ head - 2 }}"
      font: title
      size: "{{ 27 * k }}"
      min_size: 4
      leading: 1
      align: center
      colour: "{{ colours.red }}"

    # Cards lie in a fan, and tiles make a road.
    - for_each: "{{ shown }}"
      x: "{{ width / 2 + (loop.index0 - loop.length / 2) * side }}"
      y: "{{ head + (show - tall) / 2 + ((loop.index0 * 2 - loop.length + 1) | abs - 1) * (0.6 * k if kind == 'card' else 0) }}"
      width: "{{ side }}"
      height: "{{ tall }}"
      rotate: "{{ (loop.index0 * 2 - loop.length + 1) * 4 if kind == 'card' else 0 }}"
      group:
        - let:
            corner: "{{ 1.2 * k if kind == 'card' else 0 }}"
        - {shape: rectangle, radius: "{{ corner }}", fill: "{{ colours.paper }}"}
        - {art: "{{ item }}", fit: cover, radius: "{{ corner }}"}
        - {shape: rectangle, radius: "{{ corner }}", stroke: "{{ colours.ink }}", stroke_width: 0.35}

    - for_each: "{{ facts }}"
      x: "{{ 7 * k }}"
      y: "{{ head + show + loop.index0 * list / 3 }}"
      height: "{{ list / 3 }}"
      mirror: yes
      group:
        - {art: "art/icons/{{ item[0] }}", width: "{{ min(height * 0.82, 7 * k) }}", mirror: yes}
        - text: "{{ item[1] }}"
          x: "{{ 9.5 * k }}"
          width: "{{ width - 11.5 * k }}"
          mirror: yes
          font: heading
          size: "{{ max(11 * k, 7) }}"
          min_size: 4
          leading: 1
