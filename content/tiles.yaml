# The track tiles. Each entry starts with an id of your choice: letters, digits and "_".
#   traits  what it does: any of start, finish, fuel, garage, narrow and roadworks
#   shape   straight, unless it says bend
#   does    optional: steps for a car that a roll brings here, such as "back 2"
#   name    optional, and so is text: words of your own, for the rulebook
#   count   how many copies; 0 takes the tile out of the game
#   art     optional: a picture of your own, as a path from this folder
# A new tile needs no words: with "traits: [fuel, garage]" it is named and explained from its traits.

# A game has exactly one Start and one Finish.
start:
  traits: [start, fuel, garage]
  count: 1

# More plain tiles make a longer race.
road:
  count: 16

bend:
  shape: bend
  count: 10

fuel_station:
  traits: [fuel]
  count: 5

garage:
  traits: [garage]
  count: 6

narrow_road:
  traits: [narrow]
  count: 5

roadworks:
  traits: [roadworks]
  count: 4

finish:
  traits: [finish]
  count: 1
