# French. Model-translated from en.yaml, and not checked by a native speaker.
# The reader is "vous". A tile is a "tronçon", as in the game's own rules.
# No-break spaces (U+00A0, U+202F) go before : ; ! ? and inside « ».

game:
  title: Fair Play
  tagline: La course où chaque cadeau peut cacher un piège
  players: "{fewest} à {most} joueurs"
  players_even:
    one: "{count} joueur"
    other: "{count} joueurs"
  age: Dès {age} ans
  minutes: "{shortest} à {longest} minutes"
  minutes_even:
    one: Environ {count} minute
    other: Environ {count} minutes
  author: Une variante signée {author}
  version: Version {version}

cards:
  move:
    name: Mouvement +{steps}
    text:
      one: Avancez de **{steps} tronçon**.
      other: Avancez de **{steps} tronçons**.
  wrong_way:
    name: Fausse route −{steps}
    text:
      one: Reculez de **{steps} tronçon**.
      other: Reculez de **{steps} tronçons**.
  catch_up:
    name: Remontée
    text:
      one: Avancez juste devant la **voiture qui vous précède**. En tête, avancez de {steps} tronçon.
      other: Avancez juste devant la **voiture qui vous précède**. En tête, avancez de {steps} tronçons.
  shortcut:
    name: Raccourci
    text:
      one: Sautez juste devant la **voiture de tête**, malgré les obstacles. En tête, avancez de {steps} tronçon.
      other: Sautez juste devant la **voiture de tête**, malgré les obstacles. En tête, avancez de {steps} tronçons.
  out_of_fuel:
    name: Panne
    text: Gardez-la devant vous jusqu’au {icon_fuel} plein. **Défaussez aussitôt une carte** de votre main.
  puncture:
    name: Crevaison
    text: "**Passez votre prochain tour.** D’ici là, gardez-la devant vous : nul ne peut vous offrir de carte."
  engine_trouble:
    name: Ennui mécanique
    text: Reculez au {icon_garage} **garage** le plus proche, Départ compris. Déjà sur un garage ? Restez-y.

tiles:
  start:
    name: Départ
  road:
    name: Route
  bend:
    name: Virage
  fuel_station:
    name: Station-essence
  garage:
    name: Garage
  narrow_road:
    name: Chaussée rétrécie
  roadworks:
    name: Travaux en cours
  finish:
    name: Arrivée

traits:
  plain:
    text: "La voie est libre : il y a de la place pour tout le monde."
  bend:
    text: Compte pour un tronçon, comme les autres. Celui qui le pose choisit le sens du virage.
  start:
    text: Toutes les voitures partent d’ici, et aucune ne recule plus loin.
  finish:
    text: "**Dépassez** ce tronçon pour gagner. S’y arrêter ne suffit pas."
    aid: "**Dépassez-la** pour gagner."
  narrow:
    text: "**Une seule voiture** y tient. Tant qu’elle y est, les autres s’arrêtent juste avant, sans doubler. Libre, le tronçon se traverse normalement."
    aid: Une seule voiture, qui bloque la route.
  roadworks:
    text: Une voiture qui y entre en avançant **s’arrête** et perd le reste de son déplacement. Dans tous les cas, elle en repart normalement.
    aid: Arrêtez-vous en y entrant.
  fuel:
    text: Une **station-essence** vous permet d’y faire le plein.
    aid: En panne ? Arrêtez-vous et refaites votre main.
  garage:
    text: Un **garage** s’y trouve. En cas d’ennui mécanique, on recule jusqu’au plus proche.
    aid: Ennui mécanique ? Reculez au plus proche.

cars:
  red:
    name: Rouge
  blue:
    name: Bleu
  green:
    name: Vert
  yellow:
    name: Jaune
  white:
    name: Blanc
  black:
    name: Noir

pieces:
  car: Voiture {number}
  die: Dé
  aid: Aide de jeu
  copies: "{count} ×"

aid:
  turn: Votre tour
  tiles: La route
  puncture: "**{puncture} ?** Défaussez-la et passez ce tour."
  roll: "**Lancez le dé** et avancez."
  refuel: En panne ? Si vous **faites le plein** à une station, votre tour s’arrête.
  draw: "**Piochez** une carte."
  give: "**Offrez** une carte, face cachée."
  accept: "**Acceptée :** effet pour l’autre."
  refuse: "**Refusée :** effet pour vous."

parts:
  kit: Kit complet
  cards: Cartes
  tiles: Tronçons
  cars: Voitures et dé
  aids: Aides de jeu
  rulebook: Règles
  booklet: Livret de règles
  box: Boîtes
  reprint: Réimpression
  slip: Ce qui change dans votre boîte
  calibration: Test d’imprimante
  balance: Rapport d’équilibrage
  document: "{title} : {part}"

sheet:
  front: "{part} · planche {sheet} sur {sheets} · édition {edition} · imprimer à 100 %"
  back: "{part}, verso · planche {sheet} sur {sheets}"
  ruler: "{length} mm"
  fold: Pliez sur les pointillés, collez, puis découpez.
  cars: Découpez sur les traits pleins et pliez sur les pointillés. Collez ensemble les deux rabats de chaque voiture pour former son socle, ou jouez avec les jetons plats.
  die: Pliez le dé en cube et collez ses languettes à l’intérieur.

rules:
  footer: "{title} · édition {edition}"
  goal:
    title: La course
    story: Les moteurs rugissent, et nul ne sait où finit la route. À chaque tour, avancez, puis offrez une carte face cachée à un rival. Coup de pouce ou clou dans le pneu ? S’il refuse, le cadeau est pour vous !
    text: "**Pour gagner, dépassez le premier le tronçon Arrivée.** Inutile de tomber juste. La course s’arrête aussitôt, même si c’est grâce à une carte, pendant le tour d’un autre."
  components:
    title: Matériel
    cards:
      one: "{count} carte"
      other: "{count} cartes"
    tiles:
      one: "{count} tronçon"
      other: "{count} tronçons"
    cars:
      one: "{count} voiture"
      other: "{count} voitures"
    dice:
      one: "{count} dé"
      other: "{count} dés"
    aids:
      one: "{count} aide de jeu"
      other: "{count} aides de jeu"
  setup:
    title: Mise en place
    cars: Posez le Départ face visible. Chacun y place une voiture et prend une aide de jeu.
    tiles: "Écartez l’Arrivée. Mélangez les autres tronçons face cachée et faites-en deux piles égales. Mélangez l’Arrivée à l’une des piles et posez l’autre dessus. L’Arrivée est ainsi dans la moitié du dessous."
    cards:
      one: Mélangez les cartes et distribuez **{count} carte** à chacun. Le reste forme la pioche. La défausse se place à côté, face visible.
      other: Mélangez les cartes et distribuez **{count} cartes** à chacun. Le reste forme la pioche. La défausse se place à côté, face visible.
    begin: Gardez votre main secrète. Le plus jeune commence, puis on joue en sens horaire.
    tile_pile: Pile de tronçons
    draw_pile: Pioche
    hand: Votre main
  turn:
    title: Votre tour
    puncture: "**Passez ce tour** si vous avez une carte {icon_puncture} {puncture} devant vous. Défaussez-la, sans rien faire d’autre."
    roll: "**Lancez le dé et avancez** d’autant de tronçons."
    refuel: En panne, vous pouvez faire le plein en route ou sur place, ce qui met fin au tour.
    draw: "**Piochez une carte.**"
    draw_unless: Si chaque adversaire a une carte {puncture} devant lui, votre tour s’arrête. Sinon, **piochez une carte**.
    give: "**Offrez une carte** de votre main, face cachée, à un adversaire. Dites vrai ou bluffez ! Sans la voir, il choisit :"
    give_unless: "**Offrez une carte** de votre main, face cachée, à un adversaire sans carte {puncture} devant lui. Dites vrai ou bluffez ! Sans la voir, il choisit :"
    accept: "**Il accepte :** l’effet est pour lui."
    refuse: "**Il refuse :** l’effet est pour vous."
    show: "**Révélez la carte**, appliquez-la, puis défaussez-la, sauf si elle dit de la garder."
    exceptions: Exceptions
    at_roll: "**Au lancer du dé :**"
    no_receiver: "**Nul ne peut offrir de carte** à qui a une carte {puncture} devant lui. Si tous vos adversaires en ont une, finissez votre tour sans piocher."
    at_show: "**Quand la carte est révélée :**"
  driving:
    title: Sur la route
    forward: Une voiture **avance** tronçon par tronçon, avec le dé comme avec une carte. S’il lui manque un tronçon, retournez le premier de la pile pour prolonger la route. Les voitures peuvent partager un tronçon et se doubler.
    obstacles: "Seuls les **obstacles** arrêtent une voiture en chemin :"
    narrow: Elle ne peut entrer sur une {icon_narrow} **chaussée rétrécie** occupée et s’arrête juste avant.
    roadworks: Elle s’arrête en entrant dans des {icon_roadworks} **travaux**. Au déplacement suivant, elle repart normalement.
    backward: Une voiture qui **recule** ignore les obstacles, mais ne va jamais plus loin que le Départ.
    lead: Vous êtes **en tête** si aucune voiture ne vous devance, même s’il y a des ex æquo.
  refuelling:
    title: Faire le plein
    when: "Vous ne pouvez faire le plein qu’avec une carte {icon_out_of_fuel} {out_of_fuel} devant vous, à une {icon_fuel} **station-essence** (Départ compris) :"
    stop: Après le lancer, si vous finissez sur une station, quitte à écourter votre déplacement.
    stay: Au lieu de lancer le dé, si votre tour commence sur une station.
    how:
      one: "Défaussez toutes vos cartes {out_of_fuel} posées et complétez votre main à **{count} carte**. Votre tour s’arrête : vous n’offrez rien."
      other: "Défaussez toutes vos cartes {out_of_fuel} posées et complétez votre main à **{count} cartes**. Votre tour s’arrête : vous n’offrez rien."
  die:
    title: Le dé
    text: Ses faces sont {faces}.
    ordinary: "Un dé ordinaire peut le remplacer, lu ainsi :"
    again: Relancez
  cards:
    title: Les cartes
    intro: Sur une carte, « vous » désigne le joueur à qui l’effet s’applique.
    move: Les obstacles vous arrêtent, comme avec le dé.
    wrong_way: Ignorez les obstacles, sans reculer plus loin que le Départ.
    wrong_way_narrow: Si vous arrivez sur une chaussée rétrécie occupée, reculez encore jusqu’au premier tronçon où il y a de la place.
    catch_up: "« Juste devant », c’est un tronçon plus loin. Les voitures de votre tronçon ne vous précèdent pas. Les obstacles peuvent vous arrêter."
    shortcut: "Ce n’est alors pas un saut : les obstacles comptent. Les premiers ex æquo sont tous en tête. Sauter par-dessus une voiture sur l’Arrivée fait gagner la course."
    out_of_fuel: Vous la choisissez, s’il vous en reste. Chaque nouvelle carte de ce type vous en coûte une autre, jusqu’à vider votre main. Vous continuez d’avancer, de piocher et d’offrir.
    puncture: À ce tour-là, défaussez-la sans rien faire d’autre.
    engine_trouble: Faute d’un autre garage derrière vous, vous retournez au Départ. Rien ne vous arrête en chemin.
  tiles:
    title: Les tronçons
  rulings:
    title: Points de règle
    intro: Les règles d’origine, telles que nous les connaissons, laissent certains cas ouverts. Ces réponses sont les nôtres, et non celles de l’auteur.
    order: Les mains sont secrètes, le plus jeune commence et l’on joue en sens horaire.
    odd: Si le nombre de tronçons à partager est impair, la pile du dessus est la plus petite.
    reveal: Retournez les tronçons un à un. Une voiture arrêtée en chemin ne révèle rien de plus.
    room: Si la place manque, poursuivez la route ailleurs sur la table. L’écart ne compte pas pour un tronçon.
    tie: Les premiers ex æquo sont tous en tête.
    cards: Les obstacles arrêtent aussi une voiture qu’une carte fait avancer. Une carte peut faire gagner, pendant le tour de n’importe qui.
    shortcut: Vers l’avant, seule la carte {shortcut} ignore les obstacles, et uniquement si la voiture n’est pas en tête.
    backward: Une voiture qui recule ignore les obstacles et ne va jamais plus loin que le Départ.
    crowded: Si son recul s’achève sur une chaussée rétrécie occupée, une voiture recule encore jusqu’au premier tronçon où il y a de la place.
    garage: Une voiture déjà sur un garage y reste quand elle subit la carte {engine_trouble}.
    puncture: "La carte {puncture} fait perdre le tour entier : ni dé, ni carte."
    refuel: Le plein est facultatif et se fait pendant le déplacement au dé, ou à sa place. Arriver à une station grâce à une carte ne fait pas le plein.
    reshuffle: Si la pioche est vide, mélangez la défausse pour la reformer. Sans défausse, ne piochez pas ; si votre main est alors vide, n’offrez rien.
  making:
    title: Fabriquer le jeu
    paper: "**Imprimez** à 100 % (« taille réelle ») sur du papier de {lightest} à {heaviest} g/m² et vérifiez la réglette dans la marge."
    duplex_long: Choisissez le recto verso, retourné sur le bord long.
    duplex_short: Choisissez le recto verso, retourné sur le bord court.
    manual: Imprimez les rectos, remettez la pile dans l’imprimante, puis imprimez les versos.
    fold: Choisissez le recto seul. Pliez chaque planche sur les pointillés, face imprimée à l’extérieur, et collez-la avant de découper.
    single: "Choisissez le recto seul. Les dos restent blancs : prenez un papier bien opaque."
    cut: "**Découpez** côté recto, au cutter et à la règle métallique, d’un repère à l’autre. Arrêtez-vous avant le bord pour garder les repères des coupes suivantes."
    cut_lines: "**Découpez** côté recto, aux ciseaux ou au cutter, en suivant les traits fins et droits."
    fold_each: "Imprimez au recto seul. Chaque élément a son dos à côté de lui : une fois découpé, pliez-le et collez-le."
    machine: "**Découpez** les éléments à la machine, recto vers le haut."
    mount: "**Contrecollez** les tronçons sur du carton. Collez chaque feuille d’un côté et, s’il y en a une, sa feuille de dos de l’autre, en alignant les bords du haut. Laissez sécher sous un poids. Découpez côté recto, en plusieurs passages légers."
    fold_up: "**Pliez** les voitures et le dé sur les pointillés, puis collez les rabats."
    sleeves: "**Protégez** si possible les cartes : des pochettes opaques cachent toute marque qui trahirait un bluff."
  credits:
    title: Crédits
    designer: Fair Play est un jeu de Spartaco Albertarelli, publié par Editrice Giochi en 1997.
    kit: Ce kit non officiel a été réalisé avec fairplay-print. Ses textes, ses illustrations et sa répartition des cartes et des tronçons lui sont propres.
    variant: Cette variante non officielle, signée {author}, a été réalisée avec fairplay-print.
    unofficial: Cette variante non officielle a été réalisée avec fairplay-print.
    version: Il s’agit de la version {version}.
    art_by: Ses nouvelles illustrations sont signées {artist}. Les autres sont fournies avec fairplay-print.
    other_art: Ses nouvelles illustrations ont été apportées par la personne qui l’a créée. Les autres sont fournies avec fairplay-print.
    our_art: Ses illustrations sont fournies avec fairplay-print.
    translation: La traduction française est l’œuvre d’un modèle de langage (IA).
    translator: "Traduction : {translator}."
    checker: "Relecture : {checker}."
    model: La première traduction est l’œuvre d’un modèle de langage (IA).

# The conditions name no person, so that each is read as about whoever the label names.
steps:
  line: "**{label} :** {sentence}"
  label: "{who}, {condition}"
  who:
    you: Vous
    rival: Votre rival
    leader: Joueur en tête
    last: Joueur en dernière place
    others: Chaque autre joueur
    everyone: Chaque joueur
    chosen: Le joueur choisi
  if:
    leading: si en tête
    last: si en dernière place
    tile: si sur un tronçon {name}
    accepted: si la carte est acceptée
    refused: si la carte est refusée
    right_behind_a_car: si une voiture est sur le tronçon suivant
    alone: si aucune autre voiture n’est sur votre tronçon
  unless:
    leading: sauf en tête
    last: sauf en dernière place
    tile: sauf sur un tronçon {name}
    right_behind_a_car: sauf si une voiture est sur le tronçon suivant
    alone: si une autre voiture est sur votre tronçon
  drive:
    one: Avancez de **{count} tronçon**.
    other: Avancez de **{count} tronçons**.
  drive_roll: "**Lancez le dé** et avancez d’autant de tronçons."
  back:
    one: Reculez de **{count} tronçon**.
    other: Reculez de **{count} tronçons**.
  back_roll: "**Lancez le dé** et reculez d’autant de tronçons."
  jump:
    one: Sautez de **{count} tronçon** en avant, malgré les obstacles.
    other: Sautez de **{count} tronçons** en avant, malgré les obstacles.
  jump_roll: "**Lancez le dé** et sautez d’autant en avant, malgré les obstacles."
  drive_past_next: Avancez juste devant la **voiture qui vous précède**.
  jump_past_leader: Sautez juste devant la **voiture de tête**, malgré les obstacles.
  back_to: Reculez au tronçon **{name}** le plus proche, sauf si vous êtes sur l’un d’eux.
  back_to_start: Reculez jusqu’au tronçon **{name}**.
  swap:
    rival: "**Échangez votre place** avec votre rival."
    next: "**Échangez votre place** avec la voiture qui vous précède."
    leader: "**Échangez votre place** avec la voiture de tête."
    last: "**Échangez votre place** avec la dernière voiture."
    chosen: "**Échangez votre place** avec le joueur choisi."
  miss_a_turn: Renversez votre voiture et **passez votre prochain tour**.
  refuel: En cas de panne, faites le {icon_fuel} **plein** sur place.
  puncture: Gardez cette carte devant vous et **passez votre prochain tour**.
  run_out_of_fuel: Gardez cette carte devant vous jusqu’au {icon_fuel} plein et **défaussez une carte** de votre main.
  shield: Gardez ce **bouclier** devant vous. Quand l’effet d’une autre carte est pour vous, vous pouvez l’annuler en défaussant les deux.
  roll:
    more_once: "**Ajoutez {count}** à votre prochain lancer."
    less_once: "**Retirez {count}** à votre prochain lancer."
    at_most_once: Votre prochain lancer vaut **{count} au plus**.
    more_until: "**Ajoutez {count}** à chacun de vos lancers."
    less_until: "**Retirez {count}** à chacun de vos lancers."
    at_most_until: Vos lancers valent **{count} au plus**.
    once: Gardez cette carte devant vous jusque-là.
    until: Gardez cette carte devant vous jusqu’à ce qu’un lancer atteigne ou traverse un tronçon **{name}**.
  play_again: À la fin de ce tour, jouez un **tour supplémentaire**.
  draw:
    one: Piochez **{count} carte**.
    other: Piochez **{count} cartes**.
  take_a_card_from:
    rival: "**Prenez une carte** au hasard dans la main de votre rival, et gardez-la."
    chosen: "**Prenez une carte** au hasard dans la main du joueur choisi, et gardez-la."
  turn_over:
    one: Révélez **{count} tronçon** de plus.
    other: Révélez **{count} tronçons** de plus.
  choose: "**Choisissez** un autre joueur."
  either: "**Au choix.**"
  or: — ou —
  nothing: Appliquez l’autre effet décrit sur cette carte.

house:
  title: Règles maison
  as_played: "Son effet : {sentence}"
  counts_as: Tant que cette carte est devant vous, elle compte en tout point pour une carte {card}.
  turn_miss: "**Passez ce tour** si votre voiture est renversée. Relevez-la, sans rien faire d’autre."
  turn_tile: Si vous vous arrêtez sur un tronçon qui a sa propre règle, appliquez-la.
  tile: "**La règle d’un tronçon** ne joue que si le lancer de votre tour déplace votre voiture et qu’elle s’y arrête, même plus tôt que prévu. Appliquez-la avant de piocher, puis poursuivez votre tour. Elle ne joue pas si votre voiture n’a pas pu bouger, si vous y faites le plein, ou si une carte ou un autre tronçon vous y amène."
  rival: "**Votre rival** est l’autre joueur de l’offre : celui qui a offert la carte si elle est acceptée, celui qui l’a refusée sinon."
  labels: "**Les mots avant le deux-points** disent qui applique la ligne, et à quelle condition. Après « Chaque joueur », « Votre rival », etc., la condition et le « vous » visent chacun de ces joueurs à son tour. « Chaque autre joueur » exclut celui que vise la carte ou le tronçon. Les premiers ex æquo sont tous en tête, et les derniers ex æquo tous derniers."
  order: "**Regardez d’abord, bougez ensuite.** Avant tout déplacement, déterminez pour chaque ligne qui l’applique et si sa condition est remplie. Appliquez ensuite les lignes dans l’ordre, même si les places ont changé."
  several: "**Si plusieurs voitures bougent,** elles le font une à une : la plus avancée d’abord vers l’avant, la moins avancée d’abord vers l’arrière. Sur un même tronçon, suivez l’ordre du tour à partir du joueur visé par la carte ou le tronçon. La première à dépasser l’Arrivée gagne, et tout s’arrête."
  roll: "**Si une carte ou un tronçon fait lancer le dé,** chaque joueur concerné le lance pour sa voiture. Ce n’est pas le lancer de votre tour : vous ne pouvez pas vous arrêter pour faire le plein."
  jump: "**Une voiture qui saute** passe par-dessus les obstacles et les voitures. Elle peut atterrir sur un obstacle. Si c’est une chaussée rétrécie occupée, elle recule jusqu’au premier tronçon où il y a de la place."
  no_car_ahead: "**Une voiture en tête** n’a aucune voiture devant elle. Une ligne qui en demande une reste sans effet."
  back_to: "**Un recul vers un tronçon donné** s’achève au Départ s’il n’y en a aucun de ce type derrière vous."
  swap: "**Deux voitures qui échangent leurs places** le font quoi qu’il y ait entre elles, même sur une chaussée rétrécie."
  swap_ties: Si l’échange est possible avec plusieurs voitures, prenez la première dans l’ordre du tour, en commençant par vous. Si c’est la vôtre, rien ne se passe.
  miss: "**Une voiture renversée** fait perdre un seul tour, même renversée plusieurs fois. D’ici là, elle peut encore être déplacée, et l’on peut offrir des cartes à son joueur."
  miss_puncture: Ce même tour vous débarrasse aussi de votre carte {puncture}.
  refuel:
    one: "**Le plein dû à une carte ou à un tronçon** se fait n’importe où. Défaussez toutes vos cartes {out_of_fuel} posées et complétez votre main à {count} carte. Cela ne met fin au tour de personne."
    other: "**Le plein dû à une carte ou à un tronçon** se fait n’importe où. Défaussez toutes vos cartes {out_of_fuel} posées et complétez votre main à {count} cartes. Cela ne met fin au tour de personne."
  left_out: "Les bots ne savent pas jouer ces règles, qui sont donc restées sans effet : {name}. La durée d’une partie n’est alors pas fiable."
  aid:
    miss: "**Voiture renversée ?** Relevez-la et passez ce tour."
    roll: "**Lancez le dé**, avancez. Le tronçon atteint peut agir."
    see_rules: Voir les règles.
    more: Autres tronçons
    changed_roll: Vos cartes posées peuvent **modifier le lancer**.
    shield: "**Bouclier ?** Il peut annuler un effet qui est pour vous."
  examples:
    title: Exemples de règles maison
    stops: "{car} fait {roll} et s’arrête sur le tronçon {name}."
    rolls: "{car} fait {roll}."
    drives:
      one: "{car} avance de {count} tronçon."
      other: "{car} avance de {count} tronçons."
    jumps:
      one: "{car} saute de {count} tronçon en avant."
      other: "{car} saute de {count} tronçons en avant."
    back:
      one: "{car} recule de {count} tronçon."
      other: "{car} recule de {count} tronçons."
    swaps: "{car} et {other} échangent leurs places."
    tipped: "{car} se renverse et passera un tour."
    refuels: "{car} fait le plein."
    keeps: "{car} garde la carte."
    stays: "{car} ne bouge pas."
    changed_roll: "{car} a la carte {card} et fait {roll}, qui compte pour {count}."
    spent: "{car} défausse ensuite la carte."
    shields: "{car} la défausse avec sa carte {card}, et rien ne se passe."
    first: "{car} choisit la première option."
    second: "{car} choisit la seconde option."
    chooses: "{car} choisit {other}."
    draws:
      one: "{car} pioche {count} carte."
      other: "{car} pioche {count} cartes."
    takes: "{car} prend une carte à {other}, qui en a donc une de moins."
    turns_over:
      one: "{car} révèle {count} tronçon de plus."
      other: "{car} révèle {count} tronçons de plus."
    again: "{car} joue un tour supplémentaire, puis le jeu reprend où il en était."
  turn_roll: Des cartes posées devant vous peuvent modifier ce lancer.
  turn_shield: Un joueur qui a un bouclier peut d’abord l’annuler.
  shield: "**Un bouclier** vaut contre toute carte dont l’effet est ensuite pour vous, acceptée ou refusée. Regardez d’abord cette carte. Si vous défaussez les deux, elle n’a aucun effet, ni sur vous ni sur les autres ; sinon, vous gardez le bouclier. Il ne peut rien contre une carte dont l’effet est pour un autre joueur, même si elle déplace votre voiture."
  shield_tile: Il ne peut rien non plus contre un tronçon.
  changed_roll: "**Une carte qui modifie votre lancer** reste devant vous et ne vaut que pour le lancer qui ouvre votre tour. Elle ne change aucun déplacement ni lancer dû à une carte ou à un tronçon. Avancez du résultat modifié, comme d’habitude."
  roll_sum: Avec plusieurs de ces cartes, faites d’abord tous les ajouts et retraits, puis appliquez la limite la plus basse.
  roll_floor: Un lancer vaut toujours au moins 1.
  roll_once: "**Une carte pour votre prochain lancer** est défaussée après ce lancer, même si votre voiture n’a pas pu bouger. Si vous ne lancez pas le dé, gardez-la."
  roll_until: "**Une carte gardée jusqu’à un tronçon** modifie encore le lancer qui vous le fait atteindre ou traverser, puis est défaussée. Gardez-la si vous ne faites qu’en partir, ou si une carte ou un tronçon vous y amène."
  again: "**Un tour supplémentaire** est un tour complet, joué dès la fin du tour en cours. Si vous devez passer un tour, vous passez ce tour supplémentaire. Le jeu reprend ensuite où il en était, et personne ne perd son tour normal. Pendant un tour supplémentaire, aucune carte n’en donne un autre."
  hand: "**Votre main peut dépasser** le nombre de cartes distribuées, sans que vous ayez à en défausser."
  hand_refuel: Si elle est déjà complète, le plein ne fait rien piocher.
  take: "**Une carte prise à un joueur** rejoint votre main sans être montrée. Ce joueur ne la remplace pas. S’il n’en a aucune, vous n’obtenez rien."
  turn_over: "**Les tronçons révélés par une carte** prolongent la route, comme d’habitude. Arrêtez-vous dès que l’Arrivée est posée."
  choice: "**Si une carte laisse le choix,** le joueur pour qui est l’effet choisit, après l’avoir vue. Seule l’option choisie s’applique, même si elle ne fait rien."
  chosen: "**Le joueur choisi** est n’importe quel autre joueur. Celui pour qui est l’effet le désigne avant tout déplacement, une seule fois pour toute la carte."
  shield_first: Décidez d’utiliser ou non le bouclier avant tout autre choix.

extras:
  swap_places: Chassé-croisé
  safety_car: Voiture de sécurité
  pit_crew: Arrêt au stand
  slipstream: Aspiration
  red_flag: Drapeau rouge
  underdog: Outsider
  dare: Défi
  oil_slick: Flaque d’huile
  downhill: Descente
  level_crossing: Passage à niveau
  spare_wheel: Roue de secours
  speed_limit: Vitesse limitée
  supercharger: Compresseur
  false_signpost: Panneau truqué
  pickpocket: Pickpocket
  road_map: Atlas routier
  second_wind: Second souffle
  crossroads: Carrefour

without:
  fuel_station:
    rule: Avec une carte {icon_out_of_fuel} {out_of_fuel} devant vous, et seulement alors, vous pouvez {icon_fuel} **faire le plein** au lieu de lancer le dé. Votre voiture doit être au Départ.
    turn: En panne au Départ ? Si vous y **faites le plein** à la place, votre tour s’arrête.
    start: Vous pouvez y **faire le plein**.
  garage:
    note: Le seul garage est au Départ. Rien ne vous arrête en chemin.
  narrow_road:
    jump: "**Une voiture qui saute** passe par-dessus les obstacles et les voitures. Elle peut atterrir sur un obstacle."
    swap: "**Deux voitures qui échangent leurs places** le font quoi qu’il y ait entre elles."
  out_of_fuel:
    tile: "**La règle d’un tronçon** ne joue que si le lancer de votre tour déplace votre voiture et qu’elle s’y arrête, même plus tôt que prévu. Appliquez-la avant de piocher, puis poursuivez votre tour. Elle ne joue pas si votre voiture n’a pas pu bouger, ou si une carte ou un autre tronçon vous y amène."
    roll: "**Si une carte ou un tronçon fait lancer le dé,** chaque joueur concerné le lance pour sa voiture. Ce n’est pas le lancer de votre tour."

examples:
  title: Exemples
  intro: Chaque flèche vaut un tronçon. La silhouette pâle montre d’où la voiture est partie.
  accepted:
    title: Carte acceptée
    text: "{other} offre une carte et {car} accepte. C’est la carte {card} : l’effet est pour {car}."
  refused:
    title: Carte refusée
    text: "{car} offre une carte, mais {other} refuse. C’est la carte {card} : l’effet est donc pour {car}."
  forward:
    one: Sa voiture avance de {count} tronçon.
    other: Sa voiture avance de {count} tronçons.
  back:
    one: Sa voiture recule de {count} tronçon.
    other: Sa voiture recule de {count} tronçons.
  narrow:
    title: Passage bloqué
    text: "{car} fait {roll}, mais {other} occupe la chaussée rétrécie. {car} ne peut ni entrer ni doubler, et s’arrête juste avant."
  roadworks:
    title: Arrêt aux travaux
    text:
      one: "{car} fait {roll}, entre dans les travaux après {count} tronçon et s’y arrête. Le reste du lancer est perdu."
      other: "{car} fait {roll}, entre dans les travaux après {count} tronçons et s’y arrête. Le reste du lancer est perdu."
  catch_up:
    title: Une belle remontée
    text: "{car} profite de la carte {card} et avance juste devant {other}, la voiture qui précédait la sienne."
  refuel:
    title: Arrêt à la pompe
    text:
      one: "{car} a {count} carte {card} et fait {roll}, mais choisit de s’arrêter à la station. Son pilote la défausse, refait sa main et n’offre rien."
      other: "{car} a {count} cartes {card} et fait {roll}, mais choisit de s’arrêter à la station. Son pilote les défausse toutes, refait sa main et n’offre rien."
  finish_stop:
    title: Sur l’Arrivée, rien n’est joué
    text: "{car} fait {roll} et s’arrête sur l’Arrivée. Cela ne suffit pas : la course continue."
  finish_pass:
    title: "Arrivée dépassée : victoire !"
    text: "{car} fait {roll}, dépasse l’Arrivée et gagne aussitôt."

bluff:
  title: Le bluff
  intro: "**Pourquoi offrir une bonne carte ?** Parce qu’une carte refusée s’applique à qui l’offre. N’offrez que des mauvaises, et tout le monde refusera : vous les subirez toutes. Offrez donc une bonne carte si vous attendez un non, une mauvaise si vous attendez un oui. Et tous les boniments sont permis !"
  giver:
    title: Ce que voit celui qui offre
    text: "{car} pourrait offrir la carte {name}, mais parie que {other} va flairer le piège et refuser. {car} offre donc la bonne : {card}."
    says: « Elle est super ! Je te mentirais, moi ? »
  receiver:
    title: Ce que voit celui qui reçoit
    text: "{other} ne voit qu’un dos de carte et un sourire en coin. Un cadeau, de la part d’un rival ? Si la carte est mauvaise, refuser renvoie les ennuis à {car}."
    says: « Oh que oui ! Garde-la ! »
  outcome:
    one: "**C’était vrai !** C’est la carte {card}, et {car} avance de {count} tronçon. La prochaine fois, {other} acceptera peut-être : ce sera le moment de sortir la carte {name}."
    other: "**C’était vrai !** C’est la carte {card}, et {car} avance de {count} tronçons. La prochaine fois, {other} acceptera peut-être : ce sera le moment de sortir la carte {name}."
  tips:
    title: Conseils
    habit: "**Soyez imprévisible.** Qui accepte toujours, ou refuse toujours, est vite démasqué et gagne rarement."
    behind: "**En dernière place, acceptez plus souvent.** En moyenne, une carte profite plus au dernier qu’au premier."
    comeback:
      one: "**En dernière place, faites-vous refuser la carte {card}.** Vous y gagnez environ {count} tronçon."
      other: "**En dernière place, faites-vous refuser la carte {card}.** Vous y gagnez environ {count} tronçons."
    worst:
      one: "**N’offrez la carte {card} que si vous attendez un oui.** Sa victime perd environ {count} tronçon."
      other: "**N’offrez la carte {card} que si vous attendez un oui.** Sa victime perd environ {count} tronçons."

variants:
  title: Variantes
  intro: Elles sont de nous, et non de l’auteur. Les autres règles ne changent pas.
  two:
    title: À deux joueurs
    text:
      one: Chaque carte est offerte à l’autre joueur. Partout où les règles fixent la taille de la main, elle passe à **{count} carte**.
      other: Chaque carte est offerte à l’autre joueur. Partout où les règles fixent la taille de la main, elle passe à **{count} cartes**.
  children:
    title: Pour les plus jeunes
    cards: "Ne gardez que les cartes {name} : leurs coins disent tout."
    tiles:
      one: Outre le Départ et l’Arrivée, prenez **{count} tronçon** parmi {name}.
      other: Outre le Départ et l’Arrivée, prenez **{count} tronçons** parmi {name}.
    text:
      one: Distribuez **{count} carte** à chacun.
      other: Distribuez **{count} cartes** à chacun.
  time:
    one: "**{name} :** environ {count} minute."
    other: "**{name} :** environ {count} minutes."

sample:
  title: Une course entière
  intro:
    one: "{cars} s’affrontent pendant {count} tour. Le graphique suit la progression de chaque voiture."
    other: "{cars} s’affrontent pendant {count} tours. Le graphique suit la progression de chaque voiture."
  turns: Tours
  tiles: Tronçons depuis le Départ
  lead_by_roll: "**Tour {turn} :** {car} lance le dé et prend la tête."
  lead_by_card: "**Tour {turn} :** {car} prend la tête grâce à la carte {card}."
  setback:
    one: "**Tour {turn} :** {car} subit la carte {card} et recule de {count} tronçon."
    other: "**Tour {turn} :** {car} subit la carte {card} et recule de {count} tronçons."
  win_by_roll: "**Tour {turn} :** {car} lance le dé, dépasse l’Arrivée et gagne."
  win_by_card: "**Tour {turn} :** {car} dépasse l’Arrivée grâce à la carte {card} et gagne."
  again: "L’ordinateur a joué la course de ce livret. Ces commandes la rejouent, tour par tour :"

expansion:
  title: Extension
  intro: Il vous faut le kit Fair Play standard. Chaque élément de cette extension porte un **+** au recto, pour que vous puissiez la retirer du jeu.
  die: Lancez le nouveau dé à la place de l’ancien.
  hand:
    one: Partout où les règles fixent la taille de la main, elle passe à **{count} carte**.
    other: Partout où les règles fixent la taille de la main, elle passe à **{count} cartes**.

web:
  contents: Sommaire
  cover: L’illustration de couverture du jeu {title}.
  start: Toutes les voitures sont sur le tronçon Départ, par rangs de trois.
  tile_pile: Une pile de tronçons, face cachée. L’Arrivée se glisse dans la moitié du dessous.
  draw_pile: Une pile de cartes, face cachée.
  hand: Un éventail de cartes, vu de dos.
  gift: Une carte, vue de dos.
  holds: "La main de celui qui offre : {name}."
  track: "La route, de gauche à droite : {name}."
  moves: "{car} passe du tronçon {before} au tronçon {after} de cette liste."
  stands: "{car} se trouve sur le tronçon {after} de cette liste."
  chart: Un graphique de la course, avec une courbe par voiture.
  assembly:
    cut: Imprimez la planche, découpez-la le long d’une règle et rassemblez les cartes.
    car: Découpez une voiture, pliez-la comme une tente et collez ensemble ses deux rabats.
    mount: Collez la feuille sur du carton, laissez sécher sous des livres et découpez en plusieurs passages.

terms:
  car: voiture, voitures
  tile: tronçon, tronçons
  road: route, routier, chaussée, travaux, garage
  drive: pilote
  fuel: station-essence, station, plein, panne
  others: moteurs, pneu, clou

box:
  cards: Boîte des cartes
  tiles: Boîte des tronçons
  glue: Colle
  part: Partie {part} sur {parts}
  how: Découpez sur les traits pleins. Marquez et pliez les pointillés, puis collez à l’intérieur les rabats indiqués.
  join: Cette boîte est en deux parties. Collez le long rabat de chacune à l’intérieur de l’autre.

slip:
  intro: Ces changements font passer de l’édition {old} à l’édition {new}.
  add: À ajouter à la boîte
  remove: À retirer de la boîte
  add_piece: Ajoutez **{count} × {name}**
  remove_piece: Retirez **{count} × {name}**
  put_back: À remettre dans la boîte
  put_back_piece: Remettez **{count} × {name}**
  keep_spares: "Gardez les éléments retirés : ils pourront resservir lors d’un prochain changement."
  each_set: Les quantités valent pour chaque jeu.
  rules_only: Aucun élément ne change.
  replaced: Certains éléments ont changé d’aspect. Retirez les anciens et remplacez-les par les nouveaux.
  rules_changed: Le texte d’une règle a changé. Imprimez le nouveau livret.
  rules_same: Le texte des règles n’a pas changé.
  paper: Imprimez les cartes et tronçons à ajouter sur le même papier que les autres, ou glissez toutes les cartes dans des pochettes opaques. Sinon, leur dos les trahira.

calibration:
  intro: Peu d’imprimantes placent le verso exactement derrière le recto. Cette feuille mesure le décalage de la vôtre.
  print: Imprimez cette feuille en recto verso à 100 %, avec le papier et les réglages prévus pour le kit.
  print_twice: Imprimez cette page à 100 %, sur le papier prévu pour le kit. Remettez la feuille, et imprimez le second fichier au verso.
  light: Tenez-la devant une lumière, ce côté face à vous.
  read: Sur chaque échelle, cherchez le trait le mieux aligné avec un trait de l’autre face et lisez son nombre.
  use: "Indiquez les deux nombres, X en premier, comme dans cet exemple :"
  keep: "Ou enregistrez-les dans ce fichier, pour tous les kits à venir :"
  across: Gauche et droite
  down: Haut et bas
  corrected: Cette feuille est déjà corrigée. Si vous lisez les nombres encadrés, tout va bien. Sinon, remplacez les anciens nombres par les nouveaux.
  flip: "Les deux flèches doivent pointer dans le même sens. Sinon, l’imprimante retourne la feuille sur l’autre bord : changez ce réglage et réimprimez."
  scale: Cette barre doit mesurer {length} mm. Sinon, désactivez « Ajuster à la page » et réimprimez.
  back: Ceci est le verso. Lisez les échelles depuis l’autre face.

feed:
  title: Test du chargement
  intro: Pour une imprimante sans recto verso. Cette feuille indique comment remettre les feuilles, et dans quel ordre imprimer les versos.
  stacks: "Notez comment cette feuille est sortie de l’imprimante : face imprimée dessus, ou dessous."
  again: "Remettez-la face imprimée dessus. Le bord sorti en premier entre en premier. Imprimez ensuite ce fichier :"
  look: Cherchez l’étoile. Est-elle dans le cadre de ce côté, ou de l’autre côté ?
  choose: Trouvez votre imprimante ci-dessous. Son dessin montre comment remettre les feuilles, et ses options mettent les versos dans l’ordre.
  came_up: Sortie face imprimée dessus
  came_down: Sortie face imprimée dessous
  star_here: Étoile de ce côté
  star_behind: Étoile de l’autre côté
  in_order: "Versos : feuille 1 d’abord"
  reversed: "Versos : dernière feuille d’abord"
  out: À la sortie
  in: De retour dans le bac
  put_back: Remettre les feuilles
  take: Imprimez les rectos. Prenez toute la pile, sans en changer l’ordre.
  turn: Retournez toute la pile.
  keep: Ne retournez pas la pile.
  face_up: Placez la pile dans le bac, face imprimée dessus.
  face_down: Placez la pile dans le bac, face imprimée dessous.
  edge: Le bord sorti en premier entre en premier. C’est en général le haut de la page.
  upright: Dans un bac vertical, « dessus » veut dire vers vous.
  backs: Imprimez les versos avec les mêmes réglages, pages blanches comprises. Ils sont déjà dans le bon ordre.

balance:
  intro:
    one: "Chaque paquet a été testé sur {count} partie par nombre de joueurs, avec les mêmes graines aléatoires. Robots utilisés : {bots}."
    other: "Chaque paquet a été testé sur {count} parties par nombre de joueurs, avec les mêmes graines aléatoires. Robots utilisés : {bots}."
  changes: Ce qui a changé
  change: "{name} : de {before} à {after}"
  findings: Les effets sur le jeu
  same: Aucun écart n’est à la fois significatif et assez grand pour se ressentir.
  baseline: Avant
  deck: Après
  intervals: Le trait fin sur une barre indique son intervalle de confiance à 95 %.
  players: Nombre de joueurs
  minutes: Durée médiane, en minutes
  lengths: Répartition des parties par durée, en minutes
  spread: Écart entre parties courtes et longues, en minutes
  wins: Victoires selon l’ordre de jeu
  seat: Victoires du joueur {seat}
  lead_changes: Changements en tête par partie
  halfway: Victoires du meneur à mi-course
  lost: Tours perdus
  blocked: Tours bloqués
  unfinished: Parties sans fin
  worth: Valeur d’une carte, en tronçons
  card_worth: Valeur de la carte {card}, en tronçons
  dilemma:
    title: Accepter est-il un vrai dilemme ?
    real: "Oui : la routine fait perdre."
    weak: "En partie : la routine coûte peu."
    gone: "Non : le bluff a disparu."
    text: Les barres montrent le taux de victoire d’un joueur routinier face à des joueurs réfléchis.
  skill:
    title: Le talent l’emporte-t-il sur la chance ?
    much: Oui, nettement.
    some: Un peu.
    little: "À peine : la chance décide."
    text: Les barres montrent le taux de victoire d’un joueur réfléchi face à des joueurs insouciants, qui jouent au hasard.
  length:
    title: Combien de temps dure une partie ?
    text: Les barres montrent la durée d’une partie type, en minutes.
  deciders:
    title: Quelles cartes décident de la course ?
    text: Les barres montrent ce qui a mis le vainqueur en tête pour de bon.
  bars:
    accepter: Accepte toujours
    refuser: Refuse toujours
    skilled: Un joueur réfléchi
    careless: Joueurs insouciants
    careful: Joueurs réfléchis
    fair: À chances égales
