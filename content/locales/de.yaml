# German. Model-translated from en.yaml, and not checked by a native speaker.
# The reader is "du". A tile is a "Plättchen" as a piece, and a "Feld" as a step on the road.

game:
  title: Fair Play
  tagline: Das Rennen, bei dem jedes Geschenk eine Falle sein kann
  players: "{fewest}–{most} Personen"
  players_even:
    one: "{count} Person"
    other: "{count} Personen"
  age: Ab {age} Jahren
  minutes: "{shortest}–{longest} Minuten"
  minutes_even:
    one: Etwa {count} Minute
    other: Etwa {count} Minuten
  author: Eine Variante von {author}
  version: Version {version}

cards:
  move:
    name: Vollgas +{steps}
    text:
      one: Fahre **{steps} Feld** vor.
      other: Fahre **{steps} Felder** vor.
  wrong_way:
    name: Irrweg −{steps}
    text:
      one: Setze **{steps} Feld** zurück.
      other: Setze **{steps} Felder** zurück.
  catch_up:
    name: Aufholjagd
    text:
      one: Fahre 1 Feld weiter als das **nächste Auto vor dir**. Führst du, fahre {steps} Feld.
      other: Fahre 1 Feld weiter als das **nächste Auto vor dir**. Führst du, fahre {steps} Felder.
  shortcut:
    name: Abkürzung
    text:
      one: Springe über alle Hindernisse direkt vor das **führende Auto**. Führst du, fahre {steps} Feld.
      other: Springe über alle Hindernisse direkt vor das **führende Auto**. Führst du, fahre {steps} Felder.
  out_of_fuel:
    name: Tank leer
    text: Bleibt vor dir liegen, bis du {icon_fuel} tankst. **Wirf sofort eine Handkarte ab.**
  puncture:
    name: Reifenpanne
    text: "**Setze einmal aus.** Bis dahin bleibt die Karte vor dir liegen, und niemand darf dir eine anbieten."
  engine_trouble:
    name: Motorschaden
    text: Setze zur nächsten {icon_garage} **Werkstatt** hinter dir zurück. Stehst du auf einer, bleib dort.

tiles:
  start:
    name: Start
  road:
    name: Straße
  bend:
    name: Kurve
  fuel_station:
    name: Tankstelle
  garage:
    name: Werkstatt
  narrow_road:
    name: Engstelle
  roadworks:
    name: Baustelle
  finish:
    name: Ziel

traits:
  plain:
    text: Freie Fahrt und Platz für beliebig viele Autos.
  bend:
    text: Zählt wie jedes andere Feld. Wer sie anlegt, bestimmt ihre Richtung.
  start:
    text: Hier starten alle Autos. Weiter zurück geht es nie.
  finish:
    text: Fahre über dieses Feld **hinaus**, um zu gewinnen. Darauf zu halten genügt nicht.
    aid: Wer darüber **hinausfährt**, gewinnt.
  narrow:
    text: Hier passt nur **ein Auto** hin. Solange es dort steht, halten andere direkt davor und kommen nicht vorbei. Ist sie frei, fährst du einfach durch.
    aid: Platz für ein Auto, das den Weg versperrt.
  roadworks:
    text: "Wer hineinfährt, **hält an**; die übrigen Schritte verfallen. Egal, wie ein Auto herkam: Beim nächsten Mal fährt es normal weiter."
    aid: Wer hineinfährt, hält an.
  fuel:
    text: Hier gibt es eine **Tankstelle**, an der du tanken darfst.
    aid: Tank leer? Halte an und fülle deine Hand auf.
  garage:
    text: Hier gibt es eine **Werkstatt**. Bei einem Motorschaden geht es zur nächsten zurück.
    aid: Motorschaden? Zurück zur nächsten Werkstatt.

cars:
  red:
    name: Rot
  blue:
    name: Blau
  green:
    name: Grün
  yellow:
    name: Gelb
  white:
    name: Weiß
  black:
    name: Schwarz

pieces:
  car: Auto {number}
  die: Würfel
  aid: Spielhilfe
  copies: "{count} ×"

aid:
  turn: Dein Zug
  tiles: Die Strecke
  puncture: "**{puncture}?** Wirf die Karte ab und setze aus."
  roll: "**Würfle** und fahre."
  refuel: Tank leer? An Tankstellen darfst du **tanken**. Dann endet dein Zug.
  draw: "**Ziehe** eine Karte."
  give: "**Biete** verdeckt eine Karte an."
  accept: "**Angenommen:** Sie trifft dein Gegenüber."
  refuse: "**Abgelehnt:** Sie trifft dich."

parts:
  kit: Komplettes Spiel
  cards: Karten
  tiles: Streckenplättchen
  cars: Autos und Würfel
  aids: Spielhilfen
  rulebook: Spielregeln
  booklet: Regelheft
  box: Schachteln
  reprint: Nachdruck
  slip: Das ändert sich in deiner Schachtel
  calibration: Druckertest
  balance: Bericht zur Spielbalance
  document: "{title}: {part}"

sheet:
  front: "{part} · Bogen {sheet} von {sheets} · Ausgabe {edition} · mit 100 % drucken"
  back: "{part}, Rückseiten · Bogen {sheet} von {sheets}"
  ruler: "{length} mm"
  fold: An der gestrichelten Linie falten, kleben, dann schneiden.
  cars: Schneide an den durchgezogenen Linien und falte an den gestrichelten. Klebe die beiden Laschen jedes Autos als Standfuß zusammen oder spiele mit den flachen Markern.
  die: Falte den Würfel und klebe seine Laschen innen fest.

rules:
  footer: "{title} · Ausgabe {edition}"
  goal:
    title: Das Rennen
    story: Die Motoren heulen, und niemand weiß, wo die Straße endet. In jedem Zug fährst du und bietest jemandem verdeckt eine Karte an. Rückenwind oder ein Nagel im Reifen? Wird dein Geschenk abgelehnt, trifft es dich!
    text: "**Wer zuerst über das Zielfeld hinausfährt, gewinnt.** Der Wurf muss nicht genau passen. Das Rennen endet sofort, auch wenn dich eine Karte in einem fremden Zug dorthin bringt."
  components:
    title: Spielmaterial
    cards:
      one: "{count} Karte"
      other: "{count} Karten"
    tiles:
      one: "{count} Streckenplättchen"
      other: "{count} Streckenplättchen"
    cars:
      one: "{count} Auto"
      other: "{count} Autos"
    dice:
      one: "{count} Würfel"
      other: "{count} Würfel"
    aids:
      one: "{count} Spielhilfe"
      other: "{count} Spielhilfen"
  setup:
    title: Spielvorbereitung
    cars: Lege den Start offen aus. Alle stellen ein Auto darauf und nehmen eine Spielhilfe.
    tiles: Lege das Ziel beiseite. Mische die übrigen Plättchen verdeckt und bilde zwei gleich hohe Stapel. Mische das Ziel in einen und lege den anderen darauf. So steckt das Ziel in der unteren Hälfte.
    cards:
      one: Mische die Karten und gib allen je **{count} Karte**. Der Rest ist der Nachziehstapel. Daneben entsteht der offene Ablagestapel.
      other: Mische die Karten und gib allen je **{count} Karten**. Der Rest ist der Nachziehstapel. Daneben entsteht der offene Ablagestapel.
    begin: Halte deine Karten geheim. Wer am jüngsten ist, beginnt. Gespielt wird im Uhrzeigersinn.
    tile_pile: Plättchenstapel
    draw_pile: Nachziehstapel
    hand: Deine Hand
  turn:
    title: Dein Zug
    puncture: "**Setze aus**, wenn die Karte {icon_puncture} {puncture} vor dir liegt. Wirf sie ab und tue sonst nichts."
    roll: "**Würfle und fahre** so viele Felder."
    refuel: Ist dein Tank leer, darfst du unterwegs oder stattdessen tanken. Dann endet dein Zug.
    draw: "**Ziehe eine Karte.**"
    draw_unless: Haben alle anderen die Karte {puncture} vor sich liegen, endet dein Zug. Sonst **ziehe eine Karte**.
    give: "**Biete eine Handkarte an**, und zwar verdeckt, wem du willst. Bluffen ist erlaubt! Dein Gegenüber wählt blind:"
    give_unless: "**Biete verdeckt eine Handkarte an**, aber niemandem, vor dem die Karte {puncture} liegt. Bluffen ist erlaubt! Dein Gegenüber wählt blind:"
    accept: "**Annehmen:** Sie trifft dein Gegenüber."
    refuse: "**Ablehnen:** Sie trifft dich."
    show: "**Decke die Karte auf.** Sie wird ausgeführt und abgeworfen, sofern sie nicht liegen bleibt."
    exceptions: Ausnahmen
    at_roll: "**Beim Würfeln und Fahren:**"
    no_receiver: "**Biete niemandem eine Karte an,** vor dem die Karte {puncture} liegt. Gilt das für alle anderen, endet dein Zug vor dem Ziehen."
    at_show: "**Beim Aufdecken der Karte:**"
  driving:
    title: Fahren
    forward: Jedes Plättchen ist ein Feld. Ein Auto **fährt** Feld für Feld vor, ob per Würfel oder Karte. Fehlt ein Feld, decke das oberste Plättchen auf und lege es an. Autos dürfen sich Felder teilen und überholen.
    obstacles: "Nur **Hindernisse** stoppen ein Auto vorzeitig:"
    narrow: Ist eine {icon_narrow} **Engstelle** besetzt, kommt es nicht hinein und hält direkt davor.
    roadworks: Fährt es in eine {icon_roadworks} **Baustelle**, hält es an. Beim nächsten Mal fährt es normal weiter.
    backward: Beim **Zurücksetzen** zählen Hindernisse nicht. Weiter als bis zum Start geht es nie zurück.
    lead: Du **führst**, wenn kein Auto weiter vorn steht. Bei Gleichstand an der Spitze führen mehrere.
  refuelling:
    title: Tanken
    when: "Nur wenn die Karte {icon_out_of_fuel} {out_of_fuel} vor dir liegt, darfst du an einer {icon_fuel} **Tankstelle** tanken, auch am Start:"
    stop: Nach dem Würfeln, wenn du auf ihr hältst. Dafür darfst du Schritte verfallen lassen.
    stay: Statt zu würfeln, wenn dein Zug auf ihr beginnt.
    how:
      one: Wirf jede Karte {out_of_fuel} ab, die vor dir liegt, und ziehe auf **{count} Handkarte** nach. Dein Zug endet, du bietest nichts an.
      other: Wirf jede Karte {out_of_fuel} ab, die vor dir liegt, und ziehe auf **{count} Handkarten** nach. Dein Zug endet, du bietest nichts an.
  die:
    title: Der Würfel
    text: Der Würfel zeigt {faces}.
    ordinary: "Einen normalen Würfel liest du so:"
    again: Neu würfeln
  cards:
    title: Die Karten
    intro: Mit „du“ ist auf einer Karte immer die Person gemeint, die sie trifft.
    move: Hindernisse stoppen dich wie beim Würfeln.
    wrong_way: Hindernisse zählen nicht, am Start ist Schluss.
    wrong_way_narrow: Landest du auf einer besetzten Engstelle, setze weiter zurück bis zum ersten Feld mit Platz.
    catch_up: Autos auf deinem Feld sind nicht vor dir. Hindernisse können dich vorzeitig stoppen.
    shortcut: Wer führt, springt nicht und muss Hindernisse beachten. Auch bei Gleichstand an der Spitze führst du. Überspringst du ein Auto auf dem Ziel, gewinnst du.
    out_of_fuel: Du wählst sie aus, falls du eine hast. Jede weitere Karte dieser Art kostet dich noch eine, bis deine Hand leer ist. Du fährst, ziehst und bietest weiterhin an.
    puncture: In deinem nächsten Zug wirfst du sie ab und tust sonst nichts.
    engine_trouble: Auch der Start hat eine Werkstatt. Unterwegs hält dich nichts auf.
  tiles:
    title: Die Plättchen
  rulings:
    title: Zweifelsfälle
    intro: Die Originalregeln lassen, soweit wir sie kennen, manches offen. Diese Antworten stammen von uns, nicht vom Autor.
    order: Handkarten sind geheim. Wer am jüngsten ist, beginnt; gespielt wird im Uhrzeigersinn.
    odd: Lassen sich die Plättchen nicht gleich aufteilen, ist der obere Stapel der kleinere.
    reveal: Decke Plättchen einzeln auf. Wird ein Auto gestoppt, deckst du keine weiteren auf.
    room: Fehlt der Platz, geht die Strecke an einer freien Stelle weiter. Die Lücke ist kein Feld.
    tie: Bei Gleichstand an der Spitze führen alle Beteiligten.
    cards: Hindernisse stoppen auch ein Auto, das per Karte vorfährt. Eine Karte kann den Sieg bringen, egal, wer am Zug ist.
    shortcut: Vorwärts überwindet nur die Karte {shortcut} Hindernisse, und nur, wenn das Auto nicht führt.
    backward: Beim Zurücksetzen zählen Hindernisse nicht. Weiter als bis zum Start geht es nie zurück.
    crowded: Landet ein Auto beim Zurücksetzen auf einer besetzten Engstelle, setzt es weiter zurück bis zum ersten Feld mit Platz.
    garage: Ein Auto auf einer Werkstatt bleibt dort, wenn die Karte {engine_trouble} es trifft.
    puncture: "Die Karte {puncture} kostet den ganzen Zug: kein Wurf, keine Karte."
    refuel: Tanken ist freiwillig und geschieht während der Fahrt per Würfel oder statt ihrer. Bringt dich eine Karte auf eine Tankstelle, tankst du dadurch nicht.
    reshuffle: Ist der Nachziehstapel leer, mische die Ablage zu einem neuen. Gibt es keine, ziehst du nichts; ohne Handkarte bietest du dann auch nichts an.
  making:
    title: Das Spiel basteln
    paper: "**Drucke** mit 100 % („Tatsächliche Größe“) auf Karton mit {lightest} bis {heaviest} g/m² und miss das Lineal am Rand nach."
    duplex_long: Drucke beidseitig, über die lange Kante gewendet.
    duplex_short: Drucke beidseitig, über die kurze Kante gewendet.
    manual: Drucke die Vorderseiten, lege den Stapel wieder ein und drucke die Rückseiten.
    fold: Drucke einseitig. Falte jeden Bogen an der gestrichelten Linie, den Druck nach außen, und klebe ihn vor dem Schneiden zusammen.
    single: Drucke einseitig. Die Rückseiten bleiben leer, nimm also blickdichtes Papier.
    cut: "**Schneide** von vorn mit Messer und Stahllineal von Marke zu Marke. Setze vor dem Blattrand ab, damit die Marken für weitere Schnitte erhalten bleiben."
    cut_lines: "**Schneide** von vorn mit Schere oder Messer entlang der dünnen geraden Linien."
    fold_each: "Drucke einseitig. Neben jedem Teil liegt seine Rückseite: Falte und klebe es nach dem Ausschneiden."
    machine: "**Schneide** die Teile mit deiner Maschine aus, Vorderseite nach oben."
    mount: "**Klebe** die Plättchen auf Pappe: jeden Bogen auf die eine Seite und seinen Rückseitenbogen, falls vorhanden, auf die andere, die Oberkanten bündig. Lass alles beschwert trocknen. Schneide von vorn in mehreren leichten Zügen."
    fold_up: "**Falte** Autos und Würfel an den gestrichelten Linien und klebe die Laschen fest."
    sleeves: "**Schütze** die Karten möglichst mit blickdichten Hüllen. So verrät keine Macke einen Bluff."
  credits:
    title: Über das Spiel
    designer: Fair Play ist ein Spiel von Spartaco Albertarelli, erschienen 1997 bei Editrice Giochi.
    kit: Dieser inoffizielle Bastelsatz entstand mit fairplay-print. Er hat eigene Texte, eigene Bilder und eine eigene Mischung aus Karten und Plättchen.
    variant: Diese inoffizielle Variante von {author} entstand mit fairplay-print.
    unofficial: Diese inoffizielle Variante entstand mit fairplay-print.
    version: Dies ist Version {version}.
    art_by: Die neuen Bilder stammen von {artist}, die übrigen aus fairplay-print.
    other_art: Die neuen Bilder hat beigesteuert, wer die Variante erstellt hat. Die übrigen stammen aus fairplay-print.
    our_art: Die Bilder stammen aus fairplay-print.
    translation: Die deutsche Übersetzung stammt von einem Sprachmodell (KI).
    translator: Übersetzt von {translator}.
    checker: Geprüft von {checker}.
    model: Die erste Übersetzung stammt von einem Sprachmodell (KI).

# The conditions name no person, so that each is read as about whoever the label names.
steps:
  line: "**{label}:** {sentence}"
  label: "{who}, {condition}"
  who:
    you: Du
    rival: Dein Gegenüber
    leader: Wer führt
    last: Wer ganz hinten ist
    others: Für alle anderen
    everyone: Für alle
    chosen: Die gewählte Person
  if:
    leading: falls in Führung
    last: falls ganz hinten
    tile: falls auf einem Feld „{name}“
    accepted: bei Annahme der Karte
    refused: bei Ablehnung der Karte
    right_behind_a_car: falls auf dem nächsten Feld ein Auto steht
    alone: falls allein auf dem Feld
  unless:
    leading: falls nicht in Führung
    last: falls nicht ganz hinten
    tile: außer auf einem Feld „{name}“
    right_behind_a_car: falls auf dem nächsten Feld kein Auto steht
    alone: falls nicht allein auf dem Feld
  drive:
    one: Fahre **{count} Feld** vor.
    other: Fahre **{count} Felder** vor.
  drive_roll: "**Würfle** und fahre so viele Felder vor."
  back:
    one: Setze **{count} Feld** zurück.
    other: Setze **{count} Felder** zurück.
  back_roll: "**Würfle** und setze so viele Felder zurück."
  jump:
    one: Springe **{count} Feld** vor, über alle Hindernisse.
    other: Springe **{count} Felder** vor, über alle Hindernisse.
  jump_roll: "**Würfle** und springe so viele Felder vor, über alle Hindernisse."
  drive_past_next: Fahre 1 Feld weiter als das **nächste Auto vor dir**.
  jump_past_leader: Springe über alle Hindernisse 1 Feld weiter als das **führende Auto**.
  back_to: Setze zum nächsten Feld „**{name}**“ zurück, außer du stehst auf einem.
  back_to_start: Setze zum Feld „**{name}**“ zurück.
  swap:
    rival: "**Tausche den Platz** mit deinem Gegenüber."
    next: "**Tausche den Platz** mit dem nächsten Auto vor dir."
    leader: "**Tausche den Platz** mit dem führenden Auto."
    last: "**Tausche den Platz** mit dem letzten Auto."
    chosen: "**Tausche den Platz** mit der gewählten Person."
  miss_a_turn: Kippe dein Auto um und **setze einmal aus**.
  refuel: Ist dein Tank leer, {icon_fuel} **tanke** an Ort und Stelle.
  puncture: Lege diese Karte vor dich und **setze einmal aus**.
  run_out_of_fuel: Lege diese Karte vor dich, bis du {icon_fuel} tankst, und **wirf eine Handkarte ab**.
  shield: Lege diesen **Schild** vor dich. Trifft dich eine andere Karte, darfst du beide abwerfen, und nichts passiert.
  roll:
    more_once: Dein nächster Wurf zählt **{count} mehr**.
    less_once: Dein nächster Wurf zählt **{count} weniger**.
    at_most_once: Dein nächster Wurf zählt **höchstens {count}**.
    more_until: Deine Würfe zählen **{count} mehr**.
    less_until: Deine Würfe zählen **{count} weniger**.
    at_most_until: Deine Würfe zählen **höchstens {count}**.
    once: Lege diese Karte bis dahin vor dich.
    until: Lege diese Karte vor dich, bis dich ein Wurf auf oder über ein Feld „**{name}**“ bringt.
  play_again: Nach diesem Zug hast du einen **Extrazug**.
  draw:
    one: Ziehe **{count} Karte**.
    other: Ziehe **{count} Karten**.
  take_a_card_from:
    rival: "**Ziehe blind eine Handkarte** deines Gegenübers und behalte sie."
    chosen: "**Ziehe blind eine Handkarte** der gewählten Person und behalte sie."
  turn_over:
    one: Decke **{count} weiteres Plättchen** auf.
    other: Decke **{count} weitere Plättchen** auf.
  choose: "**Wähle** eine andere Person."
  either: "**Wähle eins.**"
  or: — oder —
  nothing: Tue das andere, was auf dieser Karte steht.

house:
  title: Hausregeln
  as_played: "Wirkung: {sentence}"
  counts_as: Solange diese Karte vor dir liegt, zählt sie in jeder Hinsicht als eine Karte {card}.
  turn_miss: "**Setze aus**, wenn dein Auto umgekippt ist. Stelle es auf und tue sonst nichts."
  turn_tile: Hältst du auf einem Feld mit eigener Regel, führe sie aus.
  tile: "**Die Regel eines Feldes** gilt nur, wenn der Wurf deines Zuges dein Auto bewegt und die Fahrt dort endet, auch vorzeitig. Führe sie aus, bevor du eine Karte ziehst; dann geht dein Zug weiter. Sie gilt nicht, wenn dein Auto nicht fahren konnte, wenn du dort tankst oder wenn dich eine Karte oder ein anderes Feld dorthin bringt."
  rival: "**Dein Gegenüber** ist die andere Person beim Anbieten: bei einer angenommenen Karte, wer sie angeboten hat, sonst, wer sie abgelehnt hat."
  labels: "**Die Wörter vor dem Doppelpunkt** sagen, wer die Zeile ausführt und wann. Nach „Für alle“, „Dein Gegenüber“ usw. meinen die Bedingung und das „du“ jede dieser Personen einzeln. „Für alle anderen“ nimmt die Person aus, die die Karte oder das Feld trifft. Bei Gleichstand führen mehrere Autos oder sind mehrere ganz hinten."
  order: "**Erst schauen, dann fahren.** Bevor sich etwas bewegt, kläre für jede Zeile, wer sie ausführt und ob ihre Bedingung erfüllt ist. Dann werden die Zeilen der Reihe nach ausgeführt, auch wenn sich die Plätze inzwischen ändern."
  several: "**Mehrere Autos** bewegen sich nacheinander: vorwärts das vorderste zuerst, rückwärts das hinterste. Auf demselben Feld gilt die Zugreihenfolge, beginnend mit der Person, die die Karte oder das Feld trifft. Wer zuerst über das Ziel hinauskommt, gewinnt; danach geschieht nichts mehr."
  roll: "**Lässt eine Karte oder ein Feld würfeln,** würfeln alle Betroffenen für ihr eigenes Auto. Das ist nicht der Wurf deines Zuges, du darfst also nicht zum Tanken anhalten."
  jump: "**Ein Auto, das springt,** überwindet alle Hindernisse und Autos. Es darf auf einem Hindernis landen. Ist das eine besetzte Engstelle, setzt es zurück bis zum ersten Feld mit Platz."
  no_car_ahead: "**Ein führendes Auto** hat kein Auto vor sich. Eine Zeile, die eines braucht, bewirkt nichts."
  back_to: "**Das Zurücksetzen zu einem bestimmten Feld** endet am Start, wenn kein solches Feld hinter dir liegt."
  swap: "**Beim Tauschen** wechseln zwei Autos die Felder, egal, was dazwischen liegt, und auch auf einer Engstelle."
  swap_ties: Kommen mehrere Autos für den Tausch infrage, nimm das erste in Zugreihenfolge, beginnend bei dir. Bist du das selbst, geschieht nichts.
  miss: "**Ein umgekipptes Auto** kostet einen Zug, egal, wie oft es umgekippt wurde. Bis dahin kann es weiterhin bewegt werden, und man darf dir weiterhin Karten anbieten."
  miss_puncture: Im selben Zug wirst du auch deine Karte {puncture} los.
  refuel:
    one: "**Lässt dich eine Karte oder ein Feld tanken,** geht das überall. Wirf jede Karte {out_of_fuel} ab, die vor dir liegt, und ziehe auf {count} Handkarte nach. Dadurch endet kein Zug."
    other: "**Lässt dich eine Karte oder ein Feld tanken,** geht das überall. Wirf jede Karte {out_of_fuel} ab, die vor dir liegt, und ziehe auf {count} Handkarten nach. Dadurch endet kein Zug."
  left_out: "Diese Regeln können die Bots nicht spielen, daher blieben sie ohne Wirkung: {name}. Die Spieldauer ist dann kein Anhaltspunkt."
  aid:
    miss: "**Umgekippt?** Stelle dein Auto auf und setze aus."
    roll: "**Würfle** und fahre. Manche Felder wirken beim Halten."
    see_rules: Siehe Spielregeln.
    more: Andere Felder
    changed_roll: Karten vor dir können den **Wurf ändern**.
    shield: "**Schild?** Er kann eine Karte abwehren, die dich trifft."
  examples:
    title: Beispiele zu den Hausregeln
    stops: "{car} würfelt eine {roll} und hält auf dem Feld {name}."
    rolls: "{car} würfelt eine {roll}."
    drives:
      one: "{car} fährt {count} Feld vor."
      other: "{car} fährt {count} Felder vor."
    jumps:
      one: "{car} springt {count} Feld vor."
      other: "{car} springt {count} Felder vor."
    back:
      one: "{car} setzt {count} Feld zurück."
      other: "{car} setzt {count} Felder zurück."
    swaps: "{car} und {other} tauschen die Plätze."
    tipped: "{car} kippt um und muss einmal aussetzen."
    refuels: "{car} tankt."
    keeps: "{car} behält die Karte."
    stays: "{car} bleibt stehen."
    changed_roll: "{car} hat die Karte {card} und würfelt eine {roll}, die als {count} zählt."
    spent: Danach wirft {car} die Karte ab.
    shields: "{car} wirft sie zusammen mit der Karte {card} ab, und nichts passiert."
    first: "{car} wählt den ersten Teil."
    second: "{car} wählt den zweiten Teil."
    chooses: "{car} wählt {other}."
    draws:
      one: "{car} zieht {count} Karte."
      other: "{car} zieht {count} Karten."
    takes: "{car} zieht eine Handkarte von {other}. Sie wird nicht ersetzt."
    turns_over:
      one: "{car} deckt {count} weiteres Plättchen auf."
      other: "{car} deckt {count} weitere Plättchen auf."
    again: "{car} macht einen Extrazug, dann geht die unterbrochene Runde weiter."
  turn_roll: Karten vor dir können diesen Wurf ändern.
  turn_shield: Wer einen Schild hat, darf sie abwehren, bevor sie wirkt.
  shield: "**Ein Schild** wirkt gegen jede spätere Karte, die dich trifft, ob angenommen oder abgelehnt. Sieh sie dir zuerst an. Wirfst du beide ab, passiert nichts davon, weder dir noch anderen; sonst behältst du den Schild. Er hilft nicht gegen eine Karte, die jemand anderen trifft, auch wenn sie dein Auto bewegt."
  shield_tile: Auch gegen ein Feld hilft er nicht.
  changed_roll: "**Eine Karte, die deinen Wurf ändert,** liegt vor dir und gilt nur für den Wurf zu Beginn deines Zuges. Bewegungen und Würfe durch Karten oder Felder ändert sie nicht. Mit dem geänderten Wurf fährst du wie sonst auch."
  roll_sum: Bei mehreren solchen Karten verrechnest du erst alles „mehr“ und „weniger“, dann gilt das kleinste „höchstens“.
  roll_floor: Ein Wurf zählt immer mindestens 1.
  roll_once: "**Eine Karte für deinen nächsten Wurf** wirfst du danach ab, auch wenn dein Auto nicht fahren konnte. Würfelst du nicht, behältst du sie."
  roll_until: "**Eine Karte, die bis zu einem Feld gilt,** ändert noch den Wurf, der dich auf oder über dieses Feld bringt, und wird dann abgeworfen. Das Feld, auf dem du standest, zählt nicht, und eine Bewegung durch Karte oder Feld auch nicht."
  again: "**Ein Extrazug** ist ein ganzer Zug, gleich nach dem laufenden. Musst du aussetzen, setzt du ihn aus. Danach geht die unterbrochene Runde weiter, und niemand verliert seinen normalen Zug. In einem Extrazug bringt keine Karte einen weiteren."
  hand: "**Du darfst mehr Handkarten haben,** als ausgeteilt wurden, und musst deshalb keine abwerfen."
  hand_refuel: Mit voller Hand ziehst du beim Tanken nichts nach.
  take: "**Eine Karte, die du jemandem wegnimmst,** kommt auf deine Hand, ohne dass du sie zeigst. Sie wird nicht ersetzt. Hat die Person keine, bekommst du keine."
  turn_over: "**Plättchen, die eine Karte aufdeckt,** legst du wie sonst ans Ende der Strecke. Höre auf, sobald das Ziel liegt."
  choice: "**Lässt eine Karte die Wahl,** entscheidet nach dem Aufdecken die Person, die die Karte trifft. Nur dieser Teil wird ausgeführt, auch wenn er nichts bewirkt."
  chosen: "**Die gewählte Person** ist eine beliebige andere. Die Person, die die Karte trifft, wählt sie vor jeder Bewegung, und zwar einmal für die ganze Karte."
  shield_first: Über den Schild entscheidest du vor jeder anderen Wahl.

extras:
  swap_places: Platztausch
  safety_car: Safety-Car
  pit_crew: Boxenstopp
  slipstream: Windschatten
  red_flag: Rote Flagge
  underdog: Außenseiter
  dare: Mutprobe
  oil_slick: Ölfleck
  downhill: Gefälle
  level_crossing: Bahnübergang
  spare_wheel: Reserverad
  speed_limit: Tempolimit
  supercharger: Kompressor
  false_signpost: Falscher Wegweiser
  pickpocket: Taschendieb
  road_map: Straßenkarte
  second_wind: Neuer Schwung
  crossroads: Scheideweg

without:
  fuel_station:
    rule: Nur wenn die Karte {icon_out_of_fuel} {out_of_fuel} vor dir liegt, darfst du {icon_fuel} **tanken**, statt zu würfeln. Dein Auto muss dazu am Start stehen.
    turn: Tank leer am Start? Du darfst stattdessen **tanken**. Dann endet dein Zug.
    start: Hier darfst du **tanken**.
  garage:
    note: Die einzige Werkstatt ist am Start. Unterwegs hält dich nichts auf.
  narrow_road:
    jump: "**Ein Auto, das springt,** überwindet alle Hindernisse und Autos. Es darf auf einem Hindernis landen."
    swap: "**Beim Tauschen** wechseln zwei Autos die Felder, egal, was dazwischen liegt."
  out_of_fuel:
    tile: "**Die Regel eines Feldes** gilt nur, wenn der Wurf deines Zuges dein Auto bewegt und die Fahrt dort endet, auch vorzeitig. Führe sie aus, bevor du eine Karte ziehst; dann geht dein Zug weiter. Sie gilt nicht, wenn dein Auto nicht fahren konnte oder wenn dich eine Karte oder ein anderes Feld dorthin bringt."
    roll: "**Lässt eine Karte oder ein Feld würfeln,** würfeln alle Betroffenen für ihr eigenes Auto. Das ist nicht der Wurf deines Zuges."

examples:
  title: Beispiele
  intro: Jeder Pfeil steht für ein Feld. Der blasse Umriss zeigt, wo das Auto vorher stand.
  accepted:
    title: Karte angenommen
    text: "{other} bietet eine Karte an, {car} nimmt an. Es ist die Karte {card}, und sie trifft {car}."
  refused:
    title: Karte abgelehnt
    text: "{car} bietet eine Karte an, doch {other} lehnt ab. Die Karte {card} trifft also {car} selbst."
  forward:
    one: Das Auto fährt {count} Feld vor.
    other: Das Auto fährt {count} Felder vor.
  back:
    one: Das Auto setzt {count} Feld zurück.
    other: Das Auto setzt {count} Felder zurück.
  narrow:
    title: Stau an der Engstelle
    text: "{car} würfelt eine {roll}, doch {other} steht in der Engstelle. {car} kommt weder hinein noch vorbei und hält direkt davor."
  roadworks:
    title: Halt an der Baustelle
    text:
      one: "{car} würfelt eine {roll}, erreicht nach {count} Feld die Baustelle und hält dort. Der Rest des Wurfs verfällt."
      other: "{car} würfelt eine {roll}, erreicht nach {count} Feldern die Baustelle und hält dort. Der Rest des Wurfs verfällt."
  catch_up:
    title: Aufgeholt
    text: Die Karte {card} trifft {car}. Das nächste Auto voraus ist {other}, also fährt {car} ein Feld weiter als dieses.
  refuel:
    title: Tankstopp
    text:
      one: "{car} hat {count} Karte {card} und würfelt eine {roll}, hält aber an der Tankstelle, wirft die Karte ab, füllt die Hand auf und bietet nichts an."
      other: "{car} hat {count} Karten {card} und würfelt eine {roll}, hält aber an der Tankstelle, wirft sie alle ab, füllt die Hand auf und bietet nichts an."
  finish_stop:
    title: "Auf dem Ziel: noch kein Sieg"
    text: "{car} würfelt eine {roll} und hält auf dem Ziel. Das genügt nicht, das Rennen geht weiter."
  finish_pass:
    title: "Übers Ziel hinaus: gewonnen!"
    text: "{car} würfelt eine {roll}, fährt über das Ziel hinaus und gewinnt sofort."

bluff:
  title: Der Bluff
  intro: "**Warum sollte man eine gute Karte anbieten?** Weil sie dich selbst trifft, wenn sie abgelehnt wird. Bietest du nur schlechte an, lehnen alle ab, und du hast den Schaden. Biete also eine gute Karte an, wenn du ein Nein erwartest, und eine schlechte, wenn du mit einem Ja rechnest. Erzählen darfst du dazu, was du willst!"
  giver:
    title: Wer anbietet, sieht das
    text: "{car} könnte die Karte {name} anbieten, ahnt aber: {other} wittert eine Falle und lehnt ab. Also wählt {car} die gute Karte {card}."
    says: „Eine Traumkarte! Würde ich dich je anlügen?“
  receiver:
    title: Das Gegenüber sieht das
    text: "{other} sieht nur eine Rückseite und ein Grinsen. Seit wann macht die Konkurrenz Geschenke? Ist die Karte schlecht, schickt ein Nein den Ärger zurück an {car}."
    says: „Und ob! Behalt sie mal schön.“
  outcome:
    one: "**Es war die Wahrheit!** Die Karte {card} bringt {car} um {count} Feld voran. Nächstes Mal nimmt {other} vielleicht an. Dann ist es Zeit für die Karte {name}."
    other: "**Es war die Wahrheit!** Die Karte {card} bringt {car} um {count} Felder voran. Nächstes Mal nimmt {other} vielleicht an. Dann ist es Zeit für die Karte {name}."
  tips:
    title: Tipps
    habit: "**Bleib unberechenbar.** Wer immer annimmt oder immer ablehnt, ist bald durchschaut und gewinnt selten."
    behind: "**Nimm öfter an, wenn du ganz hinten bist.** Im Schnitt nützt eine Karte dem letzten Auto mehr als dem führenden."
    comeback:
      one: "**Ganz hinten? Biete die Karte {card} so an, dass sie abgelehnt wird.** Das bringt dir etwa {count} Feld."
      other: "**Ganz hinten? Biete die Karte {card} so an, dass sie abgelehnt wird.** Das bringt dir etwa {count} Felder."
    worst:
      one: "**Biete die Karte {card} nur an, wenn du ein Ja erwartest.** Sie kostet ihr Opfer etwa {count} Feld."
      other: "**Biete die Karte {card} nur an, wenn du ein Ja erwartest.** Sie kostet ihr Opfer etwa {count} Felder."

variants:
  title: Varianten
  intro: Sie stammen von uns, nicht vom Autor. Alle übrigen Regeln gelten weiter.
  two:
    title: Zu zweit
    text:
      one: Du bietest jede Karte der anderen Person an. Beim Austeilen und Auffüllen besteht eine Hand aus **{count} Karte**.
      other: Du bietest jede Karte der anderen Person an. Beim Austeilen und Auffüllen besteht eine Hand aus **{count} Karten**.
  children:
    title: Für kleine Kinder
    cards: Nimm nur die Karten {name}. Bei ihnen genügt ein Blick in die Ecke.
    tiles:
      one: Zu Start und Ziel kommt **{count} Plättchen** vom Typ {name}.
      other: Zu Start und Ziel kommen insgesamt **{count} Plättchen** vom Typ {name}.
    text:
      one: Gib allen je **{count} Karte**.
      other: Gib allen je **{count} Karten**.
  time:
    one: "**{name}:** etwa {count} Minute."
    other: "**{name}:** etwa {count} Minuten."

sample:
  title: Ein ganzes Rennen
  intro:
    one: "{cars} fahren {count} Zug lang um die Wette. Die Grafik zeigt, wie weit jedes Auto gekommen ist."
    other: "{cars} fahren {count} Züge lang um die Wette. Die Grafik zeigt, wie weit jedes Auto gekommen ist."
  turns: Züge
  tiles: Felder ab Start
  lead_by_roll: "**Zug {turn}:** {car} würfelt und geht in Führung."
  lead_by_card: "**Zug {turn}:** Die Karte {card} bringt {car} in Führung."
  setback:
    one: "**Zug {turn}:** Die Karte {card} wirft {car} um {count} Feld zurück."
    other: "**Zug {turn}:** Die Karte {card} wirft {car} um {count} Felder zurück."
  win_by_roll: "**Zug {turn}:** {car} würfelt, fährt über das Ziel hinaus und gewinnt."
  win_by_card: "**Zug {turn}:** Die Karte {card} bringt {car} über das Ziel hinaus zum Sieg."
  again: "Das Rennen in diesem Heft hat der Computer gespielt. Diese Befehle wiederholen es Zug für Zug:"

expansion:
  title: Erweiterung
  intro: Du brauchst das Standardspiel Fair Play. Jedes Teil dieser Erweiterung trägt vorn ein **+**, damit du sie wieder aussortieren kannst.
  die: Würfle mit dem neuen Würfel statt mit dem alten.
  hand:
    one: Beim Austeilen und Auffüllen besteht eine Hand aus **{count} Karte**.
    other: Beim Austeilen und Auffüllen besteht eine Hand aus **{count} Karten**.

web:
  contents: Inhalt
  cover: Das Titelbild von „{title}“.
  start: Alle Autos stehen auf dem Start, je drei nebeneinander.
  tile_pile: Ein verdeckter Stapel Plättchen. Das Ziel wird in die untere Hälfte geschoben.
  draw_pile: Ein verdeckter Stapel Karten.
  hand: Aufgefächerte Karten, von hinten gesehen.
  gift: Eine Karte, von hinten gesehen.
  holds: "Wer anbietet, hat diese Karten auf der Hand: {name}."
  track: "Die Strecke, von links nach rechts: {name}."
  moves: "{car} zieht in dieser Reihe von Feld {before} auf Feld {after}."
  stands: "{car} steht in dieser Reihe auf Feld {after}."
  chart: Ein Liniendiagramm des Rennens, mit einer Linie für jedes Auto.
  assembly:
    cut: Drucke den Bogen, schneide ihn am Lineal entlang und sammle die Karten ein.
    car: Schneide einen Aufsteller aus, falte ihn wie ein Zelt und klebe seine beiden Laschen zusammen.
    mount: Klebe den Bogen auf Pappe, lass alles unter Büchern trocknen und schneide in mehreren Zügen.

# Not printed: the words that the studio offers to rename for a new theme.
# "Auto" has no hyphen, or it would be found in "Autor".
terms:
  car: Auto, Autos, Siegerauto, Safety-Car
  tile: "-Plättchen, -Feld, Felder, Feldern, Feldes"
  road: Straße, Baustelle, Werkstatt
  drive: fahren, fahre, fährst, -fährt
  fuel: Tank, -Tankstelle, tanken, tanke, tankst, tankt
  others: "-Motor, Motoren, -Reifen, Nagel"

box:
  cards: Kartenschachtel
  tiles: Plättchenschachtel
  glue: Kleben
  part: Teil {part} von {parts}
  how: Schneide an den durchgezogenen Linien. Rille und falte die gestrichelten und klebe die markierten Laschen innen fest.
  join: Diese Schachtel hat zwei Teile. Klebe jeweils die lange Lasche innen an das andere Teil.

slip:
  intro: Mit diesen Änderungen wird aus Ausgabe {old} die Ausgabe {new}.
  add: Das kommt hinzu
  remove: Das kommt heraus
  add_piece: Lege **{count} × {name}** dazu
  remove_piece: Nimm **{count} × {name}** heraus
  put_back: Das kommt wieder hinein
  put_back_piece: Lege **{count} × {name}** wieder dazu
  keep_spares: Bewahre die herausgenommenen Teile auf. Vielleicht brauchst du sie bei einer späteren Änderung wieder.
  each_set: Die Zahlen gelten für jeden Spielsatz.
  rules_only: Alle Teile bleiben gleich.
  replaced: Einige Teile sehen jetzt anders aus. Nimm die alten heraus und ersetze sie durch die neuen.
  rules_changed: Der Wortlaut einer Regel hat sich geändert. Drucke die neuen Spielregeln aus.
  rules_same: Der Wortlaut der Regeln bleibt gleich.
  paper: Drucke neue Karten und Plättchen auf dasselbe Papier wie die alten oder stecke alle Karten in blickdichte Hüllen. Sonst erkennt man sie an der Rückseite.

calibration:
  intro: Kaum ein Drucker setzt die Rückseite genau hinter die Vorderseite. Dieses Blatt misst, wie stark deiner abweicht.
  print: Drucke dieses Blatt beidseitig mit 100 %, mit demselben Papier und denselben Einstellungen wie später das Spiel.
  print_twice: Drucke diese Seite mit 100 % auf das Papier für das Spiel. Lege das Blatt wieder ein und drucke die zweite Datei auf die Rückseite.
  light: Halte es gegen das Licht, mit dieser Seite zu dir.
  read: Suche auf jeder Skala den Strich, der am besten auf einen Strich der Rückseite trifft, und lies seine Zahl ab.
  use: "Gib beide Zahlen an, X zuerst, wie in diesem Beispiel:"
  keep: "Oder speichere sie für alle späteren Ausgaben in dieser Datei:"
  across: Links und rechts
  down: Oben und unten
  corrected: Dieses Blatt ist bereits korrigiert. Liest du die umrahmten Zahlen ab, stimmt alles. Sonst ersetze die alten Zahlen durch die neuen.
  flip: Beide Pfeile müssen in dieselbe Richtung zeigen. Sonst wendet der Drucker über die andere Kante. Stelle das um und drucke erneut.
  scale: Dieser Balken muss {length} mm lang sein. Sonst schalte „An Seite anpassen“ aus und drucke erneut.
  back: Dies ist die Rückseite. Lies die Skalen von der anderen Seite ab.

feed:
  title: Einzugstest
  intro: Für Drucker, die nur einseitig drucken. Dieses Blatt zeigt, wie du die Bögen wieder einlegst und in welcher Reihenfolge die Rückseiten kommen müssen.
  stacks: "Merke dir, wie dieses Blatt aus dem Drucker kam: mit der bedruckten Seite nach oben oder nach unten."
  again: "Lege es mit der bedruckten Seite nach oben wieder ein. Die Kante, die zuerst herauskam, geht zuerst hinein. Drucke dann diese Datei:"
  look: Suche den Stern. Steht er im Rahmen auf dieser Seite oder auf der anderen Seite?
  choose: Suche unten deinen Drucker. Sein Bild zeigt, wie du die Bögen einlegst, und seine Optionen ordnen die Rückseiten.
  came_up: Kam mit dem Druck nach oben heraus
  came_down: Kam mit dem Druck nach unten heraus
  star_here: Stern auf dieser Seite
  star_behind: Stern auf der anderen Seite
  in_order: "Rückseiten: Bogen 1 zuerst"
  reversed: "Rückseiten: letzter Bogen zuerst"
  out: Aus dem Drucker
  in: Zurück ins Fach
  put_back: Bögen wieder einlegen
  take: Drucke die Vorderseiten. Nimm den ganzen Stapel, ohne die Reihenfolge zu ändern.
  turn: Wende den ganzen Stapel.
  keep: Wende den Stapel nicht.
  face_up: Lege den Stapel mit der bedruckten Seite nach oben ins Fach.
  face_down: Lege den Stapel mit der bedruckten Seite nach unten ins Fach.
  edge: Die Kante, die zuerst herauskam, geht zuerst hinein. Meist ist das die Oberkante der Seite.
  upright: "In einem aufrechten Fach heißt „nach oben“: zu dir hin."
  backs: Drucke die Rückseiten mit denselben Einstellungen, auch die leeren Seiten. Ihre Reihenfolge stimmt schon.

balance:
  intro:
    one: "Mit jedem Kartensatz wurde je Personenzahl {count} Partie gespielt, mit denselben Zufallsstartwerten. Eingesetzte Bots: {bots}."
    other: "Mit jedem Kartensatz wurden je Personenzahl {count} Partien gespielt, mit denselben Zufallsstartwerten. Eingesetzte Bots: {bots}."
  changes: Was geändert wurde
  change: "{name}: von {before} auf {after}"
  findings: So wirkt es sich aus
  same: Kein Unterschied ist zugleich statistisch gesichert und groß genug, um spürbar zu sein.
  baseline: Vorher
  deck: Nachher
  intervals: Die dünne Linie an einem Balken zeigt sein 95-%-Intervall.
  players: Personenzahl
  minutes: Spieldauer in Minuten (Median)
  lengths: Anteil der Partien nach Dauer in Minuten
  spread: Abstand zwischen kurzen und langen Partien, in Minuten
  wins: Siege nach Sitzplatz
  seat: Siege von Sitzplatz {seat}
  lead_changes: Führungswechsel pro Partie
  halfway: Siege des zur Halbzeit führenden Autos
  lost: Ausgesetzte Züge
  blocked: Blockierte Züge
  unfinished: Partien ohne Ende
  worth: Wert einer Karte, in Feldern
  card_worth: Wert der Karte {card}, in Feldern
  dilemma:
    title: Ist das Annehmen ein echtes Dilemma?
    real: "Ja: Wer immer gleich antwortet, verliert."
    weak: "Nur zum Teil: Immer gleich zu antworten kostet wenig."
    gone: "Nein: Der Bluff ist dahin."
    text: Die Balken zeigen, wie oft jemand mit fester Antwort gewinnt, wenn die anderen überlegt spielen.
  skill:
    title: Zählt Können mehr als Glück?
    much: Ja, deutlich.
    some: Ein wenig.
    little: "Kaum: Das Glück entscheidet."
    text: Die Balken zeigen, wie oft jemand gewinnt, der überlegt spielt, während die anderen zufällig spielen.
  length:
    title: Wie lange dauert eine Partie?
    text: Die Balken zeigen die typische Spieldauer in Minuten.
  deciders:
    title: Welche Karten entscheiden Rennen?
    text: Die Balken zeigen, was das Siegerauto endgültig in Führung brachte.
  bars:
    accepter: Nimmt immer an
    refuser: Lehnt immer ab
    skilled: Spielt überlegt
    careless: Zufälliges Spiel
    careful: Überlegtes Spiel
    fair: Fairer Anteil
