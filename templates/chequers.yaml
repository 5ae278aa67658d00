# Two rows of a chequered flag in {{ colour }}, filling the box that includes this file.
- let:
    side: "{{ height / 2 }}"
    dash: "{{ width / max((width / side / 2) | round, 1) / 2 }}"

- shape: line
  for_each: [0, 1]
  points: "{{ [[item * dash, (item + 0.5) * side], [width, (item + 0.5) * side]] }}"
  stroke: "{{ colour }}"
  stroke_width: "{{ side }}"
  dash: "{{ [dash, dash] }}"
  low_ink: "{{ 'omit' if item else 'outline' }}"
