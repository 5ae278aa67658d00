# The player aid: the turn on one side, the tiles on the other. Its green frame tells it from a card.
# A row is an icon and a text; one without a text is left out.
- let:
    k: "{{ min(width / 63, height / 88) }}"
    turn:
      - [puncture, "{{ has.puncture and say('aid.puncture') }}"]
      - [die, "{{ say('aid.roll') }}"]
      - [fuel, "{{ has.out_of_fuel and say('aid.refuel') }}"]
      - [draw, "{{ say('aid.draw') }}"]
      - [give, "{{ say('aid.give') }}"]
      - [accept, "{{ say('aid.accept') }}"]
      - [refuse, "{{ say('aid.refuse') }}"]
    tiles:
      - [narrow, "{{ has.narrow and titled(say('traits.narrow.name'), say('traits.narrow.aid')) }}"]
      - [roadworks, "{{ has.roadworks and titled(say('traits.roadworks.name'), say('traits.roadworks.aid')) }}"]
      - [fuel, "{{ has.fuel and has.out_of_fuel and titled(say('traits.fuel.name'), say('traits.fuel.aid')) }}"]
      - [garage, "{{ has.garage and has.engine_trouble and titled(say('traits.garage.name'), say('traits.garage.aid')) }}"]
      - [finish, "{{ titled(say('traits.finish.name'), say('traits.finish.aid')) }}"]
    rows: "{{ filled(turn if side == 'turn' else tiles) }}"
    head: "{{ 13 * k }}"

- {shape: rectangle, fill: "{{ colours.forest }}", bleed: yes, low_ink: omit}

- text: "{{ say('aid.' ~ side) }}"
  x: 5
  y: 3.5
  width: "{{ width - 10 }}"
  height: "{{ head - 4 }}"
  font: title
  size: "{{ 19 * k }}"
  min_size: 8
  max_lines: 1
  align: center
  colour: "{{ colours.paper }}"

- x: 3
  y: "{{ head }}"
  width: "{{ width - 6 }}"
  height: "{{ height - head - 3 }}"
  group:
    - {shape: rectangle, radius: 2, fill: "{{ colours.paper }}"}
    - let:
        pitch: "{{ min((height - 2) / (rows | length), 17 * k) }}"
        icon: "{{ min(pitch - 1.6, 10.5 * k) * min(k, 1) }}"
    - for_each: "{{ rows }}"
      x: 1.5
      y: "{{ 1 + loop.index0 * pitch }}"
      width: "{{ width - 3 }}"
      height: "{{ pitch }}"
      group:
        - shape: line
          when: "{{ loop.index0 }}"
          points: "{{ [[0, 0], [width, 0]] }}"
          stroke: "{{ colours.sage }}"
          low_ink: omit
        - {art: "art/icons/{{ item[0] }}", width: "{{ icon }}", mirror: yes}
        - text: "{{ item[1] }}"
          x: "{{ icon + 1.6 * k }}"
          y: 0.3
          height: "{{ height - 0.6 }}"
          mirror: yes
          size: "{{ max(7, 8.5 * k) }}"
          min_size: 7
          leading: 1.12
