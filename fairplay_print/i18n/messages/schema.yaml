# What translators are told about each message, and which placeholders it must hold.

# The heading over the messages that share a first word.
sections:
  game: On the rulebook's cover and on the boxes
  cards: On the card itself, where room is short, and in the rulebook
  tiles: The tile's name, in the rulebook and on the player aid
  traits: In the rulebook's list of tiles
  cars: The car's name
  pieces: In lists of pieces
  aid: On the player aid, which is the size of a card
  parts: In the sheets' margins, and in the PDFs' titles and bookmarks
  sheet: In the margin of a sheet, on one line
  rules: In the rulebook
  examples: In the rulebook, beside the picture of an example
  bluff: In the rulebook, on its page about the bluff
  variants: In the rulebook, among its variants
  sample: In the rulebook, on and under the chart of a whole race
  expansion: On the leaflet of an expansion
  web: In the rules as a web page, where it describes a picture
  terms: In the studio, where words are renamed for a new theme
  box: On the sheets of the tuck boxes
  slip: On the slip that comes with a reprint
  calibration: On the printer's test sheet
  feed: On the feed test for one-sided printers, and on the page that shows how to put the sheets back
  balance: In the balance report, which compares two decks
  steps: On an invented card, where room is short, and in the rulebook
  house: In the rulebook of a deck with invented cards or tiles
  house_rules: In the rulebook, as one of this project's own rules
  extras: The name of an extra card or tile, on the card and in the rulebook
  custom: Wherever this project's own templates put it

# Where a message appears. The longest matching start of its key counts.
places:
  game: On the rulebook's cover and on the boxes.
  game.title: The game's name, on the cover and the boxes and in the PDF's title.
  game.players_even: In the balance report, and on the cover of a game for just one number of players.
  game.minutes_even: On the cover, when the playing time is the same for any number of players.
  cards: On the card itself, where room is short, and in the rulebook.
  tiles: The tile's name, in the rulebook and on the player aid. Tiles carry no words.
  traits: In the rulebook's list of tiles; "aid" is the short form on the player aid.
  cars: The car's name. It is put into sentences as it stands, unless they ask for another form.
  pieces: In lists of pieces.
  pieces.car: The name of a car that has none of its own.
  aid: On the player aid, which is the size of a card.
  parts: In the sheets' margins, and in the PDFs' titles and bookmarks.
  sheet: In the margin of a sheet, on one line.
  sheet.cars: On the sheet of cars, beside a picture.
  sheet.die: On the sheet of cars, beside a picture.
  rules: In the rulebook.
  rules.footer: At the foot of each rulebook page.
  rules.components: In the rulebook's list of components, and on the boxes.
  rules.turn.at_roll: In the rulebook, as a label before the exceptions to that step of a turn.
  rules.turn.at_show: In the rulebook, as a label before the exceptions to that step of a turn.
  rules.turn.draw_unless: In the rulebook, in place of rules.turn.draw, until rules.turn.no_receiver is translated.
  rules.turn.give_unless: In the rulebook, in place of rules.turn.give, until rules.turn.no_receiver is translated.
  rules.cards: In the rulebook, after the text of the card with this effect.
  rules.credits.translation: In the credits. Do not translate it, but say here who made your translation.
  rules.credits.translator: In the credits, once every text is checked.
  rules.credits.checker: In the credits, once every text is checked.
  rules.credits.model: In the credits of a language that comes with the program, once every text is checked.
  examples: In the rulebook, beside the picture of an example.
  examples.forward: Follows the example of a card accepted or refused.
  examples.back: Follows the example of a card accepted or refused.
  bluff: In the rulebook, on its page about the bluff.
  bluff.title: In the rulebook. A translation prints this section once its title is translated.
  bluff.giver.says: In a speech bubble. Write what a player would say at your table.
  bluff.receiver.says: In a speech bubble. Write what a player would say at your table.
  variants: In the rulebook, among its variants.
  variants.title: In the rulebook. A translation prints this section once its title is translated.
  sample: In the rulebook, on and under the chart of a whole race.
  sample.again: In small print above two commands, if a project's own template asks for them.
  game.author: On the cover, if the game has an author.
  game.version: On the cover, if the game has a version.
  rules.credits.variant: In the credits, if the game has an author.
  rules.credits.unofficial: In the credits of a changed game that has no author.
  expansion: On the leaflet of an expansion.
  web: In the rules as a web page, where it describes a picture for someone who cannot see it.
  web.contents: Over the list of headings, in the rules as a web page.
  terms: Not printed. Give each form of this word that your texts use, with commas between. Put a hyphen before one that also stands inside longer words.
  box: On the sheets of the tuck boxes.
  slip: On the slip that comes with a reprint.
  slip.add_piece: On the slip, beside the piece's picture. Each plural form may ask for another form of the name.
  slip.remove_piece: On the slip, beside the piece's picture. Each plural form may ask for another form of the name.
  slip.put_back_piece: On the slip, beside the piece's picture. Each plural form may ask for another form of the name.
  calibration: On the printer's test sheet.
  calibration.across: The heading of scale X, which measures a sideways shift.
  calibration.down: The heading of scale Y, which measures a shift up or down.
  feed: On the feed test for one-sided printers, and on the page that shows how to put the sheets back.
  feed.again: On the feed test. A file's name follows.
  feed.out: Under a picture of the printed sheets as they come out.
  feed.in: Under a picture of the same sheets as they go in again.
  balance: In the balance report, which compares two decks.
  steps: On an invented card, where room is short, and in the rulebook. It speaks to the player as "you".
  steps.line: Joins a label to the sentence that it governs, on an invented card.
  steps.label: Joins who does something to the condition for it, as "Everyone, unless you are last".
  steps.who: The start of a label on an invented card. It stands alone before a colon, or before a condition.
  steps.if: A condition in a label. Start it with a small letter; alone, it is given a capital.
  steps.unless: A condition in a label. Start it with a small letter; alone, it is given a capital.
  steps.roll: On a card that changes the die roll. One sentence for the change is followed by one for how long it lasts.
  steps.either: The first line of a card that lets its player choose between two things.
  steps.or: A line of its own between those two things.
  house: In the rulebook of a deck with invented cards or tiles.
  house.as_played: In the rulebook, after a piece's own text, to say what its steps do.
  house.counts_as: In the rulebook, after the text of an invented card.
  house.left_out: In the balance report.
  house.aid: On the player aid of a deck with invented cards or tiles.
  house.examples: In the rulebook, beside the picture of an example. These sentences follow one another.
  house_rules: In the rulebook, as one of this project's own rules.
  without.fuel_station.rule: In the rulebook, in place of rules.refuelling.when, if only Start has fuel.
  without.fuel_station.turn: In the rulebook and on the player aid, after the roll, if only Start has fuel.
  without.fuel_station.start: In the rulebook, about the Start tile, if no other tile has fuel.
  without.garage: In the rulebook, in place of rules.cards.engine_trouble, if only Start has a garage.
  without.narrow_road: In place of the message of this name under "house", if the deck has no narrow road.
  without.out_of_fuel: In place of the message of this name under "house", if nobody can run out of fuel.
  extras: The name of an extra card or tile, on the card and in the rulebook.
  custom: Wherever this project's own templates put it.

# What "it" and the like stand for, since other languages need to know the gender.
pronouns:
  cards.out_of_fuel.text: '"this" is this card'
  cards.puncture.text: '"this" is this card'
  cards.engine_trouble.text: '"one" is a garage'
  traits.bend.text: '"it" is the bend'
  traits.start.text: '"it" is the Start tile'
  traits.finish.text: '"it" is the Finish tile'
  traits.finish.aid: '"it" is the Finish tile, whose name stands above'
  traits.narrow.text: '"it" is the narrow road'
  traits.roadworks.text: '"it" is the car'
  traits.garage.text: '"one" is a garage'
  traits.garage.aid: '"one" is a garage, whose name stands above'
  aid.puncture: '"it" is that card, which lies in front of you'
  aid.accept: '"it" is the card that you gave, and "them" is the one player that you gave it to'
  aid.refuse: '"it" is the card that you gave'
  rules.goal.story: '"it" is what the card does'
  rules.setup.cards: '"it" is the draw pile'
  rules.turn.puncture: '"it" is that card'
  rules.turn.refuel: '"it" is the move'
  rules.turn.give: '"it" is the card, and "they" is the one opponent'
  rules.turn.give_unless: '"it" is the card that you give, and "they" is the one opponent'
  rules.turn.show: '"it" is the card'
  rules.driving.forward: '"it" is the car, but the last "it" is the new tile'
  rules.driving.narrow: 'the first "it" is a car that drives, and the second is the narrow road'
  rules.driving.roadworks: '"it" is a car that drives'
  rules.die.ordinary: '"it" is the ordinary die'
  rules.cards.intro: '"it" is the card'
  rules.cards.out_of_fuel: '"which" is the card that you discard from your hand'
  rules.cards.puncture: '"it" is this card, and "that turn" is the one that you miss'
  rules.rulings.room: '"it" is the road'
  rules.rulings.crowded: '"it" is the car that goes back'
  rules.rulings.garage: '"it" is the car'
  rules.rulings.refuel: '"it" is the move'
  rules.making.fold: '"it" is the folded sheet'
  rules.making.fold_each: '"it" is the piece'
  rules.making.mount: '"it" is the sheet, and then the board with its sheets'
  house.as_played: '"it" is a card or a tile'
  house.counts_as: '"it" is the invented card'
  house.turn_miss: '"it" is your car'
  house.tile: '"it" is the rule, but the move in "it was cut short"'
  without.out_of_fuel.tile: '"it" is the rule, but the move in "it was cut short"'
  house.rival: '"it" is the card'
  house.order: '"it" is the line'
  house.jump: '"it" is the car'
  without.narrow_road.jump: '"it" is the car'
  house.no_car_ahead: '"it" is the car that leads, and "one" is a car ahead'
  house.miss: '"it" is the car'
  house.turn_shield: '"it" is the card'
  house.shield_tile: '"it" is the shield'
  steps.take_a_card_from.rival: '"it" is the card'
  steps.take_a_card_from.chosen: '"it" is the card'
  house.changed_roll: '"it" is the card'
  house.roll_once: '"it" is the card'
  house.roll_until: '"it" is the card'
  house.take: '"it" is the card'
  house.aid.shield: '"it" is the shield'
  house.shield: 'the first "it" is the later card, and the second is the shield'
  house.hand: '"it" is your hand'
  house.again: '"it" is play'
  house.examples.again: '"it" is play'
  house.choice: 'the first "it" is the card, the second the choice, and the third that part'
  house.examples.shields: '"it" is the card'
  examples.accepted.text: '"it" is the card'
  examples.refused.text: '"it" is the card'
  examples.narrow.text: '"it" is the narrow road'
  examples.catch_up.text: '"it" is the other car'
  examples.refuel.text: '"it" and "them" are those cards'
  sample.again: '"it" is the race'
  bluff.giver.says: '"it" is the card'
  bluff.receiver.says: '"it" is the card'
  bluff.outcome: '"it" is what the giver said'
  bluff.tips.comeback: '"it" is the card'
  bluff.tips.worst: '"it" is the card'
  variants.two.text: '"it" is the size of a hand'
  variants.children.cards: '"it" is what the cards do'
  balance.length.title: '"it" is the game'
  calibration.light: '"it" is the test sheet'
  calibration.scale: '"it" is the bar'
  feed.again: '"it" is the test sheet'
  feed.look: '"it" is the star'
  feed.edge: '"it" is that edge'
  rules.credits.art_by: '"it" is the variant'
  rules.credits.other_art: '"it" is the variant'
  rules.credits.our_art: '"it" is the variant'
  expansion.die: '"one" is a die'
  expansion.hand: '"it" is the size of a hand'
  web.tile_pile: '"it" is the pile'
  web.assembly.cut: '"it" is the sheet'
  web.assembly.car: '"it" is the stand'
  web.assembly.mount: '"it" is the board with its sheet'
  balance.findings: '"it" is the change to the deck'

placeholders:
  translator: the translator's name
  checker: the name of whoever checked the translation
  author: the name of whoever made this variant
  artist: the name of whoever made its pictures
  version: its version, such as 1.2
  after: a number, after a change or a move
  age: the youngest age, in years
  before: a number, before a change or a move
  bots: the names of the computer players
  car: the name of the car that moves
  card: the name of a card
  cars: a list of the cars' names
  condition: a condition, such as "if you lead"
  count: a number
  edition: a short code such as 7K2Q
  engine_trouble: the name of the Engine Trouble card
  faces: a list of numbers
  fewest: the fewest players
  heaviest: a paper weight
  label: who does it, or on which condition, or both
  length: a length in millimetres
  lightest: a paper weight
  longest: the longest playing time
  most: the most players
  name: the name of a card or tile, or a list of them; sometimes a number of players
  new: the new edition's code
  number: the car's race number
  old: the old edition's code
  other: the name of another car
  out_of_fuel: the name of the Out of Fuel card
  part: the name or number of a part
  parts: the number of parts
  puncture: the name of the Puncture card
  roll: the number on the die
  seat: a seat's number; seat 1 begins
  sentence: one or more whole sentences
  sheet: this sheet's number
  sheets: the number of sheets
  shortcut: the name of the Shortcut card
  shortest: the shortest playing time
  steps: a number of tiles
  title: the game's name
  turn: the turn's number
  who: who does it, such as "Everyone"

# Only some kits print the messages that start so. A translation is complete without those that its kit omits.
printed_when_needed: [
  steps, house, extras, without, feed, rules.making.cut_lines,
  rules.making.fold_each, rules.making.machine, rules.making.mount, slip.each_set,
  slip.put_back, slip.put_back_piece, slip.keep_spares, slip.rules_only,
  rules.credits.translator, rules.credits.checker, rules.credits.model,
  rules.turn.draw_unless, rules.turn.give_unless, rules.turn.at_show, sample.again,
  game.author, game.version, rules.credits.variant, rules.credits.unofficial, rules.credits.version,
  rules.credits.art_by, rules.credits.other_art, rules.credits.our_art, expansion, web, terms,
]

# The pieces and effects that the built-in locales have words for.
standard_ids: [
  move, wrong_way, catch_up, shortcut, out_of_fuel, puncture, engine_trouble,
  start, road, bend, fuel_station, garage, narrow_road, roadworks, finish,
  red, blue, green, yellow, white, black,
]

# A message that is not listed has no placeholders.
uses:
  rules.credits.translator: [translator]
  rules.credits.checker: [checker]
  rules.credits.variant: [author]
  rules.credits.version: [version]
  rules.credits.art_by: [artist]
  game.author: [author]
  game.version: [version]
  expansion.hand: [count]
  web.cover: [title]
  web.holds: [name]
  web.track: [name]
  web.moves: [car, before, after]
  web.stands: [car, after]
  game.players: [fewest, most]
  game.players_even: [count]
  game.age: [age]
  game.minutes: [shortest, longest]
  game.minutes_even: [count]
  cards.move.name: [steps]
  cards.move.text: [steps]
  cards.wrong_way.name: [steps]
  cards.wrong_way.text: [steps]
  cards.catch_up.text: [steps]
  cards.shortcut.text: [steps]
  pieces.car: [number]
  pieces.copies: [count]
  aid.puncture: [puncture]
  parts.document: [title, part]
  sheet.front: [part, sheet, sheets, edition]
  sheet.back: [part, sheet, sheets]
  sheet.ruler: [length]
  rules.footer: [title, edition]
  rules.components.cards: [count]
  rules.components.tiles: [count]
  rules.components.cars: [count]
  rules.components.dice: [count]
  rules.components.aids: [count]
  rules.setup.cards: [count]
  rules.turn.puncture: [puncture]
  rules.turn.draw_unless: [puncture]
  rules.turn.give_unless: [puncture]
  rules.turn.no_receiver: [puncture]
  rules.refuelling.when: [out_of_fuel]
  rules.refuelling.how: [out_of_fuel, count]
  without.fuel_station.rule: [out_of_fuel]
  rules.die.text: [faces]
  rules.rulings.shortcut: [shortcut]
  rules.rulings.garage: [engine_trouble]
  rules.rulings.puncture: [puncture]
  rules.making.paper: [lightest, heaviest]
  steps.line: [label, sentence]
  steps.label: [who, condition]
  steps.if.tile: [name]
  steps.unless.tile: [name]
  steps.drive: [count]
  steps.back: [count]
  steps.jump: [count]
  steps.back_to: [name]
  steps.back_to_start: [name]
  steps.draw: [count]
  steps.turn_over: [count]
  steps.roll.until: [name]
  steps.roll.more_once: [count]
  steps.roll.less_once: [count]
  steps.roll.at_most_once: [count]
  steps.roll.more_until: [count]
  steps.roll.less_until: [count]
  steps.roll.at_most_until: [count]
  house.as_played: [sentence]
  house.counts_as: [card]
  house.miss_puncture: [puncture]
  house.refuel: [out_of_fuel, count]
  house.left_out: [name]
  house.examples.stops: [car, roll, name]
  house.examples.rolls: [car, roll]
  house.examples.drives: [car, count]
  house.examples.jumps: [car, count]
  house.examples.back: [car, count]
  house.examples.swaps: [car, other]
  house.examples.tipped: [car]
  house.examples.refuels: [car]
  house.examples.keeps: [car]
  house.examples.stays: [car]
  house.examples.changed_roll: [car, card, roll, count]
  house.examples.spent: [car]
  house.examples.shields: [car, card]
  house.examples.first: [car]
  house.examples.second: [car]
  house.examples.chooses: [car, other]
  house.examples.draws: [car, count]
  house.examples.takes: [car, other]
  house.examples.turns_over: [car, count]
  house.examples.again: [car]
  examples.accepted.text: [other, car, card]
  examples.refused.text: [car, other, card]
  examples.forward: [count]
  examples.back: [count]
  examples.narrow.text: [car, roll, other]
  examples.roadworks.text: [car, roll, count]
  examples.catch_up.text: [card, car, other]
  examples.refuel.text: [car, roll, count, card]
  examples.finish_stop.text: [car, roll]
  examples.finish_pass.text: [car, roll]
  bluff.giver.text: [car, name, other, card]
  bluff.receiver.text: [other, car]
  bluff.outcome: [card, car, count, other, name]
  bluff.tips.comeback: [card, count]
  bluff.tips.worst: [card, count]
  variants.two.text: [count]
  variants.children.cards: [name]
  variants.children.tiles: [count, name]
  variants.children.text: [count]
  variants.time: [name, count]
  sample.intro: [cars, count]
  sample.lead_by_roll: [turn, car]
  sample.lead_by_card: [turn, card, car]
  sample.setback: [turn, card, car, count]
  sample.win_by_roll: [turn, car]
  sample.win_by_card: [turn, card, car]
  box.part: [part, parts]
  slip.intro: [old, new]
  slip.add_piece: [count, name]
  slip.put_back_piece: [count, name]
  slip.remove_piece: [count, name]
  calibration.scale: [length]
  balance.intro: [count, bots]
  balance.change: [name, before, after]
  balance.seat: [seat]
  balance.card_worth: [card]
