# The rulebook's title picture. {{ facts }} lists an icon and a text for the players, the age and the time.
- let:
    strip: 12
    k: "{{ width / 184 }}" # 1 on A4; the type scales with it
    sky: "{{ min(k, (height - strip) / 100 + 0.04) }}" # the same, for a picture that is cropped low

- clip: yes
  radius: 3
  group:
    # Cropped more below than above, to leave the title its sky.
    - art: art/cover
      height: "{{ max(height - strip, (height - strip) * 0.3 + width * 0.526 * 0.7) }}"
      fit: cover

    # A picture of one's own may be pale, so the words get a plate.
    - shape: rectangle
      when: "{{ own_cover }}"
      x: "{{ 7 * k }}"
      y: -4
      width: "{{ 170 * k }}"
      height: "{{ 4 + 29.5 * sky + max(7 * sky, 4.6 if width > 80 else 8.6) }}"
      radius: 3
      fill: "{{ colours.ink }}"

    - text: "{{ say('game.title') }}"
      x: "{{ 10 * k }}"
      y: "{{ 1.5 * sky }}"
      width: "{{ 164 * k }}"
      height: "{{ 25 * sky }}"
      font: title
      size: "{{ 70 * sky }}"
      min_size: 14
      leading: 1
      align: center
      colour: "{{ colours.red if low_ink else colours.paper }}"
      shadow: "{{ colours.red }}"

    - text: "{{ say('game.tagline') }}"
      x: "{{ 10 * k }}"
      y: "{{ 27.5 * sky }}"
      width: "{{ 164 * k }}"
      height: "{{ max(7 * sky, 4.6 if width > 80 else 8.6) }}"
      font: heading
      size: "{{ max(9, 14 * sky) }}"
      min_size: 9
      align: center
      colour: "{{ colours.paper }}"

    # The author and the version, if game.yaml gives them.
    - when: "{{ byline() }}"
      y: "{{ height - strip - 7.5 }}"
      height: 7.6
      group:
        - {shape: rectangle, fill: "{{ colours.red }}"}
        - {text: "{{ byline() }}", x: 3, width: "{{ width - 6 }}", font: heading, size: 12, min_size: 6, leading: 1, align: center, colour: "{{ readable_on(colours.red) }}"}

    - y: "{{ height - strip }}"
      group:
        - {shape: rectangle, fill: "{{ colours.ink }}"}
        - for_each: "{{ facts }}"
          x: "{{ 6 * k + loop.index0 * (width - 6 * k) / 3 }}"
          width: "{{ (width - 6 * k) / 3 }}"
          mirror: yes
          group:
            - {art: "art/icons/{{ item[0] }}", x: "{{ 9 * k * k }}", width: 8, mirror: yes}
            - text: "{{ item[1] }}"
              x: "{{ 9 * k * k + 10 }}"
              mirror: yes
              font: heading
              size: "{{ max(9, 13 * k) }}"
              min_size: 9
              leading: 1
              colour: "{{ colours.paper }}"

- {shape: rectangle, when: "{{ low_ink }}", radius: 3, stroke: "{{ colours.ink }}"}
