# Spanish. Model-translated from en.yaml, and not checked by a native speaker.
# As written in Spain. The reader is "tú".

game:
  title: Fair Play
  tagline: La carrera en la que cada regalo puede ser una trampa
  players: "{fewest}-{most} jugadores"
  players_even:
    one: "{count} jugador"
    other: "{count} jugadores"
  age: Desde {age} años
  minutes: "{shortest}-{longest} minutos"
  minutes_even:
    one: Alrededor de {count} minuto
    other: Unos {count} minutos
  author: Una variante de {author}
  version: Versión {version}

cards:
  move:
    name: Avance +{steps}
    text:
      one: Avanza **{steps} loseta**.
      other: Avanza **{steps} losetas**.
  wrong_way:
    name: Despiste −{steps}
    text:
      one: Retrocede **{steps} loseta**.
      other: Retrocede **{steps} losetas**.
  catch_up:
    name: Remontada
    text:
      one: Avanza hasta justo delante del **coche que te precede**. Si vas en cabeza, avanza {steps} loseta.
      other: Avanza hasta justo delante del **coche que te precede**. Si vas en cabeza, avanza {steps} losetas.
  shortcut:
    name: Atajo
    text:
      one: Salta todo obstáculo hasta justo delante del **líder**. Si vas en cabeza, avanza {steps} loseta.
      other: Salta todo obstáculo hasta justo delante del **líder**. Si vas en cabeza, avanza {steps} losetas.
  out_of_fuel:
    name: Sin gasolina
    text: Déjala ante ti hasta que {icon_fuel} repostes. **Descarta ahora una carta** de tu mano.
  puncture:
    name: Pinchazo
    text: "**Pierdes tu próximo turno.** Hasta entonces, déjala ante ti: nadie puede ofrecerte cartas."
  engine_trouble:
    name: Avería
    text: Retrocede hasta el {icon_garage} **taller** más cercano. Si ya estás en uno, quédate en él.

tiles:
  start:
    name: Salida
  road:
    name: Carretera
  bend:
    name: Curva
  fuel_station:
    name: Gasolinera
  garage:
    name: Taller
  narrow_road:
    name: Paso estrecho
  roadworks:
    name: Obras
  finish:
    name: Meta

traits:
  plain:
    text: Vía libre, con sitio para todos los coches.
  bend:
    text: Cuenta como una loseta más. Quien la coloca elige hacia dónde gira.
  start:
    text: Todos los coches salen de aquí y ninguno retrocede más allá.
  finish:
    text: "**Rebasa** esta loseta para ganar. No basta con pararse en ella."
    aid: "**Rebásala** para ganar."
  narrow:
    text: Solo cabe **un coche**. Mientras esté ahí, los demás paran justo antes y no pueden adelantar. Si el paso está libre, se cruza sin más.
    aid: Solo cabe un coche, que corta el paso.
  roadworks:
    text: El coche que entra avanzando **se detiene** y pierde el resto del movimiento. Llegue como llegue, la próxima vez avanza con normalidad.
    aid: Detente al entrar.
  fuel:
    text: Aquí hay una **gasolinera**, donde puedes repostar.
    aid: ¿Sin gasolina? Para y repón tu mano.
  garage:
    text: Aquí hay un **taller**. Un coche averiado retrocede hasta el más cercano.
    aid: ¿Avería? Retrocede al más cercano.

cars:
  red:
    name: Rojo
  blue:
    name: Azul
  green:
    name: Verde
  yellow:
    name: Amarillo
  white:
    name: Blanco
  black:
    name: Negro

pieces:
  car: Coche {number}
  die: Dado
  aid: Ayuda de juego
  copies: "{count} ×"

aid:
  turn: Tu turno
  tiles: La carretera
  puncture: "**¿{puncture}?** Descarta la carta y pierde este turno."
  roll: "**Tira el dado** y avanza."
  refuel: "¿Sin gasolina? Si **repostas** en una gasolinera, tu turno termina."
  draw: "**Roba** una carta."
  give: "**Ofrece** una carta bocabajo."
  accept: "**Aceptada:** afecta a tu rival."
  refuse: "**Rechazada:** te afecta a ti."

parts:
  kit: Kit completo
  cards: Cartas
  tiles: Losetas de recorrido
  cars: Coches y dado
  aids: Ayudas de juego
  rulebook: Reglas
  booklet: Cuadernillo de reglas
  box: Cajas
  reprint: Reimpresión
  slip: Qué cambia en tu caja
  calibration: Prueba de impresora
  balance: Informe de equilibrio
  document: "{title}: {part}"

sheet:
  front: "{part} · hoja {sheet} de {sheets} · edición {edition} · imprimir al 100 %"
  back: "{part}, reversos · hoja {sheet} de {sheets}"
  ruler: "{length} mm"
  fold: Dobla por la línea discontinua, pega y después corta.
  cars: Corta por las líneas continuas y dobla por las discontinuas. Pega entre sí las dos solapas de cada coche para formar su base, o juega con las fichas planas.
  die: Dobla el dado en forma de cubo y pega las pestañas por dentro.

rules:
  footer: "{title} · edición {edition}"
  goal:
    title: La carrera
    story: Rugen los motores y nadie sabe dónde acaba la carretera. En cada turno avanzas y ofreces a un rival una carta bocabajo. ¿Un empujoncito o un clavo en la rueda? Si rechaza el regalo, ¡te toca a ti!
    text: "**Gana quien rebase primero la loseta de Meta.** No hace falta una tirada exacta. La carrera acaba al instante, aunque lo logres con una carta en el turno de otro jugador."
  components:
    title: Componentes
    cards:
      one: "{count} carta"
      other: "{count} cartas"
    tiles:
      one: "{count} loseta de recorrido"
      other: "{count} losetas de recorrido"
    cars:
      one: "{count} coche"
      other: "{count} coches"
    dice:
      one: "{count} dado"
      other: "{count} dados"
    aids:
      one: "{count} ayuda de juego"
      other: "{count} ayudas de juego"
  setup:
    title: Preparación
    cars: Coloca la Salida bocarriba. Cada jugador pone en ella un coche y toma una ayuda de juego.
    tiles: "Aparta la Meta. Mezcla las demás losetas bocabajo y forma dos pilas iguales. Mezcla la Meta en una y pon la otra encima: así la Meta quedará en la mitad inferior."
    cards:
      one: Baraja y reparte **{count} carta** a cada jugador. El resto forma el mazo. Los descartes van al lado, bocarriba.
      other: Baraja y reparte **{count} cartas** a cada jugador. El resto forma el mazo. Los descartes van al lado, bocarriba.
    begin: No enseñes tu mano. Empieza el más joven y se juega en sentido horario.
    tile_pile: Pila de losetas
    draw_pile: Mazo
    hand: Tu mano
  turn:
    title: Tu turno
    puncture: "**Pierdes este turno** si tienes ante ti una carta {icon_puncture} {puncture}. Descártala y no hagas nada más."
    roll: "**Tira el dado y avanza** esas losetas."
    refuel: Si estás sin gasolina, puedes repostar por el camino o en vez de tirar. Si lo haces, tu turno termina.
    draw: "**Roba una carta.**"
    draw_unless: Si todos tus rivales tienen delante una carta {puncture}, tu turno termina. Si no, **roba una carta**.
    give: "**Ofrece una carta** de tu mano, bocabajo, a un rival. ¡Di la verdad o miente! Sin verla, tu rival elige:"
    give_unless: "**Ofrece una carta** de tu mano, bocabajo, a un rival que no tenga delante una carta {puncture}. ¡Di la verdad o miente! Sin verla, tu rival elige:"
    accept: "**Aceptar:** la carta le afecta."
    refuse: "**Rechazar:** la carta te afecta a ti."
    show: "**Muestra la carta** y aplícala. Luego descártala, salvo que indique conservarla."
    exceptions: Excepciones
    at_roll: "**Al tirar:**"
    no_receiver: "**Nadie puede ofrecer cartas** a quien tenga delante una carta {puncture}. Si todos tus rivales tienen una, tu turno termina antes de robar."
    at_show: "**Al mostrar la carta:**"
  driving:
    title: Al volante
    forward: Un coche **avanza** loseta a loseta, ya sea por el dado o por una carta. Cuando le falte una loseta, revela la primera de la pila y añádela a la carretera. Los coches pueden compartir loseta y adelantarse.
    obstacles: "Solo los **obstáculos** detienen un coche antes de tiempo:"
    narrow: No puede entrar en un {icon_narrow} **paso estrecho** ocupado, y se detiene justo antes.
    roadworks: Se detiene al entrar en unas {icon_roadworks} **obras**. La próxima vez avanza con normalidad.
    backward: Un coche que **retrocede** ignora los obstáculos, pero nunca va más allá de la Salida.
    lead: Vas **en cabeza** si no hay coches por delante de tu loseta, aunque empates con otros.
  refuelling:
    title: Repostar
    when: "Solo si tienes ante ti alguna carta {icon_out_of_fuel} {out_of_fuel} puedes repostar en una {icon_fuel} **gasolinera**, incluida la de la Salida:"
    stop: Tras tirar, si terminas en una. Puedes acortar tu movimiento para parar en ella.
    stay: En vez de tirar, si empiezas el turno en una.
    how:
      one: Descarta todas las cartas {out_of_fuel} que tengas ante ti y roba hasta tener **{count} carta**. Tu turno termina sin ofrecer ninguna.
      other: Descarta todas las cartas {out_of_fuel} que tengas ante ti y roba hasta tener **{count} cartas**. Tu turno termina sin ofrecer ninguna.
  die:
    title: El dado
    text: Sus caras son {faces}.
    ordinary: "Si usas un dado normal, léelo así:"
    again: Tira de nuevo
  cards:
    title: Las cartas
    intro: El texto de cada carta se dirige al jugador al que afecta.
    move: Los obstáculos te detienen, como con el dado.
    wrong_way: Ignoras los obstáculos y nunca vas más allá de la Salida.
    wrong_way_narrow: Si caes en un paso estrecho ocupado, sigue retrocediendo hasta la primera loseta con sitio.
    catch_up: "«Justo delante» es una loseta más allá. Los coches de tu loseta no te preceden. Los obstáculos pueden detenerte antes."
    shortcut: Entonces no saltas, y los obstáculos te detienen. Empatar en cabeza es ir en cabeza. Si saltas a un líder que está en la Meta, ganas.
    out_of_fuel: La eliges tú, si te queda alguna. Cada nueva carta como esta te cuesta otra, hasta vaciar tu mano. Sigues avanzando, robando y ofreciendo.
    puncture: En ese turno, descártala y no hagas nada más.
    engine_trouble: La Salida también tiene taller. Nada te detiene por el camino.
  tiles:
    title: Las losetas
  rulings:
    title: Aclaraciones
    intro: Las reglas originales, hasta donde las conocemos, dejan algunos casos abiertos. Estas respuestas son nuestras, no del autor.
    order: Las manos son secretas, empieza el más joven y se juega en sentido horario.
    odd: Si el número de losetas que hay que dividir es impar, la pila de arriba es la menor.
    reveal: Revela las losetas de una en una. Un coche que se detiene antes de tiempo no revela más.
    room: Si se acaba la mesa, continúa la carretera donde haya sitio. El hueco no cuenta como loseta.
    tie: Los coches empatados en primera posición van todos en cabeza.
    cards: Los obstáculos también detienen al coche que avanza por una carta. Una carta puede dar la victoria en el turno de cualquiera.
    shortcut: Hacia delante, solo la carta {shortcut} ignora los obstáculos, y solo si el coche no va en cabeza.
    backward: Un coche que retrocede ignora los obstáculos y nunca va más allá de la Salida.
    crowded: Si un coche que retrocede cae en un paso estrecho ocupado, sigue retrocediendo hasta la primera loseta con sitio.
    garage: Un coche que ya está en un taller se queda en él si le afecta la carta {engine_trouble}.
    puncture: "La carta {puncture} hace perder el turno entero: ni dado ni carta."
    refuel: Repostar es opcional y se hace durante el movimiento del dado o en su lugar. Llegar a una gasolinera por una carta no te hace repostar.
    reshuffle: Si el mazo se agota, baraja los descartes para formar otro. Si no hay, no robas; y si entonces no tienes cartas, no ofreces ninguna.
  making:
    title: Cómo montar el juego
    paper: "**Imprime** al 100 % («tamaño real») en cartulina de {lightest} a {heaviest} g/m² y comprueba la regla del margen."
    duplex_long: Hazlo a doble cara, volteando por el borde largo.
    duplex_short: Hazlo a doble cara, volteando por el borde corto.
    manual: Imprime los anversos, vuelve a cargar las hojas e imprime los reversos.
    fold: Hazlo a una cara. Dobla cada hoja por la línea discontinua, con lo impreso hacia fuera, y pégala antes de cortar.
    single: Hazlo a una cara. Los reversos quedan en blanco, así que usa un papel que no transparente.
    cut: "**Corta** por el anverso con cúter y regla metálica, de marca a marca. No llegues al borde de la hoja: así conservas las marcas para los demás cortes."
    cut_lines: "**Corta** por el anverso con tijeras o cúter, siguiendo las líneas rectas finas."
    fold_each: "Imprime a una cara. Cada pieza tiene su reverso al lado: una vez cortada, dóblala y pégala."
    machine: "**Corta** las piezas con tu máquina, con el anverso hacia arriba."
    mount: "**Monta** las losetas en cartón. Pega cada hoja por un lado y su hoja de reversos, si la tiene, por el otro, con los bordes superiores alineados. Deja secar bajo un peso. Corta por el anverso en varias pasadas suaves."
    fold_up: "**Dobla** los coches y el dado por las líneas discontinuas y pega las solapas."
    sleeves: "**Enfunda** las cartas si puedes. Las fundas opacas ocultan cualquier señal que delate un farol."
  credits:
    title: Créditos
    designer: Fair Play es un juego de Spartaco Albertarelli, publicado por Editrice Giochi en 1997.
    kit: Este kit no oficial se ha creado con fairplay-print. Sus textos, sus ilustraciones y su combinación de cartas y losetas son propios.
    variant: Esta variante no oficial, de {author}, se ha creado con fairplay-print.
    unofficial: Esta variante no oficial se ha creado con fairplay-print.
    version: Es la versión {version}.
    art_by: Sus ilustraciones nuevas son de {artist}. Las demás vienen con fairplay-print.
    other_art: Sus ilustraciones nuevas las ha aportado quien creó la variante. Las demás vienen con fairplay-print.
    our_art: Sus ilustraciones vienen con fairplay-print.
    translation: La traducción al español es obra de un modelo de lenguaje (IA).
    translator: Traducción de {translator}.
    checker: Revisión de {checker}.
    model: La primera traducción es obra de un modelo de lenguaje (IA).

# The conditions name no person, so that each is read as about whoever the label names.
steps:
  line: "**{label}:** {sentence}"
  label: "{who}, {condition}"
  who:
    you: Tú
    rival: Tu rival
    leader: Quien vaya en cabeza
    last: Quien vaya último
    others: Cada uno de los demás
    everyone: Cada jugador
    chosen: El jugador elegido
  if:
    leading: en caso de ir en cabeza
    last: en caso de ir último
    tile: en caso de estar en una loseta de {name}
    accepted: si se aceptó la carta
    refused: si se rechazó la carta
    right_behind_a_car: si hay un coche en la loseta siguiente
    alone: si no hay otro coche en tu loseta
  unless:
    leading: salvo en cabeza
    last: salvo en último lugar
    tile: salvo en una loseta de {name}
    right_behind_a_car: salvo que haya un coche en la loseta siguiente
    alone: si hay otro coche en tu loseta
  drive:
    one: Avanza **{count} loseta**.
    other: Avanza **{count} losetas**.
  drive_roll: "**Tira el dado** y avanza lo que marque."
  back:
    one: Retrocede **{count} loseta**.
    other: Retrocede **{count} losetas**.
  back_roll: "**Tira el dado** y retrocede lo que marque."
  jump:
    one: Salta **{count} loseta** hacia delante, ignorando obstáculos.
    other: Salta **{count} losetas** hacia delante, ignorando obstáculos.
  jump_roll: "**Tira el dado** y salta hacia delante lo que marque, ignorando obstáculos."
  drive_past_next: Avanza hasta justo delante del **coche que te precede**.
  jump_past_leader: Salta todo obstáculo hasta quedar justo delante del **líder**.
  back_to: Retrocede a la loseta de **{name}** más cercana, salvo si ya estás en una.
  back_to_start: Retrocede a la loseta de **{name}**.
  swap:
    rival: "**Intercambia tu puesto** con tu rival."
    next: "**Intercambia tu puesto** con el coche que te precede."
    leader: "**Intercambia tu puesto** con el líder."
    last: "**Intercambia tu puesto** con el último coche."
    chosen: "**Intercambia tu puesto** con el jugador elegido."
  miss_a_turn: Vuelca tu coche y **pierde tu próximo turno**.
  refuel: Si estás sin gasolina, {icon_fuel} **reposta** donde estés.
  puncture: Deja esta carta ante ti y **pierde tu próximo turno**.
  run_out_of_fuel: Deja esta carta ante ti hasta que {icon_fuel} repostes y **descarta una** de tu mano.
  shield: Deja este **escudo** ante ti. Cuando otra carta te afecte, puedes descartar las dos, y no pasa nada.
  roll:
    more_once: "**Suma {count}** a tu próxima tirada."
    less_once: "**Resta {count}** a tu próxima tirada."
    at_most_once: Tu próxima tirada vale **{count} como máximo**.
    more_until: "**Suma {count}** a cada tirada tuya."
    less_until: "**Resta {count}** a cada tirada tuya."
    at_most_until: Tus tiradas valen **{count} como máximo**.
    once: Deja esta carta ante ti hasta entonces.
    until: Deja esta carta ante ti hasta que tu tirada alcance o cruce una loseta de **{name}**.
  play_again: Cuando acabe este turno, juega un **turno extra**.
  draw:
    one: Roba **{count} carta**.
    other: Roba **{count} cartas**.
  take_a_card_from:
    rival: "**Quita una carta** al azar de la mano de tu rival y quédatela."
    chosen: "**Quita una carta** al azar de la mano del jugador elegido y quédatela."
  turn_over:
    one: Revela **{count} loseta** más.
    other: Revela **{count} losetas** más.
  choose: "**Elige** a otro jugador."
  either: "**Elige una opción.**"
  or: — o —
  nothing: Haz lo otro que dice esta carta.

house:
  title: Reglas caseras
  as_played: "Su efecto: {sentence}"
  counts_as: Mientras esta carta esté ante ti, cuenta a todos los efectos como una carta {card}.
  turn_miss: "**Pierdes este turno** si tu coche está volcado. Levántalo y no hagas nada más."
  turn_tile: Si paras en una loseta con regla propia, aplícala.
  tile: "**La regla de una loseta** solo se aplica si la tirada de tu turno mueve tu coche y este termina en ella, aunque sea antes de tiempo. Aplícala antes de robar y sigue con tu turno. No se aplica si tu coche no ha podido moverse, si repostas ahí o si llegas por una carta o por otra loseta."
  rival: "**Tu rival** es el otro jugador del regalo: quien ofreció la carta, si se aceptó, o quien la rechazó, si no."
  labels: "**El texto antes de los dos puntos** dice quién aplica esa línea y cuándo. Tras «Cada jugador», «Tu rival», etc., la condición y la orden se refieren a cada uno de esos jugadores. «Cada uno de los demás» excluye al jugador al que afecta la carta o la loseta. Los coches empatados en primer lugar van todos en cabeza, y los empatados al final van todos últimos."
  order: "**Primero mira, luego mueve.** Antes de mover nada, determina para cada línea quién la aplica y si se cumple su condición. Luego aplica las líneas en orden, aunque los puestos hayan cambiado."
  several: "**Si se mueven varios coches,** lo hacen de uno en uno: al avanzar empieza el más adelantado, y al retroceder, el más atrasado. Los de una misma loseta van en orden de turno, desde el jugador al que afecta la carta o la loseta. El primero que rebasa la Meta gana, y no ocurre nada más."
  roll: "**Si una carta o una loseta hace tirar el dado,** cada jugador afectado tira por su coche. No es la tirada de tu turno, así que no puedes parar a repostar."
  jump: "**Un coche que salta** pasa por encima de obstáculos y coches. Puede caer en un obstáculo. Si es un paso estrecho ocupado, retrocede hasta la primera loseta con sitio."
  no_car_ahead: "**Un coche en cabeza** no tiene ninguno delante. Una línea que lo necesite no hace nada."
  back_to: "**Al retroceder a un tipo de loseta,** terminas en la Salida si no hay ninguna así detrás de ti."
  swap: "**Dos coches que se intercambian** cambian de loseta haya lo que haya entre ellos, incluso en un paso estrecho."
  swap_ties: Si el intercambio puede ser con varios coches, toma el primero en orden de turno, empezando por ti. Si eres tú, no ocurre nada.
  miss: "**Un coche volcado** hace perder un solo turno, aunque vuelque varias veces. Hasta entonces aún se le puede mover, y se pueden ofrecer cartas a su jugador."
  miss_puncture: Ese mismo turno te libra también de tu carta {puncture}.
  refuel:
    one: "**Si una carta o una loseta te deja repostar,** vale en cualquier lugar. Descarta todas las cartas {out_of_fuel} que tengas ante ti y roba hasta tener {count} carta. Esto no termina el turno de nadie."
    other: "**Si una carta o una loseta te deja repostar,** vale en cualquier lugar. Descarta todas las cartas {out_of_fuel} que tengas ante ti y roba hasta tener {count} cartas. Esto no termina el turno de nadie."
  left_out: "Los bots no saben jugar estas reglas, así que quedaron sin efecto: {name}. La duración de la partida no sirve entonces de guía."
  aid:
    miss: "**¿Coche volcado?** Levántalo y pierde este turno."
    roll: "**Tira el dado** y avanza. Al parar, aplica la loseta."
    see_rules: Consulta las reglas.
    more: Otras losetas
    changed_roll: Las cartas ante ti pueden **cambiar la tirada**.
    shield: "**¿Escudo?** Puede anular una carta que te afecte."
  examples:
    title: Ejemplos de las reglas caseras
    stops: "{car} saca un {roll} y para en la loseta de {name}."
    rolls: "{car} saca un {roll}."
    drives:
      one: "{car} avanza {count} loseta."
      other: "{car} avanza {count} losetas."
    jumps:
      one: "{car} salta {count} loseta hacia delante."
      other: "{car} salta {count} losetas hacia delante."
    back:
      one: "{car} retrocede {count} loseta."
      other: "{car} retrocede {count} losetas."
    swaps: "{car} intercambia su puesto con {other}."
    tipped: "{car} vuelca y perderá un turno."
    refuels: "{car} reposta."
    keeps: "{car} se queda la carta."
    stays: "{car} no se mueve."
    changed_roll: "{car} tiene la carta {card} y saca un {roll}, que cuenta como {count}."
    spent: Después, {car} descarta la carta.
    shields: "{car} la descarta junto con su carta {card}, y no pasa nada."
    first: "{car} elige la primera opción."
    second: "{car} elige la segunda opción."
    chooses: "{car} elige a {other}."
    draws:
      one: "{car} roba {count} carta."
      other: "{car} roba {count} cartas."
    takes: "{car} quita una carta a {other}, que se queda con una menos."
    turns_over:
      one: "{car} revela {count} loseta más."
      other: "{car} revela {count} losetas más."
    again: "{car} juega un turno extra, y el juego sigue donde se quedó."
  turn_roll: Las cartas que tengas ante ti pueden cambiar esta tirada.
  turn_shield: Quien tenga un escudo puede anularla antes.
  shield: "**Un escudo** sirve contra cualquier carta que te afecte después, aceptada o rechazada. Mira primero esa carta. Si descartas las dos, no tiene ningún efecto, ni sobre ti ni sobre nadie; si no, conservas el escudo. No sirve contra una carta que afecte a otro jugador, aunque mueva tu coche."
  shield_tile: Tampoco sirve contra una loseta.
  changed_roll: "**Una carta que cambia tu tirada** se queda ante ti y solo vale para la tirada que abre tu turno. No cambia ningún movimiento ni tirada debidos a una carta o una loseta. Con el resultado, avanza como siempre."
  roll_sum: Con varias de estas cartas, haz primero todas las sumas y restas, y aplica después el máximo más bajo.
  roll_floor: Una tirada nunca vale menos de 1.
  roll_once: "**Una carta para tu próxima tirada** se descarta tras esa tirada, aunque tu coche no haya podido moverse. Si no tiras el dado, la conservas."
  roll_until: "**Una carta que dura hasta una loseta** aún cambia la tirada que te hace entrar en ella, aunque pases de largo, y después se descarta. No cuenta salir de la loseta en la que estabas, ni un movimiento debido a una carta o una loseta."
  again: "**Un turno extra** es un turno completo, que juegas en cuanto acaba el actual. Si debes perder un turno, pierdes ese. Luego el juego sigue donde se quedó, y nadie pierde su turno normal. Durante un turno extra, ninguna carta da otro."
  hand: "**Tu mano puede tener más cartas** de las que se repartieron, y no tienes que descartar por eso."
  hand_refuel: Si ya está completa, al repostar no robas nada.
  take: "**La carta que quitas** va a tu mano, sin enseñarla. El otro jugador no la repone. Si no tiene ninguna, no te llevas nada."
  turn_over: "**Las losetas que revela una carta** se añaden al final de la carretera, como siempre. Detente en cuanto salga la Meta."
  choice: "**Si una carta da a elegir,** elige el jugador al que afecta, después de verla. Solo se aplica esa parte, aunque no haga nada."
  chosen: "**El jugador elegido** es cualquier otro jugador. Lo elige aquel al que afecta la carta, antes de mover ningún coche y una sola vez para toda la carta."
  shield_first: Decide si lo usas antes de cualquier elección que pida la carta.

extras:
  swap_places: Intercambio
  safety_car: Coche de seguridad
  pit_crew: Parada en boxes
  slipstream: Rebufo
  red_flag: Bandera roja
  underdog: Colista
  dare: Desafío
  oil_slick: Mancha de aceite
  downhill: Bajada
  level_crossing: Paso a nivel
  spare_wheel: Rueda de repuesto
  speed_limit: Límite de velocidad
  supercharger: Compresor
  false_signpost: Señal falsa
  pickpocket: Carterista
  road_map: Mapa de carreteras
  second_wind: Segundo aliento
  crossroads: Encrucijada

without:
  fuel_station:
    rule: Solo si tienes ante ti alguna carta {icon_out_of_fuel} {out_of_fuel} puedes {icon_fuel} **repostar** en vez de tirar. Tu coche debe estar en la Salida.
    turn: ¿Sin gasolina en la Salida? Si **repostas** en vez de tirar, tu turno termina.
    start: Aquí puedes **repostar**.
  garage:
    note: El único taller está en la Salida. Nada te detiene por el camino.
  narrow_road:
    jump: "**Un coche que salta** pasa por encima de obstáculos y coches. Puede caer en un obstáculo."
    swap: "**Dos coches que se intercambian** cambian de loseta haya lo que haya entre ellos."
  out_of_fuel:
    tile: "**La regla de una loseta** solo se aplica si la tirada de tu turno mueve tu coche y este termina en ella, aunque sea antes de tiempo. Aplícala antes de robar y sigue con tu turno. No se aplica si tu coche no ha podido moverse o si llegas por una carta o por otra loseta."
    roll: "**Si una carta o una loseta hace tirar el dado,** cada jugador afectado tira por su coche. No es la tirada de tu turno."

examples:
  title: Ejemplos
  intro: Cada flecha es una loseta. La silueta clara indica dónde estaba el coche.
  accepted:
    title: Carta aceptada
    text: "{other} ofrece una carta y {car} acepta. Es la carta {card}, que afecta a {car}."
  refused:
    title: Carta rechazada
    text: "{car} ofrece una carta, pero {other} la rechaza. Es la carta {card}, que afecta a {car}."
  forward:
    one: Su coche avanza {count} loseta.
    other: Su coche avanza {count} losetas.
  back:
    one: Su coche retrocede {count} loseta.
    other: Su coche retrocede {count} losetas.
  narrow:
    title: Atasco en el paso estrecho
    text: "{car} saca un {roll}, pero {other} ocupa el paso estrecho. {car} no puede entrar ni adelantar, y para justo antes."
  roadworks:
    title: Parada por obras
    text:
      one: "{car} saca un {roll}, entra en las obras tras avanzar {count} loseta y se detiene. Pierde el resto de la tirada."
      other: "{car} saca un {roll}, entra en las obras tras avanzar {count} losetas y se detiene. Pierde el resto de la tirada."
  catch_up:
    title: Una buena remontada
    text: La carta {card} afecta a {car}, que avanza hasta justo delante de {other}, el coche que le precedía.
  refuel:
    title: Parada para repostar
    text:
      one: "{car} tiene {count} carta {card} y saca un {roll}, pero decide parar en la gasolinera. La descarta, repone su mano y no ofrece nada."
      other: "{car} tiene {count} cartas {card} y saca un {roll}, pero decide parar en la gasolinera. Las descarta todas, repone su mano y no ofrece nada."
  finish_stop:
    title: En la Meta, pero sin ganar
    text: "{car} saca un {roll} y se queda en la Meta. No basta para ganar: la carrera sigue."
  finish_pass:
    title: "Meta rebasada: ¡victoria!"
    text: "{car} saca un {roll}, rebasa la Meta y gana al instante."

bluff:
  title: El farol
  intro: "**¿Por qué ofrecer una carta buena?** Porque una carta rechazada afecta a quien la ofrece. Si solo ofrecieras cartas malas, te las rechazarían y las sufrirías todas. Así que ofrece una buena cuando esperes un no, y una mala cuando esperes un sí. ¡Y di lo que haga falta!"
  giver:
    title: Lo que ve quien ofrece
    text: "{car} podría ofrecer la carta {name}, pero cree que {other} se olerá la trampa y dirá que no. Así que ofrece la buena: {card}."
    says: «Es buenísima. ¿Te iba a mentir yo?»
  receiver:
    title: Lo que ve quien recibe
    text: "{other} solo ve un reverso y una sonrisita. ¿Un regalo de un rival? Si la carta es mala, al rechazarla el problema será para {car}."
    says: «¡Pues claro! ¡Quédatela!»
  outcome:
    one: "**¡Era verdad!** Es la carta {card}, y {car} avanza {count} loseta. Puede que la próxima vez {other} acepte: será el momento de la carta {name}."
    other: "**¡Era verdad!** Es la carta {card}, y {car} avanza {count} losetas. Puede que la próxima vez {other} acepte: será el momento de la carta {name}."
  tips:
    title: Consejos
    habit: "**Sé imprevisible.** A quien siempre acepta, o siempre rechaza, lo calan enseguida y rara vez gana."
    behind: "**Acepta más a menudo si vas último.** De media, una carta ayuda más al último que al líder."
    comeback:
      one: "**Si vas último, haz que te rechacen la carta {card}.** Así ganas alrededor de {count} loseta."
      other: "**Si vas último, haz que te rechacen la carta {card}.** Así ganas unas {count} losetas."
    worst:
      one: "**Ofrece la carta {card} solo si esperas un sí.** A su víctima le cuesta alrededor de {count} loseta."
      other: "**Ofrece la carta {card} solo si esperas un sí.** A su víctima le cuesta unas {count} losetas."

variants:
  title: Variantes
  intro: Son nuestras, no del autor. Las demás reglas no cambian.
  two:
    title: Para dos jugadores
    text:
      one: Todas las cartas se ofrecen al otro jugador. Donde las reglas indiquen el tamaño de la mano, será de **{count} carta**.
      other: Todas las cartas se ofrecen al otro jugador. Donde las reglas indiquen el tamaño de la mano, será de **{count} cartas**.
  children:
    title: Para los más pequeños
    cards: "Usa solo las cartas {name}: sus esquinas lo dicen todo."
    tiles:
      one: Además de la Salida y la Meta, usa **{count} loseta** de entre las de {name}.
      other: Además de la Salida y la Meta, usa **{count} losetas** de entre las de {name}.
    text:
      one: Reparte **{count} carta** a cada jugador.
      other: Reparte **{count} cartas** a cada jugador.
  time:
    one: "**{name}:** alrededor de {count} minuto."
    other: "**{name}:** unos {count} minutos."

sample:
  title: Una carrera completa
  intro:
    one: "{cars} compiten durante {count} turno. El gráfico muestra el progreso de cada coche."
    other: "{cars} compiten durante {count} turnos. El gráfico muestra el progreso de cada coche."
  turns: Turnos
  tiles: Losetas desde la Salida
  lead_by_roll: "**Turno {turn}:** {car} tira y se pone en cabeza."
  lead_by_card: "**Turno {turn}:** {car} se pone en cabeza con la carta {card}."
  setback:
    one: "**Turno {turn}:** {car} retrocede {count} loseta por la carta {card}."
    other: "**Turno {turn}:** {car} retrocede {count} losetas por la carta {card}."
  win_by_roll: "**Turno {turn}:** {car} tira, rebasa la Meta y gana."
  win_by_card: "**Turno {turn}:** {car} rebasa la Meta con la carta {card} y gana."
  again: "La carrera de este reglamento la jugó el ordenador. Estos comandos la repiten turno a turno:"

expansion:
  title: Expansión
  intro: Necesitas el kit estándar de Fair Play. Todas las piezas de esta expansión llevan un **+** en el anverso, para que puedas volver a separarla del juego.
  die: Tira el dado nuevo en lugar del antiguo.
  hand:
    one: Donde las reglas indiquen el tamaño de la mano, será de **{count} carta**.
    other: Donde las reglas indiquen el tamaño de la mano, será de **{count} cartas**.

web:
  contents: Índice
  cover: La ilustración de portada del juego {title}.
  start: Todos los coches están en la loseta de Salida, en filas de tres.
  tile_pile: Una pila de losetas bocabajo. La Meta se mete en la mitad inferior.
  draw_pile: Un mazo de cartas bocabajo.
  hand: Un abanico de cartas, visto por el reverso.
  gift: Una carta, vista por el reverso.
  holds: "La mano de quien ofrece: {name}."
  track: "La carretera, de izquierda a derecha: {name}."
  moves: "{car} va de la loseta {before} a la loseta {after} de esta lista."
  stands: "{car} está en la loseta {after} de esta lista."
  chart: Un gráfico de la carrera, con una línea para cada coche.
  assembly:
    cut: Imprime la hoja, córtala con ayuda de una regla y junta las cartas.
    car: Recorta un coche, dóblalo como una tienda de campaña y pega entre sí sus dos solapas.
    mount: Pega la hoja en cartón, deja secar bajo unos libros y corta en varias pasadas.

terms:
  car: coche, coches
  tile: loseta, losetas
  road: carretera, carreteras, obras, taller
  drive: volante
  fuel: gasolina, gasolinera, repostar, reposta, repostas, repostes
  others: motores, rueda, clavo

box:
  cards: Caja de cartas
  tiles: Caja de losetas
  glue: Pegar
  part: Parte {part} de {parts}
  how: Corta por las líneas continuas. Marca y dobla las discontinuas, y pega por dentro las solapas indicadas.
  join: Esta caja tiene dos partes. Pega la solapa larga de cada una por dentro de la otra.

slip:
  intro: Estos cambios convierten la edición {old} en la edición {new}.
  add: Añade a la caja
  remove: Retira de la caja
  add_piece: Añade **{count} × {name}**
  remove_piece: Retira **{count} × {name}**
  put_back: Devuelve a la caja
  put_back_piece: Devuelve **{count} × {name}**
  keep_spares: Guarda las piezas que retires. Puede que otro cambio vuelva a pedirlas.
  each_set: Las cantidades son para cada juego.
  rules_only: No cambia ninguna pieza.
  replaced: Algunas piezas han cambiado de aspecto. Retira las antiguas y pon las nuevas en su lugar.
  rules_changed: Ha cambiado el texto de una regla. Imprime el nuevo reglamento.
  rules_same: El texto de las reglas no ha cambiado.
  paper: Imprime las cartas y losetas nuevas en el mismo papel que las antiguas, o pon todas las cartas en fundas opacas. Si no, el reverso las delatará.

calibration:
  intro: Pocas impresoras sitúan el reverso justo detrás del anverso. Esta hoja mide cuánto se desvía la tuya.
  print: Imprime esta hoja a doble cara al 100 %, con el papel y los ajustes que usarás para el kit.
  print_twice: Imprime esta página al 100 %, con el papel del kit. Vuelve a meter la hoja e imprime el segundo archivo en el dorso.
  light: Mírala al trasluz, con esta cara hacia ti.
  read: En cada escala, busca la línea que mejor coincida con una de la otra cara y lee su número.
  use: "Indica los dos números, primero X, como en este ejemplo:"
  keep: "O guárdalos en este archivo para las próximas veces:"
  across: Izquierda y derecha
  down: Arriba y abajo
  corrected: Esta hoja ya está corregida. Si lees los números recuadrados, todo está bien. Si no, sustituye los números anteriores por los nuevos.
  flip: "Las dos flechas deben apuntar en el mismo sentido. Si no, la impresora voltea por el otro borde: cambia ese ajuste y vuelve a imprimir."
  scale: Esta barra debe medir {length} mm. Si no, desactiva «Ajustar a la página» y vuelve a imprimir.
  back: Este es el reverso. Lee las escalas desde la otra cara.

feed:
  title: Prueba de carga del papel
  intro: Para impresoras de una sola cara. Esta hoja averigua cómo volver a cargar las hojas y en qué orden deben ir los reversos.
  stacks: "Fíjate en cómo salió esta hoja de la impresora: con la cara impresa hacia arriba o hacia abajo."
  again: "Vuelve a cargarla con la cara impresa hacia arriba. El borde que salió primero entra primero. Después imprime este archivo:"
  look: Busca la estrella. ¿Está en el recuadro de esta cara o en la otra cara?
  choose: Busca abajo tu impresora. Su dibujo muestra cómo cargar las hojas, y sus opciones ordenan los reversos.
  came_up: Salió con lo impreso hacia arriba
  came_down: Salió con lo impreso hacia abajo
  star_here: Estrella en esta cara
  star_behind: Estrella en la otra cara
  in_order: "Reversos: primero la hoja 1"
  reversed: "Reversos: primero la última hoja"
  out: Al salir
  in: De vuelta en la bandeja
  put_back: Volver a cargar las hojas
  take: Imprime los anversos. Toma toda la pila sin cambiar su orden.
  turn: Da la vuelta a toda la pila.
  keep: No des la vuelta a la pila.
  face_up: Pon la pila en la bandeja con la cara impresa hacia arriba.
  face_down: Pon la pila en la bandeja con la cara impresa hacia abajo.
  edge: El borde que salió primero entra primero. Suele ser la parte superior de la página.
  upright: En una bandeja vertical, «hacia arriba» significa hacia ti.
  backs: Imprime los reversos con los mismos ajustes, también las páginas en blanco. Ya están en el orden correcto.

balance:
  intro:
    one: "Con cada mazo se jugó {count} partida por cada número de jugadores, con las mismas semillas. Bots utilizados: {bots}."
    other: "Con cada mazo se jugaron {count} partidas por cada número de jugadores, con las mismas semillas. Bots utilizados: {bots}."
  changes: Qué ha cambiado
  change: "{name}: de {before} a {after}"
  findings: Cómo afecta al juego
  same: Ninguna diferencia es a la vez significativa y lo bastante grande como para notarse.
  baseline: Antes
  deck: Después
  intervals: La línea fina de cada barra indica su intervalo de confianza del 95 %.
  players: Número de jugadores
  minutes: Mediana de la duración, en minutos
  lengths: Proporción de partidas por duración, en minutos
  spread: Diferencia entre partidas cortas y largas, en minutos
  wins: Victorias según el orden de juego
  seat: Victorias del jugador {seat}
  lead_changes: Cambios de líder por partida
  halfway: Victorias del líder a mitad de carrera
  lost: Turnos perdidos
  blocked: Turnos bloqueados
  unfinished: Partidas que no terminan
  worth: Valor de una carta, en losetas
  card_worth: Valor de la carta {card}, en losetas
  dilemma:
    title: ¿Aceptar es un verdadero dilema?
    real: "Sí: quien es previsible pierde."
    weak: "Solo en parte: ser previsible cuesta poco."
    gone: "No: el farol ha desaparecido."
    text: Las barras muestran cuántas veces gana un jugador previsible entre jugadores atentos.
  skill:
    title: ¿Puede más la habilidad que la suerte?
    much: Sí, claramente.
    some: Un poco.
    little: "Apenas: decide la suerte."
    text: Las barras muestran cuántas veces gana un jugador atento entre jugadores alocados, que juegan al azar.
  length:
    title: ¿Cuánto dura una partida?
    text: Las barras muestran los minutos de una partida típica.
  deciders:
    title: ¿Qué cartas deciden las carreras?
    text: Las barras muestran qué puso al ganador en cabeza definitivamente.
  bars:
    accepter: Siempre acepta
    refuser: Siempre rechaza
    skilled: Un jugador atento
    careless: Jugadores alocados
    careful: Jugadores atentos
    fair: Reparto equitativo
