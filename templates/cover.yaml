# The rulebook's title picture. {{ facts }} lists an icon and a text for the players, the age and the time.
- let:
    k: "{{ width / 184 }}"
    strip: 12

- clip: yes
  radius: 3
  group:
    - art: art/cover
      height: "{{ height - strip }}"
      fit: cover

    - text: "{{ say('game.title') }}"
      x: "{{ 10 * k }}"
      y: "{{ 1.5 * k }}"
      width: "{{ 164 * k }}"
      height: "{{ 25 * k }}"
      font: title
      size: "{{ 70 * k }}"
      min_size: 14
      leading: 1
      align: center
      colour: "{{ colours.red if low_ink else colours.paper }}"
      shadow: "{{ colours.red }}"

    - text: "{{ say('game.tagline') }}"
      x: "{{ 10 * k }}"
      y: "{{ 27.5 * k }}"
      width: "{{ 164 * k }}"
      height: "{{ 7 * k }}"
      font: heading
      size: "{{ 14 * k }}"
      min_size: 9
      align: center
      colour: "{{ colours.paper }}"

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
