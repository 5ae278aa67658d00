# Italian. Model-translated from en.yaml, and not checked by a native speaker.
# The reader is "tu".

game:
  title: Fair Play
  tagline: La corsa in cui ogni regalo può essere una trappola
  players: "{fewest}-{most} giocatori"
  players_even:
    one: "{count} giocatore"
    other: "{count} giocatori"
  age: Da {age} anni in su
  minutes: "{shortest}-{longest} minuti"
  minutes_even:
    one: Circa {count} minuto
    other: Circa {count} minuti
  author: Una variante di {author}
  version: Versione {version}

cards:
  move:
    name: Avanti +{steps}
    text:
      one: Avanza di **{steps} tessera**.
      other: Avanza di **{steps} tessere**.
  wrong_way:
    name: Strada sbagliata −{steps}
    text:
      one: Arretra di **{steps} tessera**.
      other: Arretra di **{steps} tessere**.
  catch_up:
    name: Rimonta
    text:
      one: Avanza fin subito oltre l’**auto più vicina davanti a te**. Se sei in testa, avanza di {steps} tessera.
      other: Avanza fin subito oltre l’**auto più vicina davanti a te**. Se sei in testa, avanza di {steps} tessere.
  shortcut:
    name: Scorciatoia
    text:
      one: Salta ogni ostacolo e vai subito oltre l’**auto di testa**. Se sei in testa, avanza di {steps} tessera.
      other: Salta ogni ostacolo e vai subito oltre l’**auto di testa**. Se sei in testa, avanza di {steps} tessere.
  out_of_fuel:
    name: Senza benzina
    text: Tienila davanti a te finché non fai {icon_fuel} il pieno. **Scarta subito una carta** dalla mano.
  puncture:
    name: Foratura
    text: "**Salta il prossimo turno.** Fino ad allora tienila davanti a te: nessuno può offrirti carte."
  engine_trouble:
    name: Guasto al motore
    text: Arretra fino alla più vicina {icon_garage} **officina**. Se sei già in officina, resta lì.

tiles:
  start:
    name: Partenza
  road:
    name: Strada
  bend:
    name: Curva
  fuel_station:
    name: Distributore
  garage:
    name: Officina
  narrow_road:
    name: Strettoia
  roadworks:
    name: Lavori in corso
  finish:
    name: Traguardo

traits:
  plain:
    text: "Via libera: c’è posto per tutte le auto."
  bend:
    text: Conta come ogni altra tessera. Chi la posa sceglie da che parte svolta.
  start:
    text: Tutte le auto partono da qui e nessuna arretra oltre.
  finish:
    text: "**Supera** questa tessera per vincere. Fermarsi qui non basta."
    aid: "**Superalo** per vincere."
  narrow:
    text: C’è posto per **una sola auto**. Finché è occupata, le altre si fermano subito prima e non passano. Se è libera, si attraversa normalmente.
    aid: Ci sta una sola auto, che blocca la strada.
  roadworks:
    text: L’auto che vi entra avanzando **si ferma** e perde il resto del movimento. Comunque sia arrivata, la volta dopo riparte normalmente.
    aid: Fermati appena entri.
  fuel:
    text: Qui c’è un **distributore**, dove puoi fare il pieno.
    aid: Senza benzina? Fermati e reintegra la mano.
  garage:
    text: Qui c’è un’**officina**. Un’auto con un guasto al motore arretra fino alla più vicina.
    aid: Guasto al motore? Arretra alla più vicina.

cars:
  red:
    name: Rosso
  blue:
    name: Blu
  green:
    name: Verde
  yellow:
    name: Giallo
  white:
    name: Bianco
  black:
    name: Nero

pieces:
  car: Auto {number}
  die: Dado
  aid: Promemoria
  copies: "{count} ×"

aid:
  turn: Il tuo turno
  tiles: La strada
  puncture: "**{puncture}?** Scarta la carta e salta questo turno."
  roll: "**Tira il dado** e avanza."
  refuel: Senza benzina? Se **fai il pieno** a un distributore, il turno finisce.
  draw: "**Pesca** una carta."
  give: "**Offri** una carta coperta."
  accept: "**Accettata:** vale per l’avversario."
  refuse: "**Rifiutata:** vale per te."

parts:
  kit: Kit completo
  cards: Carte
  tiles: Tessere percorso
  cars: Auto e dado
  aids: Promemoria
  rulebook: Regolamento
  booklet: Libretto delle regole
  box: Scatole
  reprint: Ristampa
  slip: Che cosa cambia nella tua scatola
  calibration: Prova di stampa
  balance: Rapporto sul bilanciamento
  document: "{title}: {part}"

sheet:
  front: "{part} · foglio {sheet} di {sheets} · edizione {edition} · stampare al 100%"
  back: "{part}, retro · foglio {sheet} di {sheets}"
  ruler: "{length} mm"
  fold: Piega lungo il tratteggio, incolla e poi taglia.
  cars: Taglia lungo le linee continue e piega lungo quelle tratteggiate. Incolla tra loro le due alette di ogni auto per formare la base, oppure gioca con i segnalini piatti.
  die: Piega il dado a cubo e incolla le linguette all’interno.

rules:
  footer: "{title} · edizione {edition}"
  goal:
    title: La corsa
    story: I motori rombano e nessuno sa dove finisce la strada. A ogni turno avanzi, poi offri a un rivale una carta coperta. Una spinta amichevole o un chiodo nella gomma? Se rifiuta il regalo, tocca a te!
    text: "**Vince chi supera per primo la tessera Traguardo.** Non serve un tiro esatto. La corsa finisce subito, anche se ci riesci grazie a una carta nel turno di un altro."
  components:
    title: Contenuto
    cards:
      one: "{count} carta"
      other: "{count} carte"
    tiles:
      one: "{count} tessera percorso"
      other: "{count} tessere percorso"
    cars:
      one: "{count} auto"
      other: "{count} auto"
    dice:
      one: "{count} dado"
      other: "{count} dadi"
    aids:
      one: "{count} promemoria"
      other: "{count} promemoria"
  setup:
    title: Preparazione
    cars: Posa la Partenza scoperta. Ognuno vi mette un’auto e prende un promemoria.
    tiles: "Metti da parte il Traguardo. Mescola le altre tessere coperte e forma due pile uguali. Mescola il Traguardo in una e mettici sopra l’altra: così il Traguardo sarà nella metà inferiore."
    cards:
      one: Mescola le carte e dai **{count} carta** a ciascuno. Le altre formano il mazzo. Gli scarti vanno lì accanto, scoperti.
      other: Mescola le carte e dai **{count} carte** a ciascuno. Le altre formano il mazzo. Gli scarti vanno lì accanto, scoperti.
    begin: Tieni segreta la tua mano. Inizia il più giovane e si prosegue in senso orario.
    tile_pile: Pila di tessere
    draw_pile: Mazzo
    hand: La tua mano
  turn:
    title: Il tuo turno
    puncture: "**Salta il turno** se hai davanti una carta {icon_puncture} {puncture}. Scartala e non fare altro."
    roll: "**Tira il dado e avanza** di altrettante tessere."
    refuel: Se sei senza benzina, puoi fare il pieno per strada o invece di tirare. Se lo fai, il turno finisce.
    draw: "**Pesca una carta.**"
    draw_unless: Se ogni avversario ha davanti una carta {puncture}, il turno finisce. Altrimenti **pesca una carta**.
    give: "**Offri una carta** coperta della tua mano a un avversario. Di’ la verità o bluffa! Senza vederla, lui sceglie:"
    give_unless: "**Offri una carta** coperta della tua mano a un avversario che non abbia davanti una carta {puncture}. Di’ la verità o bluffa! Senza vederla, lui sceglie:"
    accept: "**Accetta:** l’effetto vale per lui."
    refuse: "**Rifiuta:** l’effetto vale per te."
    show: "**Rivela la carta** e applicala. Poi scartala, a meno che non dica di tenerla."
    exceptions: Eccezioni
    at_roll: "**Quando tiri:**"
    no_receiver: "**Nessuno può offrire carte** a chi ha davanti una carta {puncture}. Se ogni avversario ne ha una, il tuo turno finisce prima di pescare."
    at_show: "**Quando si rivela la carta:**"
  driving:
    title: Al volante
    forward: Un’auto **avanza** una tessera alla volta, sia con il dado sia con le carte. Quando le manca una tessera, scopri la prima della pila e aggiungila alla strada. Le auto possono stare sulla stessa tessera e sorpassarsi.
    obstacles: "Solo gli **ostacoli** fermano un’auto in anticipo:"
    narrow: Non può entrare in una {icon_narrow} **strettoia** occupata e si ferma subito prima.
    roadworks: Si ferma appena entra nei {icon_roadworks} **lavori in corso**. La volta dopo riparte normalmente.
    backward: Un’auto che **arretra** ignora gli ostacoli, ma non va mai oltre la Partenza.
    lead: Sei **in testa** se nessuna auto è più avanti della tua, anche a pari merito con altre.
  refuelling:
    title: Fare il pieno
    when: "Solo se hai davanti almeno una carta {icon_out_of_fuel} {out_of_fuel} puoi fare il pieno a un {icon_fuel} **distributore**, Partenza compresa:"
    stop: Dopo il tiro, se ti fermi a un distributore. Per farlo puoi accorciare il movimento.
    stay: Invece di tirare, se inizi lì il turno.
    how:
      one: Scarta tutte le carte {out_of_fuel} davanti a te e pesca fino ad avere **{count} carta**. Il turno finisce e non offri nulla.
      other: Scarta tutte le carte {out_of_fuel} davanti a te e pesca fino ad avere **{count} carte**. Il turno finisce e non offri nulla.
  die:
    title: Il dado
    text: Le sue facce sono {faces}.
    ordinary: "Se usi un dado normale, leggilo così:"
    again: Tira di nuovo
  cards:
    title: Le carte
    intro: Il testo di una carta si rivolge al giocatore per cui vale l’effetto.
    move: Gli ostacoli ti fermano, come con il dado.
    wrong_way: Ignori gli ostacoli e non vai mai oltre la Partenza.
    wrong_way_narrow: Se finisci in una strettoia occupata, arretra ancora fino alla prima tessera in cui c’è posto.
    catch_up: Le auto sulla tua tessera non sono davanti a te. Gli ostacoli possono fermarti prima.
    shortcut: Il salto finisce una tessera oltre l’auto di testa. Se sei in testa, anche a pari merito, non salti e gli ostacoli ti fermano. Se salti oltre un’auto ferma sul Traguardo, vinci.
    out_of_fuel: La scegli tu, se ne hai. Ogni nuova carta come questa te ne costa un’altra, fino a svuotarti la mano. Continui ad avanzare, pescare e offrire.
    puncture: In quel turno scartala e non fare altro.
    engine_trouble: Anche la Partenza ha un’officina. Nulla ti ferma lungo la strada.
  tiles:
    title: Le tessere
  rulings:
    title: Casi dubbi
    intro: Le regole originali, per quanto ne sappiamo, lasciano aperti alcuni casi. Queste risposte sono nostre, non dell’autore.
    order: Le carte in mano sono segrete, inizia il più giovane e si prosegue in senso orario.
    odd: Se le tessere da dividere sono dispari, la pila che va sopra è la più piccola.
    reveal: Scopri le tessere una alla volta. Un’auto fermata in anticipo non ne scopre altre.
    room: Se il tavolo finisce, continua la strada dove c’è spazio. Il vuoto non conta come tessera.
    tie: Le auto prime a pari merito sono tutte in testa.
    cards: Gli ostacoli fermano anche un’auto che avanza con una carta. Una carta può far vincere, nel turno di chiunque.
    shortcut: In avanti, solo la carta {shortcut} ignora gli ostacoli, e solo se l’auto non è in testa.
    backward: Un’auto che arretra ignora gli ostacoli e non va mai oltre la Partenza.
    crowded: Se un’auto che arretra finisce in una strettoia occupata, arretra ancora fino alla prima tessera in cui c’è posto.
    garage: Un’auto già in officina resta lì quando subisce la carta {engine_trouble}.
    puncture: "La carta {puncture} fa perdere l’intero turno: niente dado e niente carte."
    refuel: Il pieno è facoltativo e si fa durante il movimento con il dado o al suo posto. Arrivare a un distributore con una carta non fa fare il pieno.
    reshuffle: Se il mazzo finisce, mescola gli scarti per riformarlo. Se non ce ne sono, non peschi; se così resti senza carte, non offri nulla.
  making:
    title: Costruire il gioco
    paper: "**Stampa** al 100% («dimensioni effettive») su cartoncino da {lightest} a {heaviest} g/m² e controlla il righello a margine."
    duplex_long: Usa il fronte-retro, girando sul lato lungo.
    duplex_short: Usa il fronte-retro, girando sul lato corto.
    manual: Stampa il fronte dei fogli, rimettili nella stampante e stampa il retro.
    fold: Usa un solo lato. Piega ogni foglio lungo il tratteggio, con la stampa all’esterno, e incollalo prima di tagliare.
    single: Usa un solo lato. Il retro resta bianco, quindi scegli una carta che non lasci trasparire nulla.
    cut: "**Taglia** dal fronte con taglierino e riga di metallo, da segno a segno. Fermati prima del bordo, così i segni restano per i tagli successivi."
    cut_lines: "**Taglia** dal fronte con forbici o taglierino, lungo le linee dritte sottili."
    fold_each: "Stampa su un solo lato. Ogni componente ha il dorso accanto: dopo il taglio, piegalo e incollalo."
    machine: "**Taglia** i componenti con la macchina, con il fronte verso l’alto."
    mount: "**Monta** le tessere su cartone. Incolla ogni foglio su un lato e il suo foglio dei dorsi, se c’è, sull’altro, allineando i bordi superiori. Lascia asciugare sotto un peso. Taglia dal fronte con più passate leggere."
    fold_up: "**Piega** le auto e il dado lungo i tratteggi e incolla le alette."
    sleeves: "**Imbusta** le carte, se puoi. Le bustine a dorso coprente nascondono ogni segno che tradirebbe un bluff."
  credits:
    title: Crediti
    designer: Fair Play è un gioco di Spartaco Albertarelli, pubblicato da Editrice Giochi nel 1997.
    kit: Questo kit non ufficiale è realizzato con fairplay-print. Ha testi, illustrazioni e un assortimento di carte e tessere tutti suoi.
    variant: Questa variante non ufficiale, di {author}, è realizzata con fairplay-print.
    unofficial: Questa variante non ufficiale è realizzata con fairplay-print.
    version: È la versione {version}.
    art_by: Le nuove illustrazioni sono di {artist}. Le altre sono fornite con fairplay-print.
    other_art: Le nuove illustrazioni sono state aggiunte da chi ha creato la variante. Le altre sono fornite con fairplay-print.
    our_art: Le illustrazioni sono fornite con fairplay-print.
    translation: La traduzione italiana è opera di un modello linguistico (IA).
    translator: Traduzione di {translator}.
    checker: Revisione di {checker}.
    model: La prima traduzione è opera di un modello linguistico (IA).

# The conditions name no person, so that each is read as about whoever the label names.
steps:
  line: "**{label}:** {sentence}"
  label: "{who}, {condition}"
  who:
    you: Tu
    rival: Il tuo rivale
    leader: Chi è in testa
    last: Chi è ultimo
    others: Ogni altro giocatore
    everyone: Ogni giocatore
    chosen: Il giocatore scelto
  if:
    leading: se in testa
    last: se all’ultimo posto
    tile: se su una tessera {name}
    accepted: se la carta è accettata
    refused: se la carta è rifiutata
    right_behind_a_car: se c’è un’auto sulla tessera successiva
    alone: se non c’è un’altra auto sulla tua tessera
  unless:
    leading: se non in testa
    last: se non all’ultimo posto
    tile: tranne su una tessera {name}
    right_behind_a_car: se non c’è un’auto sulla tessera successiva
    alone: se c’è un’altra auto sulla tua tessera
  drive:
    one: Avanza di **{count} tessera**.
    other: Avanza di **{count} tessere**.
  drive_roll: "**Tira il dado** e avanza di altrettante tessere."
  back:
    one: Arretra di **{count} tessera**.
    other: Arretra di **{count} tessere**.
  back_roll: "**Tira il dado** e arretra di altrettante tessere."
  jump:
    one: Salta avanti di **{count} tessera**, oltre ogni ostacolo.
    other: Salta avanti di **{count} tessere**, oltre ogni ostacolo.
  jump_roll: "**Tira il dado** e salta avanti di altrettante tessere, oltre ogni ostacolo."
  drive_past_next: Avanza fin subito oltre l’**auto più vicina davanti a te**.
  jump_past_leader: Salta ogni ostacolo e vai subito oltre l’**auto di testa**.
  back_to: Arretra alla più vicina tessera **{name}**, se non ci sei già.
  back_to_start: Arretra fino alla tessera **{name}**.
  swap:
    rival: "**Scambiati di posto** con il tuo rivale."
    next: "**Scambiati di posto** con l’auto più vicina davanti a te."
    leader: "**Scambiati di posto** con l’auto di testa."
    last: "**Scambiati di posto** con l’ultima auto."
    chosen: "**Scambiati di posto** con il giocatore scelto."
  miss_a_turn: Ribalta la tua auto e **salta il prossimo turno**.
  refuel: Se sei senza benzina, {icon_fuel} **fai il pieno** dove ti trovi.
  puncture: Tieni questa carta davanti a te e **salta il prossimo turno**.
  run_out_of_fuel: Tieni questa carta davanti a te finché non fai {icon_fuel} il pieno e **scartane una** dalla mano.
  shield: Tieni questo **scudo** davanti a te. Quando un’altra carta vale per te, puoi scartarle entrambe, e non succede nulla.
  roll:
    more_once: "**Aggiungi {count}** al tuo prossimo tiro."
    less_once: "**Togli {count}** al tuo prossimo tiro."
    at_most_once: Il tuo prossimo tiro vale **al massimo {count}**.
    more_until: "**Aggiungi {count}** a ogni tuo tiro."
    less_until: "**Togli {count}** a ogni tuo tiro."
    at_most_until: I tuoi tiri valgono **al massimo {count}**.
    once: Fino ad allora tieni questa carta davanti a te.
    until: Tieni la carta davanti a te finché un tiro non raggiunge o supera una tessera **{name}**.
  play_again: Alla fine di questo turno, gioca un **turno extra**.
  draw:
    one: Pesca **{count} carta**.
    other: Pesca **{count} carte**.
  take_a_card_from:
    rival: "**Prendi una carta** a caso dalla mano del tuo rivale e tienila."
    chosen: "**Prendi una carta** a caso dalla mano del giocatore scelto e tienila."
  turn_over:
    one: Scopri ancora **{count} tessera**.
    other: Scopri ancora **{count} tessere**.
  choose: "**Scegli** un altro giocatore."
  either: "**A tua scelta.**"
  or: — oppure —
  nothing: Fai l’altra cosa indicata su questa carta.

house:
  title: Regole della casa
  as_played: "Il suo effetto: {sentence}"
  counts_as: Finché questa carta è davanti a te, conta a tutti gli effetti come una carta {card}.
  turn_miss: "**Salta il turno** se la tua auto è ribaltata. Raddrizzala e non fare altro."
  turn_tile: Se ti fermi su una tessera con una regola propria, applicala.
  tile: "**La regola di una tessera** vale solo se il tiro del tuo turno muove la tua auto e il movimento finisce lì, anche in anticipo. Applicala prima di pescare, poi prosegui il turno. Non vale se l’auto non ha potuto muoversi, se lì fai il pieno o se ci arrivi con una carta o un’altra tessera."
  rival: "**Il tuo rivale** è l’altro giocatore coinvolto nell’offerta: chi ha offerto la carta, se è stata accettata, altrimenti chi l’ha rifiutata."
  labels: "**Le parole prima dei due punti** dicono chi esegue quella riga, e quando. Dopo «Ogni giocatore», «Il tuo rivale» e simili, la condizione e il «tu» si riferiscono a ciascuno di quei giocatori. «Ogni altro giocatore» esclude quello per cui vale la carta o la tessera. Le auto prime a pari merito sono tutte in testa, e quelle in fondo a pari merito sono tutte ultime."
  order: "**Prima guarda, poi muovi.** Prima di muovere qualsiasi auto, stabilisci per tutte le righe chi le esegue e se la condizione è soddisfatta. Poi esegui le righe in ordine, anche se le posizioni sono cambiate."
  several: "**Se si muovono più auto,** vanno una alla volta: in avanti parte la più avanzata, all’indietro la più arretrata. Quelle sulla stessa tessera seguono l’ordine di turno, dal giocatore per cui vale la carta o la tessera. La prima che supera il Traguardo vince, e non succede altro."
  roll: "**Se una carta o una tessera fa tirare il dado,** ogni giocatore coinvolto tira per la propria auto. Non è il tiro del tuo turno, quindi non puoi fermarti a fare il pieno."
  jump: "**Un’auto che salta** scavalca ogni ostacolo e ogni auto. Può atterrare su un ostacolo. Se è una strettoia occupata, arretra fino alla prima tessera in cui c’è posto."
  no_car_ahead: "**Un’auto in testa** non ha auto davanti. Una riga che ne richiede una non ha effetto."
  back_to: "**Se arretri fino a un tipo di tessera** e dietro di te non ce n’è nessuna, finisci sulla Partenza."
  swap: "**Due auto che si scambiano di posto** lo fanno qualunque cosa ci sia in mezzo, anche in una strettoia."
  swap_ties: Se lo scambio è possibile con più auto, prendi la prima in ordine di turno, partendo da te. Se è la tua, non succede nulla.
  miss: "**Un’auto ribaltata** fa perdere un solo turno, anche se viene ribaltata più volte. Fino ad allora può ancora essere mossa, e si possono offrire carte al suo giocatore."
  miss_puncture: Lo stesso turno ti libera anche della tua carta {puncture}.
  refuel:
    one: "**Il pieno concesso da una carta o da una tessera** si fa ovunque. Scarta tutte le carte {out_of_fuel} davanti a te e pesca fino ad avere {count} carta. Questo non fa finire il turno a nessuno."
    other: "**Il pieno concesso da una carta o da una tessera** si fa ovunque. Scarta tutte le carte {out_of_fuel} davanti a te e pesca fino ad avere {count} carte. Questo non fa finire il turno a nessuno."
  left_out: "I bot non sanno giocare queste regole, che sono quindi rimaste senza effetto: {name}. La durata della partita non è allora indicativa."
  aid:
    miss: "**Auto ribaltata?** Raddrizzala e salta questo turno."
    roll: "**Tira il dado** e avanza. Alcune tessere agiscono se ti ci fermi."
    see_rules: Vedi il regolamento.
    more: Altre tessere
    changed_roll: Le carte davanti a te possono **modificare il tiro**.
    shield: "**Scudo?** Può annullare una carta che vale per te."
  examples:
    title: Esempi delle regole della casa
    stops: "{car} ottiene {roll} e si ferma sulla tessera {name}."
    rolls: "{car} ottiene {roll}."
    drives:
      one: "{car} avanza di {count} tessera."
      other: "{car} avanza di {count} tessere."
    jumps:
      one: "{car} salta avanti di {count} tessera."
      other: "{car} salta avanti di {count} tessere."
    back:
      one: "{car} arretra di {count} tessera."
      other: "{car} arretra di {count} tessere."
    swaps: "{car} e {other} si scambiano di posto."
    tipped: "{car} si ribalta e salterà un turno."
    refuels: "{car} fa il pieno."
    keeps: "{car} tiene la carta."
    stays: "{car} resta dov’è."
    changed_roll: "{car} ha la carta {card} e ottiene {roll}, che vale {count}."
    spent: Poi {car} scarta la carta.
    shields: "{car} la scarta insieme alla sua carta {card}, e non succede nulla."
    first: "{car} sceglie la prima opzione."
    second: "{car} sceglie la seconda opzione."
    chooses: "{car} sceglie {other}."
    draws:
      one: "{car} pesca {count} carta."
      other: "{car} pesca {count} carte."
    takes: "{car} prende una carta a {other}, che ne ha ora una in meno."
    turns_over:
      one: "{car} scopre ancora {count} tessera."
      other: "{car} scopre ancora {count} tessere."
    again: "{car} gioca un turno extra, poi si riprende da dove si era rimasti."
  turn_roll: Le carte davanti a te possono modificare questo tiro.
  turn_shield: Chi ha uno scudo può prima annullarla.
  shield: "**Uno scudo** serve contro qualsiasi carta che in seguito valga per te, accettata o rifiutata. Prima guarda quella carta. Se le scarti entrambe, non ha alcun effetto, né su di te né sugli altri; altrimenti tieni lo scudo. Non serve contro una carta che vale per un altro giocatore, anche se muove la tua auto."
  shield_tile: Non serve nemmeno contro una tessera.
  changed_roll: "**Una carta che modifica il tuo tiro** resta davanti a te e vale solo per il tiro che apre il tuo turno. Non modifica movimenti o tiri dovuti a una carta o a una tessera. Con il risultato avanzi come al solito."
  roll_sum: Con più carte di questo tipo, prima aggiungi e togli tutto, poi applica il massimo più basso.
  roll_floor: Un tiro non vale mai meno di 1.
  roll_once: "**Una carta per il tuo prossimo tiro** si scarta dopo quel tiro, anche se la tua auto non ha potuto muoversi. Se non tiri il dado, la tieni."
  roll_until: "**Una carta che dura fino a una tessera** modifica ancora il tiro che ti ci fa entrare, anche senza fermarti, e poi si scarta. Non conta lasciare la tessera su cui eri, né un movimento dovuto a una carta o a una tessera."
  again: "**Un turno extra** è un turno intero, che giochi appena finisce quello in corso. Se devi saltare un turno, salti quello. Poi si riprende da dove si era rimasti, e nessuno perde il proprio turno normale. Durante un turno extra nessuna carta ne dà un altro."
  hand: "**La tua mano può avere più carte** di quelle distribuite, e non devi scartarne per questo."
  hand_refuel: Se è già completa, facendo il pieno non peschi nulla.
  take: "**La carta che prendi** va nella tua mano, senza mostrarla. L’altro giocatore non la rimpiazza. Se non ne ha, non prendi nulla."
  turn_over: "**Le tessere scoperte da una carta** si aggiungono in fondo alla strada, come al solito. Fermati appena esce il Traguardo."
  choice: "**Se una carta offre una scelta,** sceglie il giocatore per cui vale, dopo averla vista. Si applica solo quella parte, anche se non ha effetto."
  chosen: "**Il giocatore scelto** è un qualsiasi altro giocatore. Lo sceglie quello per cui vale la carta, prima di muovere le auto e una sola volta per tutta la carta."
  shield_first: Decidi se usarlo prima di ogni scelta richiesta dalla carta.

extras:
  swap_places: Scambio
  safety_car: Safety car
  pit_crew: Sosta ai box
  slipstream: In scia
  red_flag: Bandiera rossa
  underdog: Outsider
  dare: Sfida
  oil_slick: Macchia d’olio
  downhill: Discesa
  level_crossing: Passaggio a livello
  spare_wheel: Ruota di scorta
  speed_limit: Limite di velocità
  supercharger: Compressore
  false_signpost: Cartello falso
  pickpocket: Borseggiatore
  road_map: Mappa stradale
  second_wind: Nuovo slancio
  crossroads: Bivio

without:
  fuel_station:
    rule: Solo se hai davanti almeno una carta {icon_out_of_fuel} {out_of_fuel} puoi {icon_fuel} **fare il pieno** invece di tirare. La tua auto deve essere sulla Partenza.
    turn: Senza benzina alla Partenza? Se invece **fai il pieno**, il turno finisce.
    start: Qui puoi **fare il pieno**.
  garage:
    note: L’unica officina è alla Partenza. Nulla ti ferma lungo la strada.
  narrow_road:
    jump: "**Un’auto che salta** scavalca ogni ostacolo e ogni auto. Può atterrare su un ostacolo."
    swap: "**Due auto che si scambiano di posto** lo fanno qualunque cosa ci sia in mezzo."
  out_of_fuel:
    tile: "**La regola di una tessera** vale solo se il tiro del tuo turno muove la tua auto e il movimento finisce lì, anche in anticipo. Applicala prima di pescare, poi prosegui il turno. Non vale se l’auto non ha potuto muoversi o se ci arrivi con una carta o un’altra tessera."
    roll: "**Se una carta o una tessera fa tirare il dado,** ogni giocatore coinvolto tira per la propria auto. Non è il tiro del tuo turno."

examples:
  title: Esempi
  intro: Ogni freccia vale una tessera. La sagoma chiara mostra dov’era prima l’auto.
  accepted:
    title: Carta accettata
    text: "{other} offre una carta e {car} accetta. È la carta {card}, che vale per {car}."
  refused:
    title: Carta rifiutata
    text: "{car} offre una carta, ma {other} rifiuta. È la carta {card}, che vale quindi per {car}."
  forward:
    one: La sua auto avanza di {count} tessera.
    other: La sua auto avanza di {count} tessere.
  back:
    one: La sua auto arretra di {count} tessera.
    other: La sua auto arretra di {count} tessere.
  narrow:
    title: In coda alla strettoia
    text: "{car} ottiene {roll}, ma {other} occupa la strettoia. {car} non può entrare né passare e si ferma subito prima."
  roadworks:
    title: Sosta per lavori
    text:
      one: "{car} ottiene {roll}, entra nei lavori in corso dopo {count} tessera e si ferma. Il resto del tiro va perso."
      other: "{car} ottiene {roll}, entra nei lavori in corso dopo {count} tessere e si ferma. Il resto del tiro va perso."
  catch_up:
    title: Una bella rimonta
    text: La carta {card} vale per {car}, che avanza fin subito oltre {other}, l’auto più vicina tra quelle davanti.
  refuel:
    title: Sosta per il pieno
    text:
      one: "{car} ha {count} carta {card} e ottiene {roll}, ma decide di fermarsi al distributore. La scarta, reintegra la mano e non offre nulla."
      other: "{car} ha {count} carte {card} e ottiene {roll}, ma decide di fermarsi al distributore. Le scarta tutte, reintegra la mano e non offre nulla."
  finish_stop:
    title: Sul Traguardo, ma non basta
    text: "{car} ottiene {roll} e si ferma sul Traguardo. Non ha ancora vinto: la corsa continua."
  finish_pass:
    title: "Oltre il Traguardo: vittoria!"
    text: "{car} ottiene {roll}, supera il Traguardo e vince subito."

bluff:
  title: Il bluff
  intro: "**Perché mai offrire una carta buona?** Perché una carta rifiutata vale per chi la offre. Se offrissi solo carte cattive, nessuno le accetterebbe e le subiresti tutte tu. Quindi offrine una buona se ti aspetti un no, e una cattiva se ti aspetti un sì. E racconta quel che ti conviene!"
  giver:
    title: Che cosa vede chi offre
    text: "{car} potrebbe offrire la carta {name}, ma prevede che {other} fiuterà la trappola e rifiuterà. Così offre quella buona: {card}."
    says: «È bellissima! Ti mentirei mai?»
  receiver:
    title: Che cosa vede chi riceve
    text: "{other} vede solo un dorso e un sorrisetto. Un regalo da un rivale? Se la carta è cattiva, basta rifiutarla e i guai toccano a {car}."
    says: «Eccome! Tienitela!»
  outcome:
    one: "**Era vero!** È la carta {card}, e {car} avanza di {count} tessera. La prossima volta forse {other} accetterà: sarà il momento della carta {name}."
    other: "**Era vero!** È la carta {card}, e {car} avanza di {count} tessere. La prossima volta forse {other} accetterà: sarà il momento della carta {name}."
  tips:
    title: Consigli
    habit: "**Sii imprevedibile.** Chi accetta sempre, o rifiuta sempre, viene presto scoperto e vince di rado."
    behind: "**Se sei ultimo, accetta più spesso.** In media una carta aiuta più l’ultimo che il primo."
    comeback:
      one: "**Se sei ultimo, fatti rifiutare la carta {card}.** Così guadagni circa {count} tessera."
      other: "**Se sei ultimo, fatti rifiutare la carta {card}.** Così guadagni circa {count} tessere."
    worst:
      one: "**Offri la carta {card} solo se ti aspetti un sì.** A chi la subisce costa circa {count} tessera."
      other: "**Offri la carta {card} solo se ti aspetti un sì.** A chi la subisce costa circa {count} tessere."

variants:
  title: Varianti
  intro: Sono nostre, non dell’autore. Le altre regole non cambiano.
  two:
    title: Per due giocatori
    text:
      one: Ogni carta si offre all’altro giocatore. In ogni regola che ne fissa la dimensione, la mano è di **{count} carta**.
      other: Ogni carta si offre all’altro giocatore. In ogni regola che ne fissa la dimensione, la mano è di **{count} carte**.
  children:
    title: Per i più piccoli
    cards: "Usa solo le carte {name}: i loro angoli dicono tutto."
    tiles:
      one: Oltre a Partenza e Traguardo, usa **{count} tessera** a scelta tra {name}.
      other: Oltre a Partenza e Traguardo, usa **{count} tessere** a scelta tra {name}.
    text:
      one: Dai **{count} carta** a ciascuno.
      other: Dai **{count} carte** a ciascuno.
  time:
    one: "**{name}:** circa {count} minuto."
    other: "**{name}:** circa {count} minuti."

sample:
  title: Una corsa intera
  intro:
    one: "{cars} si sfidano per {count} turno. Il grafico mostra la strada fatta da ogni auto."
    other: "{cars} si sfidano per {count} turni. Il grafico mostra la strada fatta da ogni auto."
  turns: Turni
  tiles: Tessere dalla Partenza
  lead_by_roll: "**Turno {turn}:** {car} tira e passa in testa."
  lead_by_card: "**Turno {turn}:** {car} passa in testa con la carta {card}."
  setback:
    one: "**Turno {turn}:** {car} subisce la carta {card} e arretra di {count} tessera."
    other: "**Turno {turn}:** {car} subisce la carta {card} e arretra di {count} tessere."
  win_by_roll: "**Turno {turn}:** {car} tira, supera il Traguardo e vince."
  win_by_card: "**Turno {turn}:** {car} supera il Traguardo con la carta {card} e vince."
  again: "La corsa di questo regolamento è stata giocata dal computer. Questi comandi la ripetono, turno per turno:"

expansion:
  title: Espansione
  intro: Serve il kit standard di Fair Play. Ogni componente di questa espansione ha un **+** sul fronte, così puoi toglierla di nuovo dal gioco.
  die: Tira il nuovo dado al posto di quello vecchio.
  hand:
    one: In ogni regola che ne fissa la dimensione, la mano è di **{count} carta**.
    other: In ogni regola che ne fissa la dimensione, la mano è di **{count} carte**.

web:
  contents: Indice
  cover: L’illustrazione di copertina del gioco {title}.
  start: Tutte le auto sono sulla tessera Partenza, in file da tre.
  tile_pile: Una pila di tessere coperte. Il Traguardo si infila nella metà inferiore.
  draw_pile: Un mazzo di carte coperte.
  hand: Un ventaglio di carte, visto dal dorso.
  gift: Una carta, vista dal dorso.
  holds: "La mano di chi offre: {name}."
  track: "La strada, da sinistra a destra: {name}."
  moves: "{car} va dalla tessera {before} alla tessera {after} di questo elenco."
  stands: "{car} si trova sulla tessera {after} di questo elenco."
  chart: Un grafico della corsa, con una linea per ogni auto.
  assembly:
    cut: Stampa il foglio, taglialo lungo una riga di metallo e raccogli le carte.
    car: Ritaglia un’auto, piegala come una tenda da campeggio e incolla tra loro le due alette.
    mount: Incolla il foglio su cartone, lascia asciugare sotto dei libri e taglia con più passate.

terms:
  car: auto, safety car
  tile: tessera, tessere
  road: strada, stradale, lavori in corso, lavori, officina
  drive: volante
  fuel: benzina, pieno, distributore
  others: motore, motori, gomma, chiodo

box:
  cards: Scatola delle carte
  tiles: Scatola delle tessere
  glue: Colla
  part: Parte {part} di {parts}
  how: Taglia lungo le linee continue. Incidi e piega quelle tratteggiate, poi incolla all’interno le alette indicate.
  join: Questa scatola è in due parti. Incolla l’aletta lunga di ciascuna all’interno dell’altra.

slip:
  intro: Queste modifiche trasformano l’edizione {old} nell’edizione {new}.
  add: Da aggiungere alla scatola
  remove: Da togliere dalla scatola
  add_piece: Aggiungi **{count} × {name}**
  remove_piece: Togli **{count} × {name}**
  put_back: Da rimettere nella scatola
  put_back_piece: Rimetti **{count} × {name}**
  keep_spares: "Conserva i componenti che togli: potrebbero servire per una modifica futura."
  each_set: Le quantità valgono per ogni set.
  rules_only: Nessun componente cambia.
  replaced: Alcuni componenti hanno cambiato aspetto. Togli quelli vecchi e sostituiscili con i nuovi.
  rules_changed: Il testo di una regola è cambiato. Stampa il nuovo regolamento.
  rules_same: Il testo delle regole non è cambiato.
  paper: Stampa le nuove carte e tessere sullo stesso cartoncino delle vecchie, oppure metti tutte le carte in bustine a dorso coprente. Altrimenti il retro le tradirà.

calibration:
  intro: Poche stampanti allineano perfettamente il retro al fronte. Questo foglio misura lo scostamento della tua.
  print: Stampa questo foglio fronte-retro al 100%, con la carta e le impostazioni che userai per il kit.
  print_twice: Stampa questa pagina al 100%, sulla carta del kit. Reinserisci il foglio e stampa il secondo file sul retro.
  light: Guardalo in controluce, con questo lato verso di te.
  read: Su ogni scala, trova la linea che combacia meglio con una dell’altro lato e leggi il suo numero.
  use: "Indica i due numeri, prima X, come in questo esempio:"
  keep: "Oppure salvali in questo file, per tutte le prossime volte:"
  across: Sinistra e destra
  down: Alto e basso
  corrected: Questo foglio è già corretto. Se leggi i numeri nel riquadro, è tutto a posto. Altrimenti usa i nuovi numeri al posto dei vecchi.
  flip: "Le due frecce devono puntare nello stesso verso. Altrimenti la stampante gira il foglio sull’altro lato: cambia l’impostazione e ristampa."
  scale: Questa barra deve misurare {length} mm. Altrimenti disattiva «Adatta alla pagina» e ristampa.
  back: Questo è il retro. Leggi le scale dall’altro lato.

feed:
  title: Prova di caricamento
  intro: Per le stampanti senza fronte-retro. Questo foglio scopre come reinserire i fogli e in che ordine stampare i retri.
  stacks: "Osserva come è uscito questo foglio dalla stampante: con il lato stampato in su o in giù."
  again: "Reinseriscilo con il lato stampato in su. Il bordo uscito per primo entra per primo. Poi stampa questo file:"
  look: Cerca la stella. È nel riquadro su questo lato o sull’altro lato?
  choose: Trova qui sotto la tua stampante. Il suo disegno mostra come reinserire i fogli, e le sue opzioni mettono in ordine i retri.
  came_up: Uscito con il lato stampato in su
  came_down: Uscito con il lato stampato in giù
  star_here: Stella su questo lato
  star_behind: Stella sull’altro lato
  in_order: "Retri: prima il foglio 1"
  reversed: "Retri: prima l’ultimo foglio"
  out: All’uscita
  in: Di nuovo nel vassoio
  put_back: Reinserire i fogli
  take: Stampa i fronti. Prendi tutta la pila senza cambiarne l’ordine.
  turn: Capovolgi tutta la pila.
  keep: Non capovolgere la pila.
  face_up: Metti la pila nel vassoio con il lato stampato in su.
  face_down: Metti la pila nel vassoio con il lato stampato in giù.
  edge: Il bordo uscito per primo entra per primo. Di solito è la parte alta della pagina.
  upright: In un vassoio verticale, «in su» significa verso di te.
  backs: Stampa i retri con le stesse impostazioni, comprese le pagine bianche. Sono già nell’ordine giusto.

balance:
  intro:
    one: "Con ogni mazzo è stata giocata {count} partita per ogni numero di giocatori, con gli stessi semi casuali. Bot usati: {bots}."
    other: "Con ogni mazzo sono state giocate {count} partite per ogni numero di giocatori, con gli stessi semi casuali. Bot usati: {bots}."
  changes: Che cosa è cambiato
  change: "{name}: da {before} a {after}"
  findings: Gli effetti sul gioco
  same: Nessuna differenza è insieme significativa e abbastanza grande da farsi sentire.
  baseline: Prima
  deck: Dopo
  intervals: La linea sottile su una barra indica il suo intervallo di confidenza al 95%.
  players: Numero di giocatori
  minutes: Durata mediana, in minuti
  lengths: Quota di partite per durata, in minuti
  spread: Divario tra partite brevi e lunghe, in minuti
  wins: Vittorie per ordine di gioco
  seat: Vittorie del giocatore {seat}
  lead_changes: Cambi in testa per partita
  halfway: Vittorie di chi è in testa a metà corsa
  lost: Turni persi
  blocked: Turni bloccati
  unfinished: Partite che non finiscono
  worth: Valore di una carta, in tessere
  card_worth: Valore della carta {card}, in tessere
  dilemma:
    title: Accettare è un vero dilemma?
    real: "Sì: chi è prevedibile perde."
    weak: "Solo in parte: essere prevedibili costa poco."
    gone: "No: il bluff è sparito."
    text: Le barre mostrano quanto spesso un giocatore prevedibile vince tra giocatori attenti.
  skill:
    title: L’abilità batte la fortuna?
    much: Sì, nettamente.
    some: Un po’.
    little: "Quasi per niente: decide la fortuna."
    text: Le barre mostrano quanto spesso un giocatore attento vince tra giocatori spensierati, che giocano a caso.
  length:
    title: Quanto dura una partita?
    text: Le barre mostrano i minuti di una partita tipica.
  deciders:
    title: Quali carte decidono le corse?
    text: Le barre mostrano che cosa ha portato il vincitore definitivamente in testa.
  bars:
    accepter: Accetta sempre
    refuser: Rifiuta sempre
    skilled: Un giocatore attento
    careless: Giocatori spensierati
    careful: Giocatori attenti
    fair: A pari probabilità
