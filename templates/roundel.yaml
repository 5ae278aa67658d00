# A race number, filling the box that includes this file.
- shape: ellipse
  fill: "{{ colours.paper }}"
  stroke: "{{ colours.ink }}"
  stroke_width: 0.25

- text: "{{ number }}"
  font: heading
  size: "{{ height * 2.4 }}"
  min_size: 5
  align: center
