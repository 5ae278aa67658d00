# A car to cut out, 26 × 74 mm: a stand that folds like a tent, and a flat token below it.
- let:
    base: 12
    side: 17
    stand: "{{ 2 * (base + side) }}"

# Two faces, each with its base flap. The upper one is upside down until it is folded.
- for_each: [180, 0]
  y: "{{ loop.index0 * stand / 2 }}"
  height: "{{ stand / 2 }}"
  rotate: "{{ item }}"
  group:
    - {shape: rectangle, height: "{{ side }}", fill: "{{ colours.paper }}", low_ink: omit}
    - {shape: rectangle, height: 2.2, fill: "{{ colour }}", low_ink: omit}
    - {shape: rectangle, y: 14.2, height: 2.8, fill: "{{ colours.road }}", low_ink: omit}
    - {include: car_side.yaml, y: 3, height: 12}
    - {shape: rectangle, y: "{{ side }}", fill: "{{ mix(colours.amber, colours.paper, 0.45) }}", low_ink: omit}
    # A car's own name, on a plate across the top.
    - when: "{{ name }}"
      height: 3.6
      group:
        - {shape: rectangle, fill: "{{ colour }}", low_ink: omit}
        - text: "{{ name }}"
          x: 0.8
          y: 0.3
          width: "{{ width - 1.6 }}"
          font: heading
          size: 8
          min_size: 5
          leading: 1
          max_lines: 1
          align: center
          colour: "{{ colours.ink if low_ink else readable_on(colour) }}"
    - {art: art/icons/glue, x: 10, y: 20, width: 6, height: 6}

- shape: line
  for_each: "{{ [base, base + side, base + 2 * side] }}"
  points: "{{ [[0, item], [width, item]] }}"
  stroke: "{{ readable_on(colour) if loop.index0 == 1 and not low_ink else colours.ink }}"
  dash: [1.2, 0.8]

- {shape: rectangle, height: "{{ stand }}", stroke: "{{ colours.ink }}"}

- y: "{{ height - base }}"
  group:
    - {shape: rectangle, fill: "{{ colours.paper }}", stroke: "{{ colours.ink }}"}
    - include: car_top.yaml
