# One face of the die: its pips, or a label where pips will not do.
- shape: rectangle
  radius: "{{ radius }}"
  fill: "{{ colours.red }}"
  low_ink: "{{ 'outline' if radius else 'omit' }}"

- shape: ellipse
  for_each: "{{ face.pips }}"
  x: "{{ width * (0.17 + 0.235 * item[0]) }}"
  y: "{{ width * (0.17 + 0.235 * item[1]) }}"
  width: "{{ width * 0.19 }}"
  height: "{{ width * 0.19 }}"
  fill: "{{ colours.paper }}"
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
  colour: "{{ colours.paper }}"
