# The colours and fonts that every template shares. See docs/templates.md.

# Templates read these as {{ colours.ink }}. Add as many as you like.
colours:
  paper: "#F6EEDC"
  ink: "#1D2B3A"
  blue: "#17628F"
  red: "#B8352B"
  amber: "#E3A12D"
  slate: "#59626B"
  sage: "#9DB77E"
  forest: "#2F5D46"
#  road: "#59626B"   # the road over a landscape; slate unless you say otherwise

# Each effect's colour: a name from above, or a colour in quotes.
effects:
  move: blue
  catch_up: blue
  shortcut: blue
  wrong_way: red
  engine_trouble: red
  out_of_fuel: amber
  puncture: amber

# To use a font of your own, put its file in content/fonts/ and name it under body, bold, heading or title.
fonts:
#  title: MyPosterFont.ttf

# The backs' pattern keeps its standard colours unless you say otherwise. New backs mean reprinting every card and tile.
backs:
#  follow_colours: yes

# The part that shows of the cover, card_back, tile_back or frieze, as [x, y, width, height].
crops:
#  cover: [0, 0.2, 1, 0.6]

# The frieze fills the foot of a page that has room.
rulebook:
#  frieze: no
