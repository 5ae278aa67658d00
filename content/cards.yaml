# The cards. Each entry starts with an id of your choice: letters, digits and "_".
#   effect  what it does: move, wrong_way, catch_up, shortcut, out_of_fuel, puncture or engine_trouble
#   steps   how many tiles, for move and wrong_way; how far a leader drives, for catch_up and shortcut
#   does    in place of effect: steps of your own, such as "everyone back 1 unless last"
#   count   how many copies; 0 takes the card out of the game
#   art     optional: a picture of your own, as a path from this folder
#   name    optional, and so is text: words of your own, for every language
# The standard names and texts are in locales/. To add a Move +4, copy move_3 and change its id and steps.

# Cards that help
move_1:
  effect: move
  steps: 1
  count: 6

move_2:
  effect: move
  steps: 2
  count: 7

move_3:
  effect: move
  steps: 3
  count: 6

catch_up:
  effect: catch_up
  steps: 3
  count: 5

shortcut:
  effect: shortcut
  steps: 3
  count: 3

# Cards that send a car back
wrong_way_1:
  effect: wrong_way
  steps: 1
  count: 5

wrong_way_2:
  effect: wrong_way
  steps: 2
  count: 5

wrong_way_3:
  effect: wrong_way
  steps: 3
  count: 4

engine_trouble:
  effect: engine_trouble
  count: 3

# Cards that stay in front of a player
out_of_fuel:
  effect: out_of_fuel
  count: 5

puncture:
  effect: puncture
  count: 5
