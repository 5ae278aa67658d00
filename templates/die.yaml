# The paper die, 77 × 64 mm: a cross of six faces, with a tab on each edge that gets glued.
- let:
    side: 18
    tab: 5
    radius: 0
    cells: "{{ [[0, 1], [1, 0], [3, 1], [1, 1], [1, 2], [2, 1]] }}"
    # Column, row, and the turn that brings the tab from the top edge to its own.
    tabs: "{{ [[0, 1, 0], [2, 1, 0], [3, 1, 0], [0, 1, 180], [2, 1, 180], [3, 1, 180], [3, 1, 90]] }}"

- y: 5
  group:
    - for_each: "{{ tabs }}"
      x: "{{ item[0] * side }}"
      y: "{{ item[1] * side }}"
      width: "{{ side }}"
      height: "{{ side }}"
      rotate: "{{ item[2] }}"
      group:
        - shape: line
          points: "{{ [[0, 0], [tab, -tab], [side - tab, -tab], [side, 0]] }}"
          fill: "{{ none if low_ink else mix(colours.amber, colours.paper, 0.45) }}"
          stroke: "{{ colours.ink }}"

    - include: die_face.yaml
      for_each: "{{ faces }}"
      as: face
      x: "{{ cells[loop.index0][0] * side }}"
      y: "{{ cells[loop.index0][1] * side }}"
      width: "{{ side }}"
      height: "{{ side }}"

    # Folds, then cuts, in whole faces.
    - shape: line
      for_each: "{{ [[0, 1, 4, 1], [0, 2, 4, 2], [1, 1, 1, 2], [2, 1, 2, 2], [3, 1, 3, 2], [4, 1, 4, 2]] }}"
      points: "{{ [[item[0] * side, item[1] * side], [item[2] * side, item[3] * side]] }}"
      stroke: "{{ colours.ink }}"
      stroke_width: 0.3
      dash: [1.2, 0.8]

    - shape: line
      for_each: "{{ [[0, 1, 0, 2], [1, 0, 1, 1], [1, 0, 2, 0], [2, 0, 2, 1], [1, 2, 1, 3], [1, 3, 2, 3], [2, 2, 2, 3]] }}"
      points: "{{ [[item[0] * side, item[1] * side], [item[2] * side, item[3] * side]] }}"
      stroke: "{{ colours.ink }}"
