# Every word that the kit prints, in English. To translate it, run: fairplay-print locale new LANGUAGE
#   **two stars** make text bold
#   {steps} is a placeholder, which the program fills in; keep each one
#   {icon_fuel} draws art/icons/fuel.svg in the line; add or drop icons freely
#   one: and other: are the forms for one and for several
# Put a text in quotes if it starts with * or {, or holds ": " or " #".

game:
  title: Fair Play
  tagline: The road race where every gift may be a trap
  players: "{fewest}–{most} players"
  players_even:
    one: "{count} player"
    other: "{count} players"
  age: Ages {age} and up
  minutes: "{shortest}–{longest} minutes"
  minutes_even:
    one: About {count} minute
    other: About {count} minutes
  author: A variant by {author}
  version: Version {version}

# By effect. A key by id, such as cards.move_2.name, wins over these.
cards:
  move:
    name: Move +{steps}
    text:
      one: Drive **{steps} tile** forward.
      other: Drive **{steps} tiles** forward.
  wrong_way:
    name: Wrong Way −{steps}
    text:
      one: Go back **{steps} tile**.
      other: Go back **{steps} tiles**.
  catch_up:
    name: Catch Up
    text:
      one: Drive to the tile just past the **nearest car ahead**. If you lead, drive {steps} tile.
      other: Drive to the tile just past the **nearest car ahead**. If you lead, drive {steps} tiles.
  shortcut:
    name: Shortcut
    text:
      one: Jump over all obstacles to the tile just past the **leader**. If you lead, drive {steps} tile.
      other: Jump over all obstacles to the tile just past the **leader**. If you lead, drive {steps} tiles.
  out_of_fuel:
    name: Out of Fuel
    text: Keep this in front of you until you {icon_fuel} refuel. **Discard one card** from your hand now.
  puncture:
    name: Puncture
    text: "**Miss your next turn.** Until then, keep this in front of you, and nobody may give you a card."
  engine_trouble:
    name: Engine Trouble
    text: Go back to the nearest {icon_garage} **garage** behind you. If you are on one, stay there.

# By id. A tile without words of its own is named and described from its traits.
# The player aid takes its names from here too.
tiles:
  start:
    name: Start
  road:
    name: Road
  bend:
    name: Bend
  fuel_station:
    name: Fuel Station
  garage:
    name: Garage
  narrow_road:
    name: Narrow Road
  roadworks:
    name: Roadworks
  finish:
    name: Finish

traits:
  plain:
    text: Open road, with room for any number of cars.
  bend:
    text: Counts as one tile, like any other. Whoever lays it chooses which way it bends.
  start:
    text: All cars begin here, and none ever goes back beyond it.
  finish:
    text: Go **beyond** this tile to win. Stopping on it is not enough.
    aid: Go **beyond** it to win.
  narrow:
    text: Holds **one car**. While a car is on it, others stop just before it and cannot pass. When it is empty, drive straight through.
    aid: Holds one car, which blocks the road.
  roadworks:
    text: A car that drives in **stops here**, and the rest of its move is lost. However it got here, it drives on as usual next time.
    aid: Stop when you drive in.
  fuel:
    text: There is a **fuel station** here, where you may refuel.
    aid: Out of fuel? Stop and refill your hand.
  garage:
    text: There is a **garage** here. A car with engine trouble goes back to the nearest one.
    aid: Engine trouble sends you back to the nearest one.

cars:
  red:
    name: Red
  blue:
    name: Blue
  green:
    name: Green
  yellow:
    name: Yellow
  white:
    name: White
  black:
    name: Black

pieces:
  car: Car {number}
  die: Die
  aid: Player aid
  copies: "{count} ×"

aid:
  turn: Your turn
  tiles: The road
  puncture: "**{puncture}?** Discard it and miss this turn."
  roll: "**Roll** and drive."
  refuel: "Out of fuel? You may **refuel** at a station. That ends your turn."
  draw: "**Draw** a card."
  give: "**Give** a card, face down."
  accept: "**Accepted:** it falls on them."
  refuse: "**Refused:** it falls on you."

parts:
  kit: Complete kit
  cards: Cards
  tiles: Track tiles
  cars: Cars and die
  aids: Player aids
  rulebook: Rules
  booklet: Rules booklet
  box: Boxes
  reprint: Reprint
  slip: What changes in your box
  calibration: Printer test
  balance: Balance report
  document: "{title}: {part}"

sheet:
  front: "{part} · sheet {sheet} of {sheets} · edition {edition} · print at 100%"
  back: "{part}, backs · sheet {sheet} of {sheets}"
  ruler: "{length} mm"
  fold: Fold on the dashed line and glue, then cut.
  cars: Cut on the solid lines and fold on the dashed ones. Glue each car's two flaps together as its base, or play with the flat tokens.
  die: Fold the die into a cube, and glue its tabs inside.

rules:
  footer: "{title} · edition {edition}"
  goal:
    title: The race
    story: Engines roar, and nobody knows where the road ends. Each turn you drive on, then hand a rival a card, face down. A friendly push, or a nail in the tyre? If they refuse your gift, it happens to you.
    text: "**To win, be the first to go beyond the Finish tile.** You need no exact roll. The race ends at once, even if a card takes you there in another player's turn."
  components:
    title: In the box
    cards:
      one: "{count} card"
      other: "{count} cards"
    tiles:
      one: "{count} track tile"
      other: "{count} track tiles"
    cars:
      one: "{count} car"
      other: "{count} cars"
    dice:
      one: "{count} die"
      other: "{count} dice"
    aids:
      one: "{count} player aid"
      other: "{count} player aids"
  setup:
    title: Setting up
    cars: Lay the Start tile face up. Everyone takes a player aid and puts a car on Start.
    tiles: Set Finish aside. Shuffle the other tiles face down and split them into two equal piles. Shuffle Finish into one, and put the other on top. Finish now lies somewhere in the lower half.
    cards:
      one: Shuffle the cards and deal **{count} card** to each player. The rest are the draw pile. Discards go face up beside it.
      other: Shuffle the cards and deal **{count} cards** to each player. The rest are the draw pile. Discards go face up beside it.
    begin: Keep your hand secret. The youngest player begins, and play goes clockwise.
    tile_pile: Tile pile
    draw_pile: Draw pile
    hand: Your hand
  turn:
    title: Your turn
    puncture: "**Miss this turn** if any {icon_puncture} {puncture} card lies in front of you. Discard it, and do nothing else."
    roll: "**Roll the die and drive** that many tiles."
    refuel: If you are out of fuel, you may refuel during this move, or instead of it. Refuelling ends your turn.
    draw: "**Draw a card.**"
    draw_unless: If all your opponents have {puncture} cards in front of them, your turn ends here. Otherwise, **draw a card**.
    give: "**Give a card:** any one from your hand, face down, to an opponent. Tell the truth about it, or lie! Without seeing it, they choose:"
    give_unless: "**Give a card:** any one from your hand, face down, to an opponent with no {puncture} card in front of them. Tell the truth about it, or lie! Without seeing it, they choose:"
    accept: "**Accept:** the card's effect falls on them."
    refuse: "**Refuse:** the card's effect falls on you."
    show: "**Show the card** and carry it out. Then discard it, unless it says to keep it."
    exceptions: Exceptions
    at_roll: "**As you roll and drive:**"
    no_receiver: "**Nobody may give a card** to a player with any {puncture} card in front of them. If all your opponents have one, your turn ends before you draw."
    at_show: "**Before the card takes effect:**"
  driving:
    title: Driving
    forward: A car **drives** forward one tile at a time, whether the die or a card moves it. Whenever it needs a tile that is not there yet, turn over the top one of the pile and add it to the road. Cars may share a tile and pass each other.
    obstacles: "Only **obstacles** stop a car early:"
    narrow: It cannot enter a {icon_narrow} **narrow road** that holds another car, and stops just before it.
    roadworks: It stops as soon as it enters {icon_roadworks} **roadworks**. On its next move it drives on as usual.
    backward: A car **going back** passes through obstacles, but never goes back past Start.
    lead: You **lead** when no car is on a tile ahead of yours. Cars that tie at the front all lead.
  refuelling:
    title: Refuelling
    when: "With {icon_out_of_fuel} {out_of_fuel} cards in front of you, and only then, you may refuel at a {icon_fuel} **fuel station**, Start included. There are two ways:"
    stop: Roll, and drive onto a station. You may stop there even if you rolled more.
    stay: If your turn starts on a station, you may refuel instead of rolling.
    how:
      one: Discard all your {out_of_fuel} cards and draw until you hold **{count} card**. Your turn then ends, and you give no card.
      other: Discard all your {out_of_fuel} cards and draw until you hold **{count} cards**. Your turn then ends, and you give no card.
  die:
    title: The die
    text: The game's die shows {faces}.
    ordinary: To use an ordinary die instead, read it like this.
    again: Roll again
  cards:
    title: The cards
    intro: On a card, “you” is the player it falls on.
    move: Obstacles stop you, just as with the die.
    wrong_way: You pass through obstacles, and never go back past Start.
    wrong_way_narrow: If you would end on a narrow road that holds a car, go on back to the first tile with room.
    catch_up: Cars on your own tile are not ahead. You drive, so obstacles may stop you early.
    shortcut: A leader does not jump, so obstacles stop them. All cars that tie at the front lead. Jumping past a car on Finish wins the race.
    out_of_fuel: You choose which. Each card like this costs you one card, down to an empty hand. **You still drive**, draw and give.
    puncture: In that turn you discard it, and do nothing else.
    engine_trouble: Start has a garage too. Nothing on the way stops you.
  tiles:
    title: The tiles
  rulings:
    title: Rulings
    intro: The original rules, as far as we know them, leave some cases open. These answers are ours, not the designer's.
    order: Hands are secret, the youngest begins, and play goes clockwise.
    odd: With an odd number of tiles to split, the top pile is the smaller one.
    reveal: Turn tiles over one at a time. A car that is stopped early reveals nothing further.
    room: If the road runs out of table, carry it on anywhere free. The gap is not a tile.
    tie: Cars that tie at the front all lead.
    cards: Obstacles stop a car that a card drives forward. A card can win the race, in anyone's turn.
    shortcut: Only the {shortcut} card ignores obstacles going forward, and only for a car that does not lead.
    backward: A car going back passes through obstacles, and never goes back past Start.
    crowded: If a car going back would end on a narrow road that holds another car, it goes on back to the first tile with room.
    garage: A car that is on a garage stays there when the {engine_trouble} card falls on it.
    puncture: The {puncture} card costs the whole turn, with no roll and no card.
    refuel: Refuelling is your choice, during your die move or instead of it. Being moved onto a fuel station by a card does not refuel you.
    reshuffle: When the draw pile is empty, shuffle the discards to make a new one. If there are none, draw nothing; if you then hold no card, give nothing.
  making:
    title: Making the kit
    paper: "**Print** at 100% (“actual size”) on card of {lightest} to {heaviest} g/m², and check the ruler in the margin."
    duplex_long: Print on both sides, flipping on the long edge.
    duplex_short: Print on both sides, flipping on the short edge.
    manual: Print the fronts, put the stack back in the printer, and print the backs.
    fold: Print on one side. Fold each sheet on its dashed line, print outwards, and glue it before you cut.
    single: Print on one side. The backs stay blank, so use paper that you cannot see through.
    cut: "**Cut** from the front with a knife and a steel ruler, from mark to mark. Stop short of the sheet's edge, so that the marks remain for later cuts."
    cut_lines: "**Cut** from the front along the thin straight lines, with scissors or a knife."
    fold_each: "Print on one side. Each piece has its back beside it: once it is cut, fold it and glue it."
    machine: "**Cut** the pieces with your machine, front side up."
    mount: "**Mount** the tiles on board. Glue each sheet on, and its sheet of backs, if it has one, on the other side, with the top edges in line. Let it dry under a weight. Cut from the front in several light strokes."
    fold_up: "**Fold** the cars and the die on their dashed lines, and glue the flaps."
    sleeves: "**Sleeve** the cards if you can. Opaque sleeves hide any mark that could give a bluff away."
  credits:
    title: Credits
    designer: Fair Play is a game by Spartaco Albertarelli, published by Editrice Giochi in 1997.
    kit: This is an unofficial kit, made with fairplay-print. Its words, its art and its mix of cards and tiles are its own.
    variant: This is an unofficial variant by {author}, made with fairplay-print.
    unofficial: This is an unofficial variant, made with fairplay-print.
    version: This is version {version}.
    art_by: Its new pictures are by {artist}. The others come with fairplay-print.
    other_art: Its new pictures were chosen by its maker. The others come with fairplay-print.
    our_art: Its pictures come with fairplay-print.
    translation: This kit was written in English.
    translator: Translated by {translator}.
    checker: Checked by {checker}.
    model: The first translation was made by a language model (AI).

# What the steps of an invented card or tile say. A label and a sentence make one line:
# "Everyone, unless you are last: Go back 1 tile."
steps:
  line: "**{label}:** {sentence}"
  label: "{who}, {condition}"
  who:
    you: You
    rival: Your rival
    leader: Whoever leads
    last: Whoever is last
    others: Everyone else
    everyone: Everyone
    chosen: The chosen player
  if:
    leading: if you lead
    last: if you are last
    tile: if you are on any {name} tile
    accepted: if this card was accepted
    refused: if this card was refused
    right_behind_a_car: if a car is on the tile just ahead of you
    alone: if you are alone on your tile
  unless:
    leading: unless you lead
    last: unless you are last
    tile: unless you are on any {name} tile
    right_behind_a_car: unless a car is on the tile just ahead of you
    alone: unless you are alone on your tile
  drive:
    one: Drive **{count} tile** forward.
    other: Drive **{count} tiles** forward.
  drive_roll: "**Roll the die**, and drive that many tiles forward."
  back:
    one: Go back **{count} tile**.
    other: Go back **{count} tiles**.
  back_roll: "**Roll the die**, and go back that many tiles."
  jump:
    one: Jump **{count} tile** forward, over all obstacles.
    other: Jump **{count} tiles** forward, over all obstacles.
  jump_roll: "**Roll the die**, and jump that many tiles forward, over all obstacles."
  drive_past_next: Drive to the tile just past the **nearest car ahead**.
  jump_past_leader: Jump over all obstacles to the tile just past the **leader**.
  back_to: Go back to the nearest **{name}** tile, unless you are on one.
  back_to_start: Go back to **{name}**.
  swap:
    rival: "**Swap places** with your rival."
    next: "**Swap places** with the nearest car ahead."
    leader: "**Swap places** with the leader."
    last: "**Swap places** with the last car."
    chosen: "**Swap places** with the chosen player."
  miss_a_turn: Tip your car over, and **miss your next turn**.
  refuel: If you are out of fuel, {icon_fuel} **refuel** where you are.
  puncture: Keep this card in front of you, and **miss your next turn**.
  run_out_of_fuel: Keep this card in front of you until you {icon_fuel} refuel, and **discard one card** from your hand.
  shield: Keep this **shield** in front of you. When another card falls on you, you may discard both, and nothing happens.
  roll:
    more_once: "**Add {count}** to your next roll."
    less_once: "**Take {count} off** your next roll."
    at_most_once: Your next roll counts as **{count} at most**.
    more_until: "**Add {count}** to each of your rolls."
    less_until: "**Take {count} off** each of your rolls."
    at_most_until: Your rolls count as **{count} at most**.
    once: Keep this card in front of you until then.
    until: Keep this card in front of you until a roll takes you onto or through any **{name}** tile.
  play_again: When this turn ends, take an **extra turn**.
  draw:
    one: Draw **{count} card**.
    other: Draw **{count} cards**.
  take_a_card_from:
    rival: "**Take a card** from your rival's hand without looking, and keep it."
    chosen: "**Take a card** from the chosen player's hand without looking, and keep it."
  turn_over:
    one: Turn over **{count} more tile** of the road.
    other: Turn over **{count} more tiles** of the road.
  choose: "**Choose** another player."
  either: "**Choose one.**"
  or: — or —
  nothing: Do the other thing that this card says.

# What the rulebook and the player aid say only of a deck with invented cards or tiles.
house:
  title: House rules
  as_played: "What it does: {sentence}"
  counts_as: While this card lies in front of you, it counts in every way as one {card} card.
  turn_miss: "**Miss this turn** if your car is tipped over. Stand it up, and do nothing else."
  turn_tile: If you stop on a tile that has a rule of its own, carry that out.
  tile: "**A tile's own rule** acts only when the roll of your turn moves your car and the move ends on that tile, even if it was cut short. Carry it out before you draw, and then go on with your turn. It does not act if your car could not move, if you refuel there, or if a card or another tile brought you there."
  rival: "**Your rival** is the other player of the gift: the giver if the card was accepted, and the player who refused it if it was not."
  labels: "**The words before a colon** say who does that line, and when. Each player so named reads the whole line, with its “if” or “unless”, as if “you” meant them. “Everyone else” is all but the player that the card or tile acts on. Cars that tie at the front all lead, and cars that tie at the back are all last."
  order: "**Look first, then move.** Before any car moves, decide who does each line, and whether its “if” or “unless” holds. Then carry the lines out in order, even if the places have changed."
  several: "**When several cars move,** they go one at a time: the front car first going forward, and the rearmost first going back. Cars on one tile go in turn order, starting with the player that the card or tile acts on. The first car beyond Finish wins, and nothing more happens."
  roll: "**When a card or tile has you roll,** each player concerned rolls for their own car. That is not the roll of your turn, so you may not stop to refuel."
  jump: "**A car that jumps** passes over every obstacle and every car. It may land on an obstacle. If that is a narrow road that holds another car, it lands on the nearest tile behind that has room."
  no_car_ahead: "**A car that leads** has no car ahead of it. It cannot pass or swap with the car ahead, so such a line does nothing."
  back_to: "**Going back to a tile** ends on Start if there is no such tile behind you."
  swap: "**Two cars that swap** change tiles, whatever lies between them and even on a narrow road."
  swap_ties: If several cars could be the one to swap with, take the first in turn order after you. If your own car is one of them, nothing happens.
  miss: "**A car that is tipped over** costs its player their next turn, however often it was tipped. Meanwhile it can still be moved, and being tipped over does not stop gifts."
  miss_puncture: If you have {puncture} too, you miss just one turn for both.
  refuel:
    one: "**A card or tile that lets you refuel** works anywhere. Discard all your {out_of_fuel} cards and draw until you hold {count} card. This ends nobody's turn."
    other: "**A card or tile that lets you refuel** works anywhere. Discard all your {out_of_fuel} cards and draw until you hold {count} cards. This ends nobody's turn."
  left_out: "The bots cannot play these rules, so they were played as blanks: {name}. The length of a game is then no guide."
  aid:
    miss: "**Tipped over?** Right your car and miss this turn."
    roll: "**Roll** and drive. Some tiles act where you stop."
    see_rules: See the rules.
    more: Other tiles
    changed_roll: Cards in front of you may **change your roll**.
    shield: "**Shield?** It can stop a card that falls on you."
  examples:
    title: Examples of the house rules
    stops: "{car} rolls {roll} and stops on the {name} tile."
    rolls: "{car} rolls {roll}."
    drives:
      one: "{car} drives {count} tile forward."
      other: "{car} drives {count} tiles forward."
    jumps:
      one: "{car} jumps {count} tile forward."
      other: "{car} jumps {count} tiles forward."
    back:
      one: "{car} goes back {count} tile."
      other: "{car} goes back {count} tiles."
    swaps: "{car} and {other} swap places."
    tipped: "{car} is tipped over, and will miss a turn."
    refuels: "{car} refuels."
    keeps: "{car} keeps the card."
    stays: "{car} stays."
    changed_roll: "{car} has the {card} card and rolls {roll}, which counts as {count}."
    spent: "{car} then discards the card."
    shields: "{car} discards it together with the {card} card, and nothing happens."
    first: "{car} chooses the first part."
    second: "{car} chooses the second part."
    chooses: "{car} chooses {other}."
    draws:
      one: "{car} draws {count} card."
      other: "{car} draws {count} cards."
    takes: "{car} takes a card from {other}, who now holds one fewer."
    turns_over:
      one: "{car} turns over {count} more tile."
      other: "{car} turns over {count} more tiles."
    again: "{car} takes an extra turn, and play then goes on where it left off."
  turn_roll: Cards in front of you may change this roll.
  turn_shield: A player with a shield may stop it first.
  shield: "**A shield** works on any later card that falls on you, accepted or refused. See that card first. If you discard both, none of it happens, to you or to anyone else; if not, you keep the shield. It does nothing against a card that falls on someone else, even if that moves your car."
  shield_tile: Nor does it stop a tile.
  changed_roll: "**A card that changes your roll** lies in front of you, and counts only for the roll that begins your turn. It changes no move or roll that a card or tile gives you. Drive by the new number as usual."
  roll_sum: With several such cards, first add and take off all that they say, and then apply the lowest “at most”.
  roll_floor: A roll never counts as less than 1.
  roll_once: "**A card for your next roll** is discarded after that roll, even if your car could not move. In a turn with no roll, keep it."
  roll_until: "**A card that you keep until a certain tile** still changes the roll that takes you onto or through that tile, and is then discarded. Leaving the tile that you stood on does not end it, and nor does a move by a card or tile."
  again: "**An extra turn** is a whole turn, taken as soon as this one ends. If you must miss a turn, you miss the extra one. Play then goes on where it left off, and nobody loses their usual turn. During an extra turn, no card gives another."
  hand: "**Your hand may grow** beyond the cards that were dealt. You never discard just because it is large."
  hand_refuel: With a full hand or more, refuelling draws nothing.
  take: "**A card that you take** goes into your hand, and you show it to nobody. The other player does not replace it. If they hold none, you get none."
  turn_over: "**Tiles that a card turns over** go at the end of the road, as usual. Stop once Finish is laid."
  choice: "**When a card gives a choice,** the player that it falls on makes it, after seeing the card. Only that part is carried out, even if it does nothing."
  chosen: "**The chosen player** is any other player. Whoever the card falls on chooses, before any car moves, and that one choice serves the whole card."
  shield_first: Decide about the shield before anything else that the card asks.

# The names of the pieces that "fairplay-print add" offers.
extras:
  swap_places: Swap Places
  safety_car: Safety Car
  pit_crew: Pit Crew
  slipstream: Slipstream
  red_flag: Red Flag
  underdog: Underdog
  dare: Dare
  oil_slick: Oil Slick
  downhill: Downhill
  level_crossing: Level Crossing
  spare_wheel: Spare Wheel
  speed_limit: Speed Limit
  supercharger: Supercharger
  false_signpost: False Signpost
  pickpocket: Pickpocket
  road_map: Road Map
  second_wind: Second Wind
  crossroads: Crossroads

# What is said in place of another message, when the deck has none of a piece.
without:
  fuel_station:
    rule: With {icon_out_of_fuel} {out_of_fuel} cards in front of you, and only then, you may {icon_fuel} **refuel** instead of rolling. Your car must be on Start.
    turn: Out of fuel on Start? You may **refuel** instead. That ends your turn.
    start: You may **refuel** here.
  garage:
    note: The only garage is on Start. Nothing on the way stops you.
  narrow_road:
    jump: "**A car that jumps** passes over every obstacle and every car. It may land on an obstacle."
    swap: "**Two cars that swap** change tiles, whatever lies between them."
  out_of_fuel:
    tile: "**A tile's own rule** acts only when the roll of your turn moves your car and the move ends on that tile, even if it was cut short. Carry it out before you draw, and then go on with your turn. It does not act if your car could not move, or if a card or another tile brought you there."
    roll: "**When a card or tile has you roll,** each player concerned rolls for their own car. That is not the roll of your turn."

examples:
  title: Examples
  intro: Each arrow is one tile. A pale outline shows where the car stood before.
  accepted:
    title: A card accepted
    text: "{other} gives a card, and {car} accepts. It is {card}, and it falls on {car}."
  refused:
    title: A card refused
    text: "{car} gives a card, but {other} refuses. It is {card}, and it falls on the giver, {car}."
  forward:
    one: The car drives {count} tile forward.
    other: The car drives {count} tiles forward.
  back:
    one: The car goes back {count} tile.
    other: The car goes back {count} tiles.
  narrow:
    title: Held behind a narrow road
    text: "{car} rolls {roll}, but {other} is on the narrow road. {car} cannot enter or pass, and stops just before it."
  roadworks:
    title: A stop at roadworks
    text:
      one: "{car} rolls {roll}, enters roadworks after {count} tile, and stops there. The rest of the roll is lost."
      other: "{car} rolls {roll}, enters roadworks after {count} tiles, and stops there. The rest of the roll is lost."
  catch_up:
    title: Catching up
    text: "{card} falls on {car}. The nearest car ahead is {other}, and {car} drives to the tile just past it."
  refuel:
    title: Stopping for fuel
    text:
      one: "{car} has {count} {card} card and rolls {roll}, but chooses to stop at the fuel station. The driver discards it, refills their hand and gives no card."
      other: "{car} has {count} {card} cards and rolls {roll}, but chooses to stop at the fuel station. The driver discards them all, refills their hand and gives no card."
  finish_stop:
    title: On Finish, but not yet a winner
    text: "{car} rolls {roll} and stops on Finish. That does not win, so the race goes on."
  finish_pass:
    title: Beyond Finish, and the race is won
    text: "{car} rolls {roll}, goes beyond Finish and wins at once."

bluff:
  title: The bluff
  intro: "**Why would anyone give a good card?** Because a refused card falls on the giver. If you gave only bad cards, everyone would refuse them, and you would suffer them all. So give a good card when you expect a no, and a bad one when you expect a yes. And say whatever helps!"
  giver:
    title: What the giver sees
    text: "{car} could give a bad card, {name}, but expects {other} to smell a trap and refuse. So {car} gives the good card, {card}."
    says: “It is a lovely card. Would I lie to you?”
  receiver:
    title: What the receiver sees
    text: "{other} sees only a back, and a grin. Why would a rival be kind? If the card is bad, refusing sends the trouble to {car}."
    says: “Yes, you would. Keep it!”
  outcome:
    one: "**It was the truth!** The card is {card}, and {car} gains {count} tile. Next time {other} may accept, and that is the moment for {name}."
    other: "**It was the truth!** The card is {card}, and {car} gains {count} tiles. Next time {other} may accept, and that is the moment for {name}."
  tips:
    title: Tips
    habit: "**Have no habit.** Whoever always accepts, or always refuses, is soon found out and seldom wins."
    behind: "**Accept more often when you are last.** The average card does more for the last car than for the leader."
    comeback:
      one: "**When you are last, give {card} if you expect a no.** It then brings you about {count} tile."
      other: "**When you are last, give {card} if you expect a no.** It then brings you about {count} tiles."
    worst:
      one: "**Give {card} only if you expect a yes.** It costs its victim about {count} tile."
      other: "**Give {card} only if you expect a yes.** It costs its victim about {count} tiles."

variants:
  title: Variants
  intro: These are ours, not the designer's. All other rules stay the same.
  two:
    title: For two players
    text:
      one: Every card goes to the other player. Wherever the rules give the size of a hand, make it **{count} card**.
      other: Every card goes to the other player. Wherever the rules give the size of a hand, make it **{count} cards**.
  children:
    title: For young children
    cards: "Use only the cards {name}: their corners say it all."
    tiles:
      one: Besides Start and Finish, use **{count} tile** from among {name}.
      other: Besides Start and Finish, use **{count} tiles** from among {name}.
    text:
      one: Deal **{count} card** each.
      other: Deal **{count} cards** each.
  time:
    one: "**{name}:** about {count} minute."
    other: "**{name}:** about {count} minutes."

sample:
  title: A whole race
  intro:
    one: "{cars} race for {count} turn. The chart shows how far each car has come."
    other: "{cars} race for {count} turns. The chart shows how far each car has come."
  turns: Turns
  tiles: Tiles from Start
  lead_by_roll: "**Turn {turn}:** {car} rolls and drives into the lead."
  lead_by_card: "**Turn {turn}:** {card} falls on {car}, who takes the lead."
  setback:
    one: "**Turn {turn}:** {card} sends {car} back {count} tile."
    other: "**Turn {turn}:** {card} sends {car} back {count} tiles."
  win_by_roll: "**Turn {turn}:** {car} rolls, goes beyond Finish and wins."
  win_by_card: "**Turn {turn}:** {card} takes {car} beyond Finish, and the race is won."
  again: "The computer played the race in this book. These commands play it again, turn by turn:"

expansion:
  title: Expansion
  intro: You need the standard Fair Play kit. Every piece of this expansion has a **+** on its face, so that you can sort them out again.
  die: Roll the new die in place of the old one.
  hand:
    one: Wherever the rules give the size of a hand, make it **{count} card**.
    other: Wherever the rules give the size of a hand, make it **{count} cards**.

web:
  contents: Contents
  cover: The cover picture of {title}.
  start: All cars stand on the Start tile, three abreast.
  tile_pile: A pile of tiles, face down. Finish slides into its lower half.
  draw_pile: A pile of cards, face down.
  hand: A fan of cards, seen from the back.
  gift: One card, seen from the back.
  holds: "The giver's hand: {name}."
  track: "The road, from left to right: {name}."
  moves: "{car} goes from tile {before} to tile {after} of that row."
  stands: "{car} stands on tile {after} of that row."
  chart: A line chart of the race, with one line for each car.
  assembly:
    cut: Print the sheet, cut it along a ruler, and gather the cards.
    car: Cut out a stand, fold it like a tent, and glue its two flaps together.
    mount: Glue the sheet onto board, let it dry under books, and cut it in several strokes.

# Not printed: the words that the studio offers to rename for a new theme.
terms:
  car: car, cars
  tile: tile, tiles
  road: road, roadworks, garage
  drive: drive, drives, driving, driver
  fuel: fuel, refuel, refuels, refuelling
  others: engine, engines, tyre, nail

box:
  cards: Card box
  tiles: Tile box
  glue: Glue
  part: Part {part} of {parts}
  how: Cut on the solid lines. Score and fold the dashed ones, and glue the marked flaps inside.
  join: This box comes in two parts. Glue the long flap of each inside the other.

slip:
  intro: These changes turn edition {old} into edition {new}.
  add: Add to the box
  remove: Take out of the box
  add_piece:
    one: Add **{count} {name}**
    other: Add **{count} {name}**
  remove_piece:
    one: Take out **{count} {name}**
    other: Take out **{count} {name}**
  put_back: Put back in the box
  put_back_piece:
    one: Put back **{count} {name}**
    other: Put back **{count} {name}**
  keep_spares: Keep the pieces that you take out. A later change may call for them again.
  each_set: The numbers are for each set.
  rules_only: No piece changes.
  replaced: Some pieces look different now. Take the old ones out, and put the new ones in their place.
  rules_changed: The wording of a rule has changed. Print the new rulebook.
  rules_same: No rule's wording has changed.
  paper: Print new cards and tiles on the same paper as the old ones, or put all cards in opaque sleeves. Otherwise their backs give them away.

calibration:
  intro: Few printers put the back exactly behind the front. This sheet measures how far yours is out.
  print: Print this sheet on both sides at 100%, on the paper and with the settings that you will use for the kit.
  print_twice: Print this page at 100%, on the paper for the kit. Put the sheet back in, and print the second file on its back.
  light: Hold it against a light, with this side towards you.
  read: On each scale, find the line that best meets a line from the other side, and read its number.
  use: "Give the two numbers, X first, as in this example:"
  keep: "Or save them in this file, for every later build:"
  across: Left and right
  down: Up and down
  corrected: This sheet is already corrected. If you read the framed numbers, all is well. If not, use the new numbers in place of the old.
  flip: Both arrows must point the same way. If they do not, the printer flips on the other edge. Change that, and print again.
  scale: This bar must measure {length} mm. If it does not, turn off “fit to page” and print again.
  back: This is the back. Read the scales from the other side.

feed:
  title: Paper feed test
  intro: For a printer that prints on one side. This sheet finds how to put the sheets back, and in which order the backs must come.
  stacks: "Note how this sheet came out of the printer: printed side up, or down."
  again: "Put it back printed side up. The edge that came out first goes in first. Then print this file:"
  look: Look for the star. Is it in the frame on this side, or on the other side?
  choose: Find your printer below. Its picture shows how to put the sheets back, and its options put the backs in order.
  came_up: Came out printed side up
  came_down: Came out printed side down
  star_here: Star on this side
  star_behind: Star on the other side
  in_order: "Backs: sheet 1 first"
  reversed: "Backs: last sheet first"
  out: Out of the printer
  in: Back in the tray
  put_back: Putting the sheets back
  take: Print the fronts. Take the whole stack, and keep its order.
  turn: Turn the whole stack over.
  keep: Do not turn the stack over.
  face_up: Put the stack in the tray, printed side up.
  face_down: Put the stack in the tray, printed side down.
  edge: The edge that came out first goes in first. It is usually the top of the page.
  upright: In an upright tray, “up” means towards you.
  backs: Print the backs with the same settings, blank pages too. They are already in the right order.

balance:
  intro:
    one: Each deck played {count} game for each number of players, on the same seeds. The bots were {bots}.
    other: Each deck played {count} games for each number of players, on the same seeds. The bots were {bots}.
  changes: What was changed
  change: "{name}: from {before} to {after}"
  findings: What it does to the game
  same: No difference is both beyond chance and large enough to feel.
  baseline: Before
  deck: After
  intervals: A thin line on a bar marks its 95% interval.
  players: Number of players
  minutes: Median playing time, in minutes
  lengths: Share of games by length in minutes
  spread: Gap between short and long games, in minutes
  wins: Wins by seat
  seat: Wins from seat {seat}
  lead_changes: Lead changes in a game
  halfway: Wins by the leader at half-way
  lost: Turns lost
  blocked: Turns blocked
  unfinished: Games that do not end
  worth: What a card is worth, in tiles
  card_worth: What {card} is worth, in tiles
  dilemma:
    title: Is accepting a real dilemma?
    real: "Yes: a habit loses."
    weak: "Only partly: a habit does not cost much."
    gone: "No: the bluff is gone."
    text: The bars show how often a player with a habit wins among careful ones.
  skill:
    title: Does skill beat luck?
    much: Yes, clearly.
    some: A little.
    little: "Hardly: luck decides."
    text: The bars show how often a careful player wins among careless ones.
  length:
    title: How long does it take?
    text: The bars show the minutes of a typical game.
  deciders:
    title: Which cards decide races?
    text: The bars show what gave the winner the lead for good.
  bars:
    accepter: Always accepts
    refuser: Always refuses
    skilled: One careful player
    careless: Careless players
    careful: Careful players
    fair: A fair share
