# One face of the die: its pips, or a label where pips will not do.
- shape: rectangle
  radius: "{{ radius }}"
  fill: "{{ mix(colours.paper, '#FFFFFF', 0.6) }}"
  stroke: "{{ colours.ink if radius else none }}"
  stroke_width: 0.7
  low_ink: "{{ 'outline' if radius else 'omit' }}"

- shape: rectangle
  when: "{{ not radius }}"
  x: 1.2
  y: 1.2
  width: "{{ width - 2.4 }}"
  height: "{{ height - 2.4 }}"
  radius: 2.2
  stroke: "{{ colours.red }}"
  stroke_width: 0.5
  low_ink: omit

- shape: ellipse
  for_each: "{{ face.pips }}"
  x: "{{ width * (0.17 + 0.235 * item[0]) }}"
  y: "{{ width * (0.17 + 0.235 * item[1]) }}"
  width: "{{ width * 0.19 }}"
  height: "{{ width * 0.19 }}"
  fill: "{{ colours.red if face.pips | length == 1 else colours.ink }}"
  low_ink: solid

- text: "{{ face.label }}"
  x: 1
  y: 1
  width: "{{ width - 2 }}"
  height: "{{ height - 2 }}"
  font: title
  size: 24
  min_size: 7
  leading: 1
  align: center
