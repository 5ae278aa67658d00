# The cars, one for each player. Their names are in locales/.
#   number  the race number on its sides
#   colour  its paint, in quotes, since "#" would start a comment
#   body    its shape: torpedo, roadster, streamliner, tourer, bullet or coupe
#   art     optional: a side view of your own, as a path from this folder

red:
  number: 1
  colour: "#C8372D"
  body: torpedo

blue:
  number: 2
  colour: "#1F6FA8"
  body: roadster

green:
  number: 3
  colour: "#3C8A4E"
  body: tourer

yellow:
  number: 4
  colour: "#F0BE32"
  body: streamliner

white:
  number: 5
  colour: "#FAF7EE"
  body: bullet

black:
  number: 6
  colour: "#23262B"
  body: coupe
