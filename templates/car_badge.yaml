# A car's colour and number, small enough for a line of text.
- shape: ellipse
  x: 0.4
  y: 0.4
  width: 9.2
  height: 9.2
  fill: "{{ colour }}"
  stroke: "{{ colours.ink }}"
  stroke_width: 0.6

- text: "{{ number }}"
  font: heading
  size: 21
  min_size: 14
  align: center
  colour: "{{ readable_on(colour) }}"
