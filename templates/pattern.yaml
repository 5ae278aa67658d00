# An all-over pattern on {{ ground }}. A whole number of cells fits the piece, so it runs on across cut lines.
- let:
    columns: "{{ max((width / 21) | round | int, 1) }}"
    rows: "{{ max((height / 22) | round | int, 1) }}"
    across: "{{ width / columns }}"
    down: "{{ height / rows }}"

- shape: rectangle
  fill: "{{ ground }}"
  bleed: yes
  low_ink: omit

- for_each:
    - {part: lattice, fit: stretch, shift: 0}
    - {part: centre, fit: contain, shift: 0}
    - {part: corner, fit: contain, shift: 1}
  as: motif
  when: "{{ motif.part != 'lattice' or not low_ink }}"
  group:
    - for_each: "{{ range(motif.shift - 1, rows + 1 + motif.shift) }}"
      as: row
      y: "{{ (row - motif.shift / 2) * down }}"
      height: "{{ down }}"
      group:
        - art: "{{ pattern }}_{{ motif.part }}"
          for_each: "{{ range(motif.shift - 1, columns + 1 + motif.shift) }}"
          x: "{{ (item - motif.shift / 2) * across }}"
          width: "{{ across }}"
          fit: "{{ motif.fit }}"
