### Playing

## The launcher's card

flip = Flip
flip-screen = Flip · { $name }
card-blurb = Un juego de dados para dos. Gana dejando a tu rival sin dados.
card-play = Jugar
card-beside-continue = Partidas y problemas
card-daily = Problema de hoy
card-daily-solved = Problema de hoy ✓
unfinished-match = Ronda { $round }, { $own } a { $theirs } contra { $opponent }
unfinished-linked = Ronda { $round }, { $own } a { $theirs } contra { $opponent }, en red
unfinished-unrolled = Una partida en red, aún sin empezar
unfinished-unconfirmed = Un resultado que { $friend } aún debe confirmar
unfinished-puzzle = { $kind ->
    [Easy] Problema fácil, donde lo dejaste
    [Medium] Problema medio, donde lo dejaste
    [Hard] Problema difícil, donde lo dejaste
   *[daily] Problema del día, donde lo dejaste
    }

## The first screen

home-slogan = Voltea los tuyos. Juega los suyos.
home-aim = Deja a tu rival sin dados y anota lo que sumen los tuyos.
home-computer = Contra la máquina
home-opponent = Tu rival
home-level = Nivel { $level } de { $top }{ $state ->
    [beaten] , superado
   *[other] {""}
    }
home-named-level = { $name }, nivel { $level } de { $top }{ $state ->
    [beaten] , superado
   *[other] {""}
    }
home-play = Jugar contra { $opponent }
home-play-help = Empezar una partida contra la máquina
home-continue = Continuar
home-continue-help = Continuar la partida pendiente
home-other = Otra versión
home-other-help = Esta partida siguió en dos ventanas. Cambia a la versión de la otra ventana.
home-friend = Con un amigo
home-friend-note = En este equipo o en red.
home-learn = Aprender
home-learn-note = Las reglas y luego la estrategia.
home-puzzles = Problemas
home-puzzles-note = Encuentra la jugada ganadora.
home-puzzles-due = { $count ->
    [one] Tienes un error por repasar.
   *[other] Tienes { $count } errores por repasar.
    }
home-matches = Tus partidas
home-matches-note = Continúa o revisa la que quieras.
home-prompt = Empieza una partida contra la máquina o elige otra opción.
home-prompt-unfinished = Continúa tu partida o empieza otra. Todas quedan guardadas.
home-prompt-newcomer = ¿Primera vez en Flip? Elige Aprender para una lección de un minuto, o empieza una partida.

ladder-next = Próximo
ladder-you = Tú
ladder-beaten = { $count } de { $top } niveles superados
ladder-stars = Supera un nivel sin ayudas para ganar su estrella.
ladder-unrated = Termina una partida para tener rating.
rating-told = Tu rating { $way ->
    [up] sube { $change } y queda en { $rating }
    [down] baja { $change } y queda en { $rating }
   *[same] es { $rating }
    }: { $level }{ $state ->
    [provisional] {" "}(provisional)
   *[settled] {""}
    }
rating-level = como el nivel { $level }
rating-below-levels = por debajo del nivel 1
rating-explained = { $state ->
    [provisional] Tu rating es provisional hasta que juegues algunas partidas más, y tiene
   *[settled] Tu rating tiene
    } un margen de error de unos { $uncertainty } puntos. Un nivel equivale a 100. Depende de tus resultados y de
    cuántas veces encuentras la mejor jugada.

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-perfect = Perfecto
level-number = Nivel { $level }
level-never-ahead = Este rival nunca calcula por adelantado.
level-sometimes-ahead = Este rival solo a veces calcula por adelantado.
level-three-ahead = Este rival calcula al menos tres turnos por adelantado.
level-eight-ahead = Este rival calcula al menos ocho turnos por adelantado.
level-flawless = Este rival no comete errores.

## A match's options

options = Opciones: { $dice } dados cada uno, a { $target ->
    [one] 1 punto
   *[other] { $target } puntos
    }
options-help = Mostrar u ocultar las opciones
options-name = Tu nombre
options-friend-name = Nombre de tu amigo
options-dice = Dados por jugador
options-target = Puntos para ganar
options-target-explained = Lo normal es jugar a { $usual } puntos. Para una partida corta, prueba con { $short }.
options-fewer = Menos puntos
options-more = Más puntos
options-bad-target = Los puntos para ganar deben ser un número del 1 al 9999.
options-seed = Semilla
options-seed-random = Al azar
seed-explained = La semilla es un número que decide las tiradas. Con la misma semilla salen siempre los mismos dados.

## Playing a friend

friend-here = En este equipo
friend-here-note = Los dos juegan por turnos en esta ventana.
friend-start = Empezar partida
friend-apart = En red
friend-apart-note = Uno invita y el otro se une.
friend-invite = Invitar
friend-invite-help = Invitar a jugar a un amigo que está en otro equipo
friend-join = Unirse
friend-join-help = Unirse a la partida de un amigo con su invitación
friend-choose-address = Elige la dirección a la que puede conectarse tu amigo.
friend-prompt = Empieza una partida aquí o juega en red con un amigo que esté en otro equipo.

## Learning

learn-rules = Las reglas
learn-rules-note = Juega una ronda corta, explicada paso a paso.
learn-lesson = Empezar la lección
learn-finished = { $lesson } ✓
learn-strategy = Lecciones de estrategia
learn-begun = { $lesson } ({ $solved }/{ $count })
learn-strategy-note = Cada una enseña una idea y te deja practicarla.
learn-strategy-help = Empezar una lección de estrategia
learn-explore = Explorar
learn-board = Tablero de análisis
learn-board-note = Pon los dados que quieras y mira cuánto vale cada jugada.
learn-prompt = Elige una lección. Las que ya terminaste llevan una marca.
learn-prompt-newcomer = Empieza por las reglas. La lección dura alrededor de un minuto.

lesson-title = Aprende a jugar
lesson-step = Paso { $step } de { $count }
lesson-finished = Terminada
lesson-flip = Voltea un dado
lesson-flip-teaching =
    Ganas la ronda si dejas a tu rival sin dados.

    En tu turno puedes voltear uno de tus dados para que muestre la cara opuesta.
lesson-flip-prompt = Tus dados son los de abajo. Elige tu 1 para voltearlo y convertirlo en un 6.
lesson-play = Juega un dado
lesson-play-teaching =
    El dado que volteas queda bloqueado y muestra un candado.

    En vez de voltear, puedes jugar un dado de tu rival, que va al centro. Así se desbloquean todos los tuyos.
lesson-play-prompt = Elige el 2 de la máquina para jugarlo y mandarlo al centro.
lesson-change = Toma el cambio
lesson-change-teaching =
    Cuando tu rival juega un dado tuyo, puedes tomar dados del centro. Son el cambio, como al pagar.

    Deben sumar menos que el dado jugado. Por tu 6, como mucho 5.
lesson-change-prompt = Elige el 2 y el 3 del centro, y luego tómalos.
lesson-win = Gana la ronda
lesson-win-teaching =
    Tomar el cambio no gasta el turno, así que te toca.

    En el centro no hay nada menor que 3, así que el último dado de la máquina no le da cambio.
lesson-win-prompt = Juega el último dado de la máquina para ganar la ronda.
lesson-scoring = Los puntos
lesson-scoring-teaching =
    Quien gana la ronda anota lo que sumen sus dados.

    En una partida, cada uno tira cinco dados y empieza quien sume menos. Gana el primero en llegar a 50 puntos.
lesson-result = Ya sabes jugar a Flip
lesson-result-detail = Ganas la ronda y anotas los { $points } puntos que suman tus dados.
lesson-start-match = Jugar en nivel fácil
lesson-end-prompt = Ahora prueba una partida de verdad, o vuelve atrás para aprender estrategia.
lesson-wrong-move = En una partida eso vale, pero por ahora usa los dados con borde dorado.

## The board

board-computer = Máquina · { $level }
board-you = { $name } (tú)
board-pips = suma { $count }
board-pips-explained = Es lo que suman los dados. Quien gana la ronda anota como puntos la suma de los suyos.
board-target = / { $target }
board-target-points = / { $target ->
    [one] 1 punto
   *[other] { $target } puntos
    }
board-middle-holds = En el centro hay { $dice }
board-player = Los dados de { $name } suman { $pips }
board-player-score = Los dados de { $name } suman { $pips }, y lleva { $score } de { $target ->
    [one] 1 punto
   *[other] { $target } puntos
    }
board-no-dice = Sin dados
board-middle = El centro
board-middle-empty = El centro está vacío
die-in-middle = { $face } del centro
die-with-use = { $die }. { $effect }
die-in-hand = { $face } de { $name }
die-unflippable = { $face } de { $name }, bloqueado
tag-unflippable = Bloqueado hasta jugar un dado
tag-flip = Voltear a { $face }
tag-play = Jugar
tag-play-change = { $most ->
    [0] Jugar: sin cambio
   *[other] Jugar: hasta { $most } de cambio
    }
status-your-turn = Tu turno
status-thinking = Pensando
status-change = Toma cambio
status-stuck = Sin respuesta
status-away = Ausente
status-waiting = Esperando
status-won = { $points ->
    [one] +1 punto
   *[other] +{ $points } puntos
    }

turn-number-help = Jugar un dado con ese número, o elegirlo como cambio
turn-flip-help = Seguida de un número, voltear tu dado con ese número
turn-flip-prompt = Pulsa el número del dado que quieres voltear.
turn-wait = Espera a { $name }.
turn-click = { $name }: haz clic en un dado tuyo para voltearlo o en uno del rival para jugarlo.
turn-click-only-play = { $name }: todos tus dados están bloqueados. Haz clic en uno del rival para jugarlo.
turn-keys = { $name }: elige un dado con { $device ->
    [pad] la cruceta
   *[keys] las flechas
    }. { $key } voltea uno tuyo o juega uno del rival.
turn-click-change = { $name }: haz clic en dados del centro que sumen menos de { $played } y tómalos.
turn-keys-change = { $name }: elige con { $key } dados que sumen menos de { $played } y tómalos.
turn-ready-change = { $name }: toma { $dice } o elige otro cambio del centro.
turn-only-change = { $name }: toma { $dice }, el único cambio que hay.
change-total = Suma { $taken } de { $most }
change-take = Tomar { $dice }
change-one-die = un { $face }
change-take-nothing = No tomar nada
change-take-help = Tomar los dados que elegiste como cambio
change-lose = Nada, y perder
change-lose-help = No tomar cambio

told-flip = { $name } voltea un { $face }, que pasa a { $opposite }.
told-play = { $name } juega el { $face } de { $owner }.
told-take = { $name } toma { $dice }.
told-take-nothing = { $name } no toma cambio.
told-forced = { $told } Era una jugada forzada.
told-resumed = Partida reanudada. { $told }
told-first = Empieza { $name }.
told-roll = Empieza { $name }, que sacó menos.
told-roll-after-tie = Tras un empate, empieza { $name }, que sacó menos.

refused-no-die-to-flip = No tienes ningún { $face } que voltear.
refused-unflippable = Tu { $face } está bloqueado hasta que juegues un dado de tu rival.
refused-no-die-to-play = Tu rival no tiene ningún { $face } que puedas jugar.
refused-no-unflippable-die = Tu rival no tiene ningún { $face } bloqueado.
refused-not-in-middle = En el centro no hay { $dice }.
refused-too-much = Demasiado cambio: esos dados suman { $pips } y deben sumar menos de { $played }.
refused-no-change = Ahora no hay cambio que tomar. Voltea un dado tuyo o juega uno de tu rival.
refused-change-first = Primero decide qué cambio tomas por el { $face }, aunque sea ninguno.
refused-round-over = La ronda ya terminó.
refused-no-roll = La siguiente ronda aún no puede empezar.
refused-match-over = La partida ya terminó.

## The table

table-round = Ronda { $round }
table-goal = Deja a tu rival sin dados para ganar la ronda.
table-rated = Partida puntuable
table-rated-explained = El resultado cuenta para tu rating, salvo que uses una ayuda o Deshacer.
table-unrated = No puntuable
table-unrated-explained = Para tu rating solo cuentan las partidas contra la máquina jugadas desde la primera tirada.
table-aided = No puntuable: con ayuda
table-aided-explained =
    Se usaron pistas, valores de jugadas, avisos o Deshacer, así que el resultado no cuenta para el rating.
table-copy = No puntuable: copia
table-copy-explained = Esta partida sigue desde un momento de otra, que conserva su propio resultado.
table-seed = Semilla { $seed }
table-values-note =
    Cada cifra son los puntos que la jugada gana (+) o pierde (−) con juego perfecto. La estrella marca la mejor.
table-continue-last = Continuar la última partida
log-heading = Jugadas
log-empty = Aún no hay jugadas.
log-scroll = Desplazar la lista de jugadas
log-flip = voltea { $face } a { $opposite }
log-play = juega un { $face }
log-play-yours = juega tu { $face }
log-take = toma { $dice }
log-take-nothing = no toma nada

table-hint = Pista
table-hint-help = Mostrar la mejor jugada
table-undo = Deshacer
table-redo = Rehacer
table-values = Ver valores de jugadas
table-values-help = Mostrar en cada dado los puntos que su jugada gana o pierde con juego perfecto
table-warn = Avisarme de jugadas perdedoras
table-warn-help = Preguntar antes de una jugada que regale la ronda o la partida
table-fast = Máquina más rápida
table-fast-help = Acortar las pausas de la máquina
table-forced = Jugadas forzadas automáticas
table-forced-help = Hacer la jugada por ti cuando no hay otra, o cuando solo una te mantiene en la ronda
table-show-seed = Ver la semilla que decide las tiradas
table-resign = Abandonar
table-resign-help = Dar la partida por perdida

resign-heading = { $name }, ¿abandonas?
resign-text = Si abandonas, pierdes la partida.
resign-confirm = Sí, abandonar
unrate-heading = ¿Jugar sin rating?
unrate-hint = Si pides una pista, esta partida no contará para tu rating.
unrate-undo = Si deshaces una jugada, esta partida no contará para tu rating.
unrate-values = Los valores indican cuánto gana o pierde cada jugada. Con ellos, esta partida no contará para tu rating.
unrate-warnings = Los avisos te frenan antes de una jugada perdedora. Con ellos, esta partida no contará para tu rating.
unrate-confirm = Seguir sin rating

hint-working = Buscando la mejor jugada…
hint-flip = Pista: voltea tu { $face }. Con juego perfecto, { $outcome ->
    [win] ganas
   *[lose] aun así pierdes
    } la ronda por { $points }.
hint-play = Pista: juega su { $face }. Con juego perfecto, { $outcome ->
    [win] ganas
   *[lose] aun así pierdes
    } la ronda por { $points }.
hint-take = Pista: toma { $dice }. Con juego perfecto, { $outcome ->
    [win] ganas
   *[lose] aun así pierdes
    } la ronda por { $points }.
hint-take-nothing = Pista: no tomes nada. Con juego perfecto, { $outcome ->
    [win] ganas
   *[lose] aun así pierdes
    } la ronda por { $points }.
warning-checking = Comprobando la jugada…
warning-banner = Así regalas la victoria
warning-banner-match = Así regalas la partida
warning-prompt = Cuidado: así pasas de ganar por { $win } a perder por { $loss }.
warning-prompt-match = Cuidado: así pierdes la ronda por { $loss } y, con ella, la partida.
warning-prompt-short = Cuidado: así solo ganas por { $win }, y para la partida necesitas { $needed }.
warning-take-back = Rectificar
warning-insist = Hacerla igual
computer-failed = La máquina no pudo elegir una jugada.
computer-retry = Reintentar

result-round = { $name } gana la ronda
result-match = { $name } gana la partida
result-scores = { $first } tiene { $first_score ->
    [one] 1 punto
   *[other] { $first_score } puntos
    }; { $second } tiene { $second_score }.
result-resigned = { $name } abandona.
result-congratulations = ¡Felicidades! { $result }
result-next = Siguiente ronda
result-next-help = Pasar a la siguiente ronda
result-review = Revisar
result-review-help = Revisar la ronda que acaba de terminar
result-summary = Resumen
result-again = Otra partida
result-round-prompt = Empieza la siguiente ronda o revisa esta para ver dónde se decidió.
first-win-heading = ¡Tu primera victoria contra { $level }!
first-win-text = { $count ->
    [one] Es tu primera estrella en la escalera de { $top } niveles.
   *[other] Ya superaste { $count } de los { $top } niveles.
    }
first-win-continue = Continuar
result-match-prompt = Ahora viene el resumen, que muestra dónde se decidió la partida.

## Inviting and joining

invite-title = Invitar a un amigo
invite-heading = Envía esta invitación a tu amigo
invite-heading-here = Primero elige una dirección abajo
invite-terms = Invita { $name }: { $dice } dados cada uno, a { $target ->
    [one] 1 punto
   *[other] { $target } puntos
    }
invite-copy = Copiar la invitación
invite-copied = Copiada ✓
invite-long = { $start } y sigue: usa Copiar
invite-change-address = Cambiar la dirección a la que se conecta tu amigo
invite-own-address = Si compartes red o VPN con tu amigo, elige tu dirección en ella
invite-no-address = Este equipo no tiene ninguna dirección así.
invite-public = { $address } (pública)
invite-forwarded = Si no, redirige un puerto en tu router y escribe su dirección
invite-example = La de tu router: DIRECCIÓN o DIRECCIÓN:PUERTO
invite-use = Usar
invite-use-help = Poner en la invitación la dirección escrita
invite-prompt = Tu amigo abre Flip, elige «Con un amigo» y luego Unirse, y pega la invitación.
invite-prompt-copied = Copiada. Envíasela a tu amigo: la partida empezará cuando se una.
invite-prompt-here = Esta invitación solo sirve en este equipo. Elige una dirección accesible para tu amigo.
invite-still-waiting = { $problem } Seguimos esperando.
reach-here = Solo este equipo puede conectarse a { $address }.
reach-network = Un amigo en la misma red o VPN puede conectarse a { $address }.
reach-internet = Cualquiera puede conectarse a { $address } por internet.
reach-forwarded = { $address } debe llevar al puerto TCP { $port } de { $own }.
reach-forwarded-here = { $address } debe llevar al puerto TCP { $port } de este equipo.
network-needs =
    Los dos equipos se comunican directamente, sin servidor de por medio. Hace falta una misma red, una VPN o un
    puerto redirigido al anfitrión.

join-title = Unirse a un amigo
join-heading = La partida de tu amigo
join-invitation = Invitación
join-example = { $device ->
    [pad] Escríbela aquí
   *[keys] Pégala con { $key } o escríbela
    }
join-paste = Pegar la invitación
join-paste-button = Pegar
join-cancel = Cancelar
join-cancel-help = Dejar de intentar la conexión
join-leads-to = Esta invitación conecta con { $address }.
join-connecting = Conectando con { $address }.
join-trying-again = { $problem } Reintentando.
join-prompt-empty = Pide a tu amigo que elija «Con un amigo» y luego Invitar, y que te envíe la invitación.
join-prompt = Únete mientras tu amigo tenga abierta la invitación.
join-prompt-waiting = Espera a que responda el equipo de tu amigo.

## A match on two machines. The terminal shows some of these too.

linked-friend = Tu amigo
linked-here = { $name } está en línea
linked-away = { $name } está ausente
linked-left = { $name } se fue
linked-stopped = Sin conexión
linked-no-aids = No hay pistas ni otras ayudas hasta que termine la partida.
linked-aided = Se deshizo una jugada, así que esta partida consta como jugada con ayuda.
linked-unsaved = No se pudieron guardar las últimas jugadas: la partida solo durará mientras siga abierta aquí.
linked-result-saved = El resultado está guardado y se enviará cuando los dos tengan la partida abierta.
linked-saved = Todo está guardado. El juego seguirá cuando los dos tengan la partida abierta.
linked-try-again = Reintentar
linked-invitation-help = Ver la invitación o cambiar su dirección
linked-take-back = Deshacer
linked-take-back-help = Pedir deshacer tu última jugada
linked-rematch = Revancha
linked-rematch-help = Ofrecer la revancha
linked-accept = Aceptar
linked-accept-help = Aceptar la propuesta de tu amigo
linked-decline = Rechazar
linked-decline-help = Rechazar la propuesta de tu amigo
offer-take-back = { $name } pide deshacer una jugada.
offer-rematch = { $name } ofrece la revancha.
offer-take-back-brief = ¿Dejas deshacer?
offer-rematch-brief = ¿Revancha?
offer-ended = La propuesta se anuló porque { $name } se fue.
offer-waiting = Esperando la respuesta.
offer-take-back-declined = { $name } no acepta deshacer la jugada.
offer-rematch-declined = { $name } rechaza la revancha.
offer-taken-back = Se deshizo la jugada de { $name }.
linked-prompt-offer = { $offer } Acepta o rechaza.
linked-prompt-answered = { $answer } Te toca.
linked-prompt-stopped = Se cortó la conexión y la partida queda como estaba. Reinténtalo o vuelve atrás.
linked-prompt-summary = Abre el resumen para ver dónde se decidió la partida.
linked-prompt-over = Abre el resumen para ver dónde se decidió la partida, u ofrece la revancha.
linked-prompt-answer = Espera a que { $name } responda.
linked-prompt-ready = { $name } ya quiere pasar a la siguiente ronda.
linked-prompt-roll = La ronda empezará cuando los dos hayan elegido Siguiente ronda.
linked-prompt-away = Espera a que vuelva { $name }, o sal y continúa más tarde.
linked-prompt-not-ready = Espera a que { $name } quiera seguir.

## What can go wrong between two machines. The terminal shows these too.

problem-refused = { $address } rechazó la conexión: ahora no hay ninguna partida abierta allí.
problem-no-answer =
    { $address } no responde. Hace falta una misma red, una VPN o un puerto redirigido, y el firewall abierto.
problem-unreachable = No se pudo conectar con { $address }: { $reason }.
problem-stray = Se rechazó una conexión ajena a la partida.
problem-other-invitation = Se rechazó a alguien con otra invitación.
problem-other-guest = Se rechazó a alguien que no es tu invitado.
fault-closed = Se perdió la conexión.
fault-silent = El otro equipo no responde.
fault-left = Tu amigo se fue.
fault-not-flip = Lo que responde en esa dirección no es una partida de Flip.
fault-version =
    El otro equipo usa otra versión de Flipstack: protocolo { $theirs } en vez de { $ours }. Hay que actualizar la más
    antigua.
fault-wrong-secret = El anfitrión no reconoce esta invitación. Pide una nueva.
fault-used-invitation = La partida tiene otro invitado: la invitación ya se usó. Pide una nueva.
fault-other-host = Quien responde en esa dirección tiene la invitación, pero no es el anfitrión de esta partida.
fault-too-long = El otro equipo envió un mensaje demasiado largo.
fault-damaged = Un mensaje se dañó por el camino.
fault-malformed = El otro equipo envió un mensaje con formato incorrecto.
fault-illegal-move = El otro equipo envió una jugada ilegal: { $choice }.
fault-breach = El otro equipo incumplió las reglas. { $reason }
fault-refused = El otro equipo rechazó un mensaje nuestro.
fault-diverged = Los dos registros no coinciden: la invitación ya se usó o una partida guardada no está al día.
fault-replaced = Esta partida se abrió en otra ventana.
hosting-port-in-use = El puerto { $port } está en uso en este equipo.
hosting-not-ours = { $address } no es una dirección de este equipo.
hosting-public = La dirección de este equipo, { $address }, es pública. Para escuchar en ella, usa --host { $address }
hosting-was-public =
    Esta partida se creó en una dirección pública. Para volver a escuchar en ella, elígela en Invitación o usa
    --continue --host { $address }
hosting-several =
    Este equipo tiene varias direcciones y ninguna ruta predeterminada. Usa --host con una de estas: { $addresses }
hosting-other = No se pudo escuchar en { $address }: { $reason }.
bad-address-machine = Una dirección se escribe como 192.168.1.20, o con un nombre como home.example.org.
bad-address-port = El puerto es un número del 0 al 65535, que va tras la dirección y dos puntos.
bad-invitation-character = Una invitación solo lleva letras y números; no admite { $character }.
bad-invitation-mistyped = Eso no es una invitación. ¿Falta algún carácter o hay uno equivocado?
bad-invitation-other-version = Esa invitación es de otra versión de Flipstack.
bad-request-out-of-turn = No es tu turno.
bad-request-awaiting-answer = Espera la respuesta a tu propuesta.
bad-request-nothing-to-take-back = No tienes ninguna jugada que deshacer en esta ronda.
bad-request-friend-away = Tu amigo no está.
bad-request-no-offer = No hay ninguna propuesta que responder.
bad-request-no-result = La revancha se puede ofrecer cuando los dos tengan el resultado.
bad-request-out-of-place = Eso no es posible en este momento de la partida.
bad-request-name = Un nombre tiene de 1 a 16 caracteres de texto simple.
bad-request-terms = Una partida se juega con 2 a 6 dados cada uno y una meta de 1 a 9999 puntos.
bad-request-false-share = Su parte de la tirada no coincide con la que había fijado.

## Help at the table

help-rules = Reglas
help-rules-text =
    Cada jugador tira cinco dados y empieza quien sume menos. Ganas la ronda si dejas a tu rival sin dados, y anotas
    lo que sumen los tuyos. Gana la partida el primero en llegar a 50 puntos. En tu turno debes voltear o jugar un dado.

    Voltear: pon uno de tus dados con la cara opuesta hacia arriba, que es 7 menos su valor. Queda bloqueado, con un
    candado, y no puedes voltearlo de nuevo hasta que juegues un dado.

    Jugar: pon un dado de tu rival en el centro. Tu rival toma el cambio: los dados del centro que quiera, o ninguno,
    siempre que sumen menos que el dado jugado. Después es su turno, salvo que se haya quedado sin dados.
help-aids = Ayudas
help-aids-text =
    Las pistas, los avisos y los valores de jugadas son ayudas. Una partida contra la máquina cuenta para tu rating,
    salvo que uses una ayuda o Deshacer. La primera vez se te pide confirmación.
help-linking = Partidas en red
help-linking-text =
    Un jugador elige «Con un amigo» y luego Invitar. El otro elige Unirse y pega la invitación, que contiene la
    dirección del anfitrión y una clave secreta, y solo admite al primero que la use. La conexión está cifrada, y
    nadie puede elegir ni prever una tirada.

    Cada jugada se guarda en los dos equipos. Si la conexión se corta, vuelve sola o cuando los dos continúan la
    partida. No hay ayudas hasta que la partida termina. Si haces una jugada en vez de responder a una propuesta, la
    rechazas.

### Studying

## Shared by the review, the summary and the analysis board

analysis-flip = voltear un { $face }
analysis-play = jugar un { $face }
analysis-play-unflippable = jugar un { $face } bloqueado
analysis-take = tomar { $dice }
analysis-take-nothing = no tomar nada
analysis-brief-flip = voltea { $face }
analysis-brief-play = juega { $face }
analysis-brief-play-unflippable = juega { $face } bloqueado
analysis-brief-take = toma { $dice }
analysis-brief-take-nothing = no toma
analysis-numbered = { $number }. { $move }
analysis-change-and-move = { $change }, { $move }
analysis-round-won = { $name } gana la ronda y anota { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }.
analysis-working = Calculando todas las jugadas…
analysis-earlier = Anterior
analysis-later = Siguiente
analysis-step-help = Retroceder o avanzar una jugada
analysis-play-on = Jugar desde aquí
analysis-play-on-explained = Empieza una copia de la partida desde este momento. La original queda como está.
analysis-status-move = Le toca
analysis-status-won = Gana
analysis-mistake = { $name } decidió { $move }, lo que le costó { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }.
analysis-luck = La suerte le dio { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    } de ventaja a { $name }.
analysis-luck-even = La suerte no favoreció a nadie.
analysis-luck-explained =
    La suerte son los puntos que habrían dado los dados que salieron si los dos hubieran jugado a la perfección.
analysis-lost = { $points ->
    [0] { $name } no cometió errores.
    [one] { $name } perdió 1 punto por errores.
   *[other] { $name } perdió { $points } puntos por errores.
    }
analysis-lost-explained =
    Un error cuesta la diferencia entre la mejor jugada y la que se hizo. El rival puede devolver esos puntos con sus
    propios errores.

## The analysis board

analysis-title = Flip · Tablero de análisis
analysis-moves = { $name }: de mejor a peor
analysis-moves-side = Puntos de { $name }: cuantos menos, mejor
analysis-values = Puntos que { $name } gana (+) o pierde (−)
analysis-values-explained =
    Todos los valores de esta pantalla son para el jugador de abajo, le toque a quien le toque, y llevan el color de
    quien gana. Suponen un juego perfecto tras la jugada.
analysis-move-label = { $move }, y { $name } gana por { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
analysis-list-move = Jugada { $number }, { $name }: { $move }
analysis-list-valued = Jugada { $number }, { $name }: { $move }, tras lo cual { $winner } gana por { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
analysis-list-mistake = Jugada { $number }, { $name }: { $move }, un error que cuesta { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
analysis-was-made = { $move } (la que se hizo)
analysis-why = Explicar la jugada { $number }
analysis-best = Mejor jugada
analysis-best-explained = Hace la mejor jugada de quien tiene el turno. Es la del borde dorado.
analysis-leave = Volver a la línea principal
analysis-next-variation = Siguiente variante
analysis-delete = Borrar esta línea
analysis-set-up = Crear una posición
analysis-show-text = Ver la posición como texto
analysis-text = Posición: { $position }
analysis-text-before-play = Posición: { $position }, luego { $move }
analysis-copy = Copiar la posición
analysis-copied = Se copió { $position }
analysis-cannot-copy = No se puede copiar una posición con un cambio pendiente ni con la ronda terminada.
analysis-paste = Pegar una posición
analysis-not-pasted = Eso no es una posición. { $reason }
analysis-line = Desde aquí, con juego perfecto, { $name } gana por { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }:
analysis-line-over = La ronda terminó.
analysis-line-turn = { $number }. { $name }: { $moves }
analysis-prompt = Prueba jugadas de cualquier bando: haz clic en un dado o en una jugada bajo la mesa.
analysis-prompt-flip = Pulsa el número del dado que quieres voltear.
analysis-prompt-variation = Esta variante empieza en la jugada { $number }. Queda en la lista y no altera ninguna partida.
analysis-help-heading = Revisión y análisis
analysis-help =
    Haz clic en una jugada de la lista para ir a ella. Haz una jugada de cualquier bando para abrir una variante, que
    queda en la lista bajo la jugada que sustituye. Nada de lo que hagas aquí altera partidas ni récords.

    Un valor son los puntos que gana (+) o pierde (−) el jugador de abajo si después los dos juegan a la perfección.
    Lleva el color de quien gana. Las mejores jugadas de quien tiene el turno llevan un borde dorado.

    Los errores llevan una cruz. La mesa muestra sus consecuencias y, después, la jugada mejor. Recorre esas
    líneas con las flechas o haz tu propia jugada en cualquier momento.

## Setting up a position

analysis-editor-title = Flip · Crear una posición
analysis-editor-prompt =
    Añade dados con los botones numerados. Un clic en un dado lo bloquea, y otro lo quita.
analysis-editor-add = Para { $name }
analysis-editor-add-middle = Para el centro
analysis-editor-add-label = { $place }: { $face }
analysis-editor-first = Quién empieza
analysis-editor-clear = Quitar los dados
analysis-editor-done = Analizar
analysis-editor-text = La posición como texto
analysis-editor-text-note =
    Primero los dados de quien tiene el turno, luego los del rival y luego el centro (- si está vacío). Los bloqueados
    van tras una barra.
analysis-editor-help =
    Añade dados con los botones numerados, o escribe o pega una posición, como 11355 346/6 2 o bien 12345 23456 -. Una
    posición admite hasta 12 dados.
analysis-error-parts = Una posición son tres grupos de dados separados por espacios, como 11355 346/6 2.
analysis-error-die = «{ $sign }» no es un dado. Los dados son las cifras del 1 al 6.
analysis-error-slash = Los dados de un jugador solo pueden llevar una barra, y el centro, ninguna.
analysis-error-empty = Cada jugador necesita al menos un dado.
analysis-error-too-many = Una posición admite hasta { $most } dados, y esta tiene { $count }.

## The review of a round

review-title = Flip · Revisión
review-round = Ronda { $round } de { $rounds }
review-earlier-round = Ronda anterior
review-later-round = Ronda siguiente
review-round-help = Ir a la ronda anterior o a la siguiente
review-decided-by-move = La jugada { $number } decidió la ronda.
review-decided-by-roll = La tirada decidió la ronda.
review-match-lost = La jugada { $number } costó la partida.
review-match-missed = La jugada { $number } dejó escapar la partida.
review-account = Suerte y totales
review-next-mistake = Siguiente error
review-mistake-help = Ir al siguiente error
review-earlier-mistake = Ir al error anterior
review-start-help = Ir al principio de la ronda
review-end-help = Ir al final de la línea
review-cost = Jugada { $number }: { $name } perdió { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
review-line-made = Error
review-line-better = Mejor
review-watch = Ver
review-pause = Pausa
review-watch-help = Reproducir o pausar las dos líneas de un error
review-analyse = Alternativas
review-analyse-menu = Ver todas las alternativas
review-practise = Practicar la idea de este error
review-analyse-explained = Muestra cuánto vale cada jugada en la posición de la mesa.
review-move = Jugada { $number }: { $step }
review-next-move = Sigue la jugada { $number }: { $step }
review-instead = En su lugar: { $step }
review-perfect-move = Con juego perfecto: { $step }
review-graph-bar = { $number ->
    [0] Tras la tirada
   *[other] Tras la jugada { $number }
    }, { $name } ganaría por { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
review-prompt = Recorre las jugadas o haz clic en un dado para probar otra.
review-prompt-made = Esto es consecuencia del error. Recorre la línea o prueba tu propia jugada.
review-prompt-better = Esta línea es mejor. Recórrela o prueba tu propia jugada.
review-prompt-mistake = { $kind ->
    [decisive] Este error costó la ronda.
    [match] Este error costó la partida.
    [win] Este error regaló una victoria.
   *[other] Esto es un error.
    } Lo mejor es { $move }, que { $outcome ->
    [wins] gana
   *[loses] pierde
    } por { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }.

## The summary of a match

summary-title = Flip · Resumen de la partida
summary-won = { $name } gana la partida por { $score } a { $other }
summary-resigned = { $loser } abandona: gana { $name }
summary-score = El marcador iba { $score } a { $other }
summary-unfinished = Partida pendiente: va { $score } a { $other }
summary-graph = { $name }: probabilidad de ganar
summary-graph-explained =
    La probabilidad en cada momento, si a partir de ahí los dos jugaran a la perfección. Varía con la suerte de cada
    tirada y con cada error.
summary-graph-ahead = Ventaja de { $name }
summary-graph-round = Ronda
summary-accuracy = Precisión de { $name }
summary-accuracy-explained =
    La nota media de las jugadas de un jugador. La mejor jugada vale un 100%, y la nota se reduce a la mitad por cada
    2 puntos que se regalan. Las jugadas forzadas no cuentan.
summary-lost = { $points ->
    [0] Sin errores
    [one] −1 punto por errores
   *[other] −{ $points } puntos por errores
    }
grade-flawless = Impecable
grade-excellent = Excelente
grade-good = Buena
grade-fair = Regular
grade-weak = Baja
verdict-even-luck = La suerte no favoreció a nadie, y { $name } ganó por jugar mejor.
verdict-against-luck = La suerte le dio { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    } de ventaja a { $name }, pero { $winner } ganó por jugar mejor.
verdict-luck-and-play = La suerte le dio { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    } de ventaja a { $name }, que además jugó mejor.
verdict-luck = La suerte le dio { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    } de ventaja a { $name }, y eso decidió la partida.
verdict-idea = El descuido más caro de { $name }: { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    } en { $count ->
    [one] 1 error
   *[other] { $count } errores
    }.
summary-practise = Practicar
summary-practise-help = Practicar la idea que más puntos costó
summary-costliest = Errores más caros
summary-costliest-explained =
    Las tres jugadas que más puntos perdieron. Las tuyas van antes que las de la máquina. Sus números las señalan en
    el gráfico.
summary-costliest-mark = Error más caro n.º { $number }
summary-costliest-help = Revisar uno de los errores más caros
summary-mistake-note = Ronda { $round }, jugada { $number }, costó { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
summary-mistake-explained = Con esta jugada, la probabilidad de que ganara { $name } pasó de { $before } a { $after }.
summary-review = Revisar
summary-review-explained = Recorre la partida empezando por su error más caro.
summary-play-again = Otra partida
summary-rematch = Revancha
summary-play-on = Continuar
summary-swap = Revancha con los dados del otro
summary-swap-explained = Las mismas tiradas, pero cada jugador recibe los dados que tuvo el otro.
summary-puzzles = Repasar tus errores como problemas
summary-take-back = Deshacer la última jugada en una copia
summary-export = Exportar como texto
summary-import = Importar a tus partidas
summary-exported = Se guardó como { $path }
summary-export-failed = No se pudo guardar la partida: { $reason }.
summary-prompt = Haz clic en un error o en el gráfico para ver ese momento en la mesa.
summary-prompt-moment =
    Ronda { $round }, antes de la jugada { $number }: { $name } gana con probabilidad { $chance }. Haz clic para verlo.
summary-help-heading = El resumen
summary-help =
    El gráfico muestra la probabilidad de ganar la partida en cada momento, si a partir de ahí los dos jugaran a la
    perfección. Da un salto con cada tirada afortunada y con cada error. Haz clic en cualquier punto para ver la mesa.

    La suerte son los puntos que habrían dado las tiradas con juego perfecto. La ventaja final de un jugador es su
    suerte, menos los puntos que perdió por errores, más los que perdió su rival.

## Your matches

archive-title = Flip · Tus partidas
archive-empty = Aún no tienes partidas
archive-empty-text = Todas tus partidas se guardan aquí, para continuarlas o revisarlas.
archive-play = Jugar partida
archive-all = Todas ({ $count })
archive-unfinished = Pendientes ({ $count })
archive-finished = Terminadas ({ $count })
archive-imported-count = Importadas ({ $count })
archive-search = Buscar en tus partidas
archive-search-example = Busca por nombre, nivel, fecha o resultado
archive-none-found = No se encontró ninguna partida.
archive-word-resigned = abandono
archive-word-unfinished = pendiente
archive-imported = Importada, no puntuable
archive-unreadable = No se puede leer esta partida.
archive-pairing = { $name } contra { $opponent }
archive-in-round = En la ronda { $round }
archive-won = Victoria
archive-lost = Derrota
archive-resigned = Abandonaste
archive-won-by = Ganó { $name }
archive-score = { $score } a { $other }
archive-rules = { $dice } dados cada uno, a { $target ->
    [one] 1 punto
   *[other] { $target } puntos
    }
archive-from-position = Desde una posición dada
archive-swapped = Repetida con los dados del otro
archive-linked = En red
archive-copy = Copia, no puntuable
archive-aided = Con ayudas, no puntuable
archive-continue = Continuar
archive-export = Exportar
archive-delete = Eliminar
archive-delete-question = ¿Eliminar esta partida?
archive-delete-cost = No se podrá recuperar. Tus récords y tu rating quedan como están.
archive-choose-help = Elegir una partida
archive-page-help = Subir o bajar una página
archive-ends-help = Ir a la primera o a la última partida
archive-prompt = Elige una partida para continuarla o revisarla.
archive-prompt-empty = Juega una partida o arrastra un archivo de partida a la ventana para importarlo.
archive-prompt-searching = Buscando. Partidas encontradas hasta ahora: { $count }.
archive-prompt-found = { $count ->
    [0] Prueba con menos palabras, una fecha como 2027-01, un resultado como victoria, o nivel 7.
    [one] Una partida coincide con tu búsqueda.
   *[other] { $count } partidas coinciden con tu búsqueda.
    }
archive-prompt-unconfirmed = Tu amigo aún debe confirmar este resultado. Continúa la partida con él o elimínala.
archive-prompt-linked = Continúa esta partida y pide a tu amigo que haga lo mismo.
archive-prompt-first-round = Continúa esta partida. Podrás revisarla cuando termine la primera ronda.
archive-help-heading = Tus partidas
archive-help =
    Cada partida se conserva desde tu primera jugada hasta que la eliminas. No es puntuable si usaste una ayuda o
    Deshacer, ni si es una copia que siguió desde un momento de otra partida.

    La búsqueda encuentra las partidas con todas las palabras escritas: nombres, un nivel como Fácil o nivel 7, una
    fecha como 2027-01, o bien victoria, derrota, abandono, pendiente o importada.

    Exportar guarda una partida como archivo de texto. Importar añade uno de esos archivos a esta lista; también puedes
    arrastrarlo o pegarlo aquí. Las partidas importadas no cuentan para el rating ni para los récords.

## Importing a match

import = Importar
import-heading = Importar una partida
import-text =
    Arrastra un archivo de partida a la ventana, pega su texto o escribe su ruta. No afecta a tu rating ni a tus récords.
import-path = Ruta del archivo de partida
import-paste = Pegar
import-paste-help = Importar una partida del portapapeles
import-cancel = Cancelar
import-done = { $count ->
    [0] Esa partida ya está entre las tuyas.
    [one] Partida importada.
   *[other] { $count } partidas importadas.
    }
import-unsaved = No se pudo guardar la partida, así que no se importó.
import-unreadable = No se puede leer { $file }: { $reason }.
import-bad-file = No se importó { $file }. { $reason }
import-bad-text = No se importó el texto pegado. { $reason }
import-fault = Línea { $line }: { $reason }
import-fault-title = Un archivo de partida empieza con la línea «Flip match».
import-fault-no-round = Falta la primera ronda.
import-fault-heading = «{ $text }» no va aquí.
import-fault-round-number = Aquí debería venir la ronda { $round }.
import-fault-round-unfinished = La ronda { $round } está sin terminar.
import-fault-dice = Una ronda de esta partida no puede empezar con estos dados.
import-fault-move = «{ $text }» no es una jugada.
import-fault-illegal = { $name } no puede optar por { $move }. { $reason }
import-fault-second = Aquí empieza otra partida. Impórtalas de una en una.

## The Puzzles screen

practice-title = Flip · Problemas
practice-headline = Encuentra la jugada ganadora
practice-aim = En cada problema, solo una jugada vence a un rival perfecto.
practice-daily = Problema de hoy
practice-daily-new = Cada día hay uno nuevo, el mismo para todos.
practice-daily-streak = { $days ->
    [one] Resolviste el de ayer. Con este serán dos días seguidos.
   *[other] Llevas una racha de { $days } días. No la pierdas hoy.
    }
practice-daily-solved = { $days ->
    [one] Ya lo resolviste. Mañana habrá otro.
   *[other] Ya lo resolviste, y van { $days } días seguidos.
    }
practice-daily-start = Resolver
practice-daily-again = Ver de nuevo
practice-rated = Problemas puntuables
practice-rated-note = Tu rating de problemas es { $rating }. Sube si resuelves uno y baja si fallas.
practice-rated-explained =
    Tu rating de problemas empieza en 600. Sube cuando resuelves uno al primer intento y baja cuando tu jugada regala
    la victoria. Una pista nunca lo baja.
practice-rated-start = Otro problema
practice-mistakes = Tus errores
practice-mistakes-due = { $count ->
    [one] Una posición que fallaste espera otro intento.
   *[other] { $count } posiciones que fallaste esperan otro intento.
    }
practice-mistakes-resting = { $count ->
    [one] Por hoy terminaste. Mañana vuelve uno.
   *[other] Por hoy terminaste. Mañana vuelven { $count }.
    }
practice-mistakes-none = Ninguno pendiente. Los errores de tus partidas vuelven aquí como problemas.
practice-mistakes-explained =
    Un error queda superado cuando encuentras la mejor jugada otro día, al primer intento y sin pistas.
practice-mistakes-start = Repasar
practice-grades = Elige la dificultad
practice-grades-note = Cuanto más difícil, más turnos cuesta ganar.
practice-grade-help = Empezar un problema fácil, medio o difícil
practice-easy = Fácil
practice-medium = Medio
practice-hard = Difícil
practice-by-seed = Elegir un problema por su semilla
practice-seed = Semilla: un número entero
practice-seed-explained = La misma semilla y la misma dificultad dan siempre el mismo problema.
practice-prompt = Elige un problema. Si lo dejas a medias, se guarda para después.
practice-help-heading = Problemas
practice-help =
    Un problema es una posición en la que solo gana una jugada. Encuéntrala y luego gana la ronda contra un rival
    perfecto.

    Solo el primer intento de cada problema cambia tu rating de problemas. Si pides una pista, el problema no puntúa.

    Los cinco errores más caros de cada partida vuelven como problemas, igual que los problemas que fallas. Cada uno
    queda superado cuando encuentras la mejor jugada otro día, al primer intento y sin pistas.

## A puzzle at the table

puzzle-searching = Buscando un problema…
puzzle-title-easy = Problema fácil
puzzle-title-medium = Problema medio
puzzle-title-hard = Problema difícil
puzzle-title-daily = Problema del día, { $day }
puzzle-title-mistakes = { $count ->
    [0] Tus errores
    [one] Tus errores · queda 1
   *[other] Tus errores · quedan { $count }
    }
puzzle-title-exercise = { $lesson } · { $number } de { $count }
puzzle-checking = Un momento
puzzle-checking-text = Comprobando tu jugada.
puzzle-find-win = Juegas y ganas
puzzle-find-win-text = Solo una de tus jugadas gana esta ronda. ¿Cuál es?
puzzle-missed-text = Ya fallaste antes este problema. Solo gana una jugada.
puzzle-find-best = Busca la mejor jugada
puzzle-find-best-text = En la ronda { $round } contra { $opponent } decidiste aquí { $move }, lo que te costó { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }.
puzzle-try = Ahora tú
puzzle-right = Esa es la jugada
puzzle-right-text = Decidiste { $move }. Con juego perfecto, { $outcome ->
    [wins] ganas
   *[loses] es lo mejor, aunque pierdes
    } por { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }.
puzzle-better = Mejor, pero no la mejor
puzzle-wrong = Esa no es
puzzle-wrong-text = Decidiste { $move }, que vale { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    } menos que la mejor jugada.
puzzle-slipped = Se escapó la victoria
puzzle-slipped-text = La victoria se te escapó al { $move }.
puzzle-won = Bien jugado
puzzle-won-text = Mantuviste la ventaja hasta el final.
puzzle-winning = Sigues ganando
puzzle-play-out = Ahora sigue jugando y gana la ronda.
puzzle-any-wins = Ahora gana cualquier jugada.
puzzle-some-win = { $winning ->
    [one] Ahora solo gana una de tus { $all } jugadas posibles.
   *[other] Ahora ganan { $winning } de tus { $all } jugadas posibles.
    }
puzzle-rating-changed = Tu rating de problemas { $way ->
    [up] sube
   *[down] baja
    } { $change } y queda en { $rating }.
puzzle-comes-back = Esta posición volverá mañana, a ver si la recuerdas.
puzzle-cleared = Acertaste al primer intento, así que este error queda superado.
puzzle-difficulty = Este problema tiene un rating de { $rating }. Los jugadores empiezan con 600.
puzzle-difficulty-explained =
    Cuanto más alto es el número, más difícil es el problema. Tu rating de problemas empieza en 600 y sube a medida
    que los resuelves.
puzzle-show-seed = Ver la semilla de este problema
puzzle-seed = Semilla { $seed }
puzzle-hint = Pista
puzzle-hint-help = Pedir una pista: primero el tipo de jugada y, al final, la jugada exacta
puzzle-hint-question = ¿Quieres una pista?
puzzle-hint-cost =
    Con una pista, este problema no sube ni baja tu rating de problemas, y volverá más adelante entre tus errores. No
    se te volverá a preguntar en ningún problema.
puzzle-hint-accept = Ver la pista
puzzle-hint-step = Pista { $step } de { $steps }: { $hint }
puzzle-hint-pips = Toma un cambio que sume { $pips }.
puzzle-hint-flip = Voltea uno de tus dados.
puzzle-hint-play = Juega un dado de tu rival.
puzzle-hint-either = Hay que { $first } o { $second }.
puzzle-hint-answer = La jugada es { $move }.
puzzle-explain = ¿Por qué?
puzzle-explain-help = Ver en el tablero de análisis por qué falla esa jugada
puzzle-restart = Reiniciar
puzzle-retry = Reintentar
puzzle-new = Nuevo problema
puzzle-next = Otro problema
puzzle-next-mistake = Siguiente error
puzzle-next-exercise = Otro ejercicio
puzzle-to-lesson = Terminar
puzzle-all = Ver problemas
puzzle-solved = Resuelto
puzzle-solved-best = Encontraste la mejor jugada.
puzzle-solved-days = { $days ->
    [one] Resuelve también el de mañana y serán dos días seguidos.
   *[other] Llevas una racha de { $days } días.
    }
puzzle-solved-count = Llevas { $count ->
    [one] 1 problema resuelto
   *[other] { $count } problemas resueltos
    } de esta dificultad.
puzzle-unsolved = Sin resolver
puzzle-unsolved-win = Podías haber ganado.
puzzle-unsolved-best = Había una jugada mejor.
puzzle-prompt-solved = Pasa al siguiente o revisa este.
puzzle-prompt-unsolved = Inténtalo de nuevo desde el principio o mira por qué falló tu jugada.
puzzle-prompt-right = Esa era la mejor jugada. Pasa al siguiente o juega esta ronda hasta el final.
puzzle-prompt-wrong = Empieza de nuevo o mira por qué falla esa jugada.

## Reasons: why one move is better than another. The terminal shows these too.
## $who is "you", or "named" if the move is $player's against $opponent. $made is the die or the change of the worse
## move, $better that of the better move, and $back the face that a flip turns up.

reason-titled = { $idea }. { $reason }
reason-before-move = Con los dados de antes de tu jugada:
heading-flips-down = No voltees dados altos
heading-flips-lower = Voltea el dado más bajo
heading-take-to-flip = Toma un dado para voltearlo
heading-flip-gains = Voltea para tener cambio
heading-before-flip = Juega el dado que voltearía
reason-number = { $count ->
    [0] ninguno
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
   *[other] { $count }
    }
reason-dice = { $count ->
    [1] un dado
    [2] dos dados
    [3] tres dados
    [4] cuatro dados
    [5] cinco dados
    [6] seis dados
   *[other] { $count } dados
    }
reason-gets = { $count ->
    [0] no da cambio
    [1] da un dado de cambio
    [2] da dos dados de cambio
    [3] da tres dados de cambio
    [4] da cuatro dados de cambio
   *[other] da { $count } dados de cambio
    }
reason-nothing = cero dados
reason-flipping = voltear el { $face }
reason-playing = jugar el { $face }
reason-taking = tomar { $dice }
reason-with-change = { $who ->
    [you] { $move } (tu rival toma { $change })
   *[named] { $move } ({ $opponent } toma { $change })
    }
reason-if-played = { $who ->
    [you] Si juegas su { $die ->
        [unflippable] { $face } bloqueado
       *[flippable] { $face }
        }
   *[named] Si { $player } juega el { $die ->
        [unflippable] { $face } bloqueado
       *[flippable] { $face }
        }
    }
reason-if-taken = { $who ->
    [you] { $play }, tu rival toma { $change }.
   *[named] { $play }, { $opponent } toma { $change }.
    }
reason-if-none-taken = { $play }, ese dado va al centro.

reason-flips-one = { $who ->
    [you] Tu 1 nunca da cambio. Al voltearlo pasa a ser un 6, el dado que más da.
   *[named] El 1 de { $player } nunca da cambio. Al voltearlo pasa a ser un 6, el dado que más da.
    }
reason-flips-down = { $who ->
    [you] Voltear tu { $made } convierte un dado alto en uno bajo. Te quedas con un { $back } bloqueado.
   *[named] Voltear el { $made } convierte un dado alto en uno bajo. { $player } se queda con un { $back } bloqueado.
    }
reason-flips-lower =
    Al voltear el { $better } sale un { $back }. Al voltear el { $made }, solo un { $made_back }.
reason-takes-one = { $who ->
    [you] Al tomar { $made }, el 1 se queda en el centro. En tu mano, bastaría voltearlo para tener un 6.
   *[named] Al tomar { $made }, el 1 se queda en el centro. A { $player } le bastaría voltearlo para tener un 6.
    }
reason-last-die = { $who ->
    [you] En el centro no hay cambio para el último dado de tu rival, así que jugar ese { $better } gana la ronda.
   *[named] En el centro no hay cambio para el último dado de { $opponent }, así que jugar ese { $better } gana la
        ronda.
    }
reason-no-change = { $who ->
    [you] En el centro no hay cambio para el { $better } de tu rival: si lo juegas, se queda con { $left } en vez de
        { $instead }.
   *[named] En el centro no hay cambio para el { $better }: jugarlo deja a { $opponent } con { $left } en vez de
        { $instead }.
    }
reason-no-change-then = { $who ->
    [you] { $first } Así se queda con { $instead }. Su { $better } no da cambio: si lo juegas, se queda con { $left }.
   *[named] { $first } Así { $opponent } se queda con { $instead }. El { $better } no da cambio: jugarlo le deja
        { $left }.
    }
reason-more-dice = { $who ->
    [you] Al tomar { $better } recibes { $more }; al tomar { $made }, { $fewer }.
   *[named] Al tomar { $better }, { $player } recibe { $more }; al tomar { $made }, { $fewer }.
    }
reason-more-change = { $who ->
    [you] Si juegas su { $made }, tu rival toma { $change } y se queda con { $theirs }, y tú, con { $own }. Su
        { $better } { $gets }.
   *[named] Al jugar el { $made }, { $opponent } toma { $change } y se queda con { $theirs }; { $player }, con
        { $own }. El { $better } { $gets }.
    }
reason-could-wait = { $who ->
    [you] Si juegas su { $made }, tu rival puede tomar { $change }. Voltear tu { $better } no le regala nada y te deja
        un { $back } que da cambio.
   *[named] Jugar el { $made } permite a { $opponent } tomar { $change }. Voltear el { $better } no regala nada y deja
        a { $player } con un { $back } que da cambio.
    }
reason-flip-gains = { $who ->
    [you] Si tu rival juega tu { $better }, ese dado { $unflipped }. Volteado a { $back }, { $gets }.
   *[named] Si { $opponent } juega el { $better } de { $player }, ese dado { $unflipped }. Volteado a { $back },
        { $gets }.
    }
reason-wrong-flip = Voltear el { $made } no aumenta el cambio. Voltear el { $better }, sí: como { $back } { $gets }.
reason-flip-gains-then = { $who ->
    [you] { $first } Entonces tu { $better } { $unflipped }. Volteado ahora a { $back }, { $gets }.
   *[named] { $first } El { $better } de { $player } entonces { $unflipped }. Volteado ahora a { $back }, { $gets }.
    }
reason-flip-gets-none = { $who ->
    [you] Voltear tu { $made } te deja un { $back } bloqueado, y en el centro no hay cambio para él.
   *[named] Voltear el { $made } deja a { $player } con un { $back } bloqueado, y en el centro no hay cambio para ese
        dado.
    }
reason-flip-gains-nothing =
    Voltear el { $made } lo bloquea en vano: un { $back } no da más dados de cambio que un { $made }.
reason-change-to-flip = { $who ->
    [you] Al tomar { $better } tienes un dado que conviene voltear: con lo que queda en el centro, un { $back } da más
        cambio que un { $die }. Al tomar { $made }, no.
   *[named] Al tomar { $better }, { $player } tiene un dado que conviene voltear: con lo que queda en el centro, un
        { $back } da más cambio que un { $die }. Al tomar { $made }, no.
    }
reason-low-die = { $who ->
    [you] Tu rival puede voltear su { $better } y tener un { $back }, que da más cambio. Si juegas ya el { $better },
        se lo quitas antes.
   *[named] { $opponent } puede voltear el { $better } y tener un { $back }, que da más cambio. Jugar ya el { $better }
        se lo impide.
    }
reason-low-die-then = { $who ->
    [you] { $first } Entonces tu rival puede voltear su { $better } y tener un { $back }, que da más cambio. Juega ya ese
        { $better } y se lo impides.
   *[named] { $first } Entonces { $opponent } puede voltear el { $better } y tener un { $back }, que da más cambio.
        Jugar ya ese { $better } se lo impide.
    }
reason-higher-die = { $who ->
    [you] Al jugar su { $better } le quitas a tu rival un dado más alto que el { $made }, sin darle más dados de cambio.
   *[named] Jugar el { $better } le quita a { $opponent } un dado más alto que el { $made }, sin darle más dados de
        cambio.
    }
reason-higher-change =
    Tomar { $better } suma más que tomar { $made }, con el mismo número de dados. Los dados altos dan cambio con más
    facilidad.
reason-feeds = { $who ->
    [you] Si juegas su { $better }, va al centro, donde sirve de cambio para tu { $die }.
   *[named] Jugar el { $better } lo manda al centro, donde sirve de cambio para el { $die } de { $player }.
    }
reason-change-for-more = { $who ->
    [you] Dados que dan cambio tras { $better }: de los tuyos, { $own }; de tu rival, { $theirs }. Tras { $made }: de
        los tuyos, { $made_own }; de tu rival, { $made_theirs }.
   *[named] Dados que dan cambio tras { $better }: { $own } de { $player } y { $theirs } de { $opponent }. Tras
        { $made }: { $made_own } de { $player } y { $made_theirs } de { $opponent }.
    }
reason-closing-at-once = { $who ->
    [you] Tras { $made } te quedas sin dados. Tras { $better }, si nadie voltea más, se le acaban antes a tu rival.
   *[named] Tras { $made }, { $player } se queda sin dados. Tras { $better }, si nadie voltea más, se le acaban antes a
        { $opponent }.
    }
reason-closing = { $who ->
    [you] Si nadie voltea más, { $better } deja antes sin dados a tu rival. Pero tras { $made }, se te acaban a ti
        { $plays ->
        [one] en el siguiente turno
       *[other] en { $plays } turnos como mucho
        }.
   *[named] Si nadie voltea más, { $better } deja antes sin dados a { $opponent }. Pero tras { $made }, a { $player } se le acaban { $plays ->
        [one] en el siguiente turno
       *[other] en { $plays } turnos como mucho
        }.
    }

## The strategy lessons

strategy-idea = La idea
strategy-evidence-explained =
    Medido en 60 partidas de la máquina contra sí misma, en los momentos en que unas jugadas ganaban y otras perdían.
strategy-evidence =
    Cuando esta idea decide entre una jugada ganadora y una perdedora, acierta el { $good }% de las veces y falla el
    { $bad }%.
strategy-place = Lección { $number } de { $count }
strategy-rivals = Si dos ideas chocan
strategy-beats = Esta idea va antes que «{ $rival }»: así aciertas el { $percent }% de las veces.
strategy-yields = «{ $rival }» va antes que esta idea: así aciertas el { $percent }% de las veces.
strategy-no-rival = Las demás ideas rara vez chocan con esta.
strategy-example = Ejemplo guiado
strategy-exercise = Ejercicio { $number }
strategy-exercise-solved = Ejercicio { $number } ✓
strategy-exercise-help = Hacer un ejercicio
strategy-puzzles = { $count ->
    [0] Más problemas
   *[other] Más problemas · { $count } ✓
    }
strategy-puzzles-help = Resolver problemas nuevos sobre esta idea, todos los que quieras
strategy-next = Próxima lección
strategy-prompt-example = Lee la idea y luego juega el ejemplo.
strategy-prompt-exercise = Sigue con los ejercicios. Cada uno es más difícil que el anterior.
strategy-prompt-puzzles = Ya resolviste todos los ejercicios. Practica con más problemas o pasa a otra lección.
strategy-skip = Saltar el ejemplo
strategy-done = Esa es la idea
strategy-done-text = Con cualquier otra primera jugada habrías perdido.
strategy-try = Ahora prueba tú
strategy-prompt-done = Ahora aplica tú la idea en otra posición.

strategy-ones = Voltea tus unos
strategy-ones-idea =
    Si tu rival juega tu 1, no recibes cambio. Conviértelo en un 6 y podrá darte hasta 5 de cambio.
strategy-ones-evidence =
    Cuando puedes ganar, voltear un 1 gana el { $good }% de las veces. Voltear un 5 o un 6, solo el { $bad }%.
strategy-ones-reminder = Un dado bajo te da poco o ningún cambio cuando lo juegan. ¿Cuál conviene más voltear?
strategy-ones-1 = Jugar su 4 le daría dos dados de cambio. Mejor voltea tu 1.
strategy-ones-2 = Tu rival jugó tu 6, así que recibes cambio. Toma el 1 y el 2.
strategy-ones-3 = En el centro no hay dados menores que 4, así que no recibe cambio. Juega su 4 y gana.

strategy-free = Juega cuando no hay cambio
strategy-free-idea =
    Un dado no le da cambio a tu rival si en el centro no hay otro menor. Aprovecha para jugar sus dados altos, antes
    de que llegue uno bajo al centro.
strategy-free-evidence =
    Cuando puedes ganar, jugar un 5 o un 6 que no da cambio gana el { $good }% de las veces. Jugar cualquier otro dado,
    el { $bad }%.
strategy-free-reminder = ¿Cuál de sus dados no da cambio ahora?
strategy-free-1 = En el centro solo hay un 6, así que su 6 no da cambio. Juégalo ya.
strategy-free-2 = En el centro no hay dados menores que 4, así que su 4 no da cambio. Juégalo y gana.

strategy-count = Cuenta dados, no su suma
strategy-count-idea =
    Pierdes cuando te quedas sin dados, por altos que fueran. Como cambio, dos dados bajos suelen ser mejores que uno
    alto.
strategy-count-evidence =
    Cuando puedes ganar, tomar más dados gana el { $good }% de las veces. Tomar menos dados que sumen más, el { $bad }%.
strategy-count-reminder = ¿Qué cambio te deja con más dados?
strategy-count-1 = El 5 es más alto, pero es un solo dado. Toma los dos doses.
strategy-count-2 = Ahora el único cambio para su 6 es el 5. Juega su 6.
strategy-count-3 = Aún te queda un dado, y su 5 no da cambio. Juega ese 5 y gana.

strategy-price = Da poco cambio
strategy-price-idea =
    Antes de jugar un dado, mira qué cambio daría. Si tu rival recibe dos dados o más, le haces un favor. Si todos sus
    dados dan cambio, gana tiempo volteando uno tuyo.
strategy-price-evidence =
    Cuando puedes ganar, jugar sin dar más de un dado de cambio gana el { $good }% de las veces. Si das más, solo
    el { $bad }%.
strategy-price-reminder = Calcula el cambio que daría cada uno de sus dados. ¿Qué jugada le da menos?
strategy-price-1 = Su 6 le daría el 1 y el 3. Su 1 no le da nada, así que juégalo.
strategy-price-2 = Tu rival jugó tu 6, que te da mucho cambio. Toma los dos unos y el 3.
strategy-price-3 = En el centro ya no queda cambio para su 6. Juégalo y gana.

strategy-above = Voltea solo para tener cambio
strategy-above-idea =
    Un dado tuyo solo te da cambio si en el centro hay otro menor. Si no lo hay, voltéalo para que sea lo bastante
    alto. Si así no da más cambio, espera.
strategy-above-evidence =
    Cuando puedes ganar, voltear un dado para que dé cambio gana el { $good }% de las veces. Si queda sin cambio, solo
    el { $bad }%.
strategy-above-reminder = Mira el centro. ¿Cuál de tus dados dará más cambio si lo volteas?
strategy-above-1 = Tu 2 es menor que todos los dados del centro. Voltéalo y será un 5, mayor que el 4.
strategy-above-2 = Tu 5 te da cambio. Toma el 4, y así no quedará nada para su 5.
strategy-above-3 = En el centro no hay dados menores que 5, así que su 5 no da cambio. Juégalo y gana.

strategy-low = Juega sus dados bajos
strategy-low-idea =
    A tu rival le basta voltear un 1 para tener un 6, o un 2 para tener un 5. Juega esos dados mientras son bajos y
    dan poco o ningún cambio.
strategy-low-reminder = ¿Qué dado tiene más ganas de voltear tu rival?
strategy-low-1 = Tu rival quiere convertir su 1 en un 6. Juégalo antes de que lo voltee.
strategy-low-2 = Tu rival jugó tu 6. Toma el 1 y el 2, y así no quedará cambio.
strategy-low-3 = Su último dado no da cambio. Juégalo y gana.

strategy-high = Juega el dado más alto
strategy-high-idea =
    Si dos dados dan el mismo cambio, juega el más alto. Tu rival se queda con el bajo, y al centro llega un dado
    difícil de tomar.
strategy-high-reminder = ¿Qué dados dan el mismo cambio? Juega el más alto.
strategy-high-1 = Ninguno da cambio. Pero su 3, en el centro, serviría de cambio para su 6, así que juega el 6.
strategy-high-2 = Su 3 sigue sin dar cambio. Juégalo y gana.

strategy-take = Toma cambio alto
strategy-take-idea =
    Si no puedes tomar más dados, que al menos sean altos. Dan cambio con más facilidad cuando los juegan, y valen más
    puntos.
strategy-take-reminder = Estas opciones dan igual número de dados. ¿Cuál te dará cambio después?
strategy-take-1 = Puedes tomar un 4 o un 5. El 4 no te dará cambio cuando lo jueguen, así que toma un 5.
strategy-take-2 = Su 4 no da cambio. Juégalo.
strategy-take-3 = Tu rival jugó tu 5, que sí da cambio. Toma un 4.
strategy-take-4 = Juega su 3, que servirá de cambio para tu 4.
strategy-take-5 = Toma el 3, y así no quedará nada para su 4.
strategy-take-6 = Su último dado no da cambio. Juégalo y gana.

strategy-middle = Vigila el centro
strategy-middle-idea =
    El dado que juegas se queda en el centro y sirve de cambio para los dos. Deja un centro con cambio para tus dados
    y sin cambio para los suyos.
strategy-middle-reminder = Según el dado que juegues, ¿para quién habría cambio en el centro?
strategy-middle-1 = Tus dados no dan cambio. Juega su 2, que servirá de cambio para ambos dados.
strategy-middle-2 = Tu rival jugó tu 4. Toma el 2 que dejaste ahí.
strategy-middle-3 = Así no queda cambio para su 4. Juégalo y gana.

strategy-closing = Calcula el intercambio final
strategy-closing-idea =
    Una ronda suele acabar con los dos jugando dados y tomando cambio. Cuando queden pocos, calcula esa secuencia sin
    voltear ninguno y mira a quién se le acaban antes.
strategy-closing-reminder = Supón que nadie voltea tras esta jugada. ¿Quién se queda antes sin dados?
strategy-closing-1 = Su 2 no da cambio, pero luego serviría de cambio para su 6. Juega el 6 y deja que tome el 5.
strategy-closing-2 = Ahora juega su 2. Después le toca a tu rival, así que podrás tomarlo tú primero.
strategy-closing-3 = Tu rival jugó tu último dado, como calculaste. Toma el 2.
strategy-closing-4 = No queda cambio para su último dado. Juégalo y gana.

## Flip's part of Records

records-heading = Flip
records-matches = Partidas
records-aided-matches = Partidas con ayudas o Deshacer
records-won = Ganadas
records-lost = Perdidas
records-against-computer = Tú contra { $level }
records-against-person = Resultados de { $name } contra { $opponent }
records-rating = Tu rating es { $rating }, así que el nivel { $level } de la máquina es un rival a tu medida.
records-rating-line = Tu rating tras cada partida puntuable
records-cost = Últimamente tus errores te cuestan { $points } puntos por ronda. Cuanto menos, mejor.
records-cost-dot = Puntos perdidos por ronda en una partida
records-cost-line = Media de las últimas cinco
records-cost-ring = Con ayudas
records-puzzles = Problemas
records-solved = Resueltos
records-puzzle-rating = Tu rating de problemas es { $rating }. Empezó en 600. Sube si resuelves uno y baja si fallas.
records-streak = Tu racha de problemas del día es de { $days ->
    [one] 1 día
   *[other] { $days } días
    }.
records-longest-streak = Tu mejor racha de problemas del día es de { $days ->
    [one] 1 día
   *[other] { $days } días
    }.

## Names, numbers and files

name-first = Jugador 1
name-second = Jugador 2
name-computer = Máquina
percent = { $number }%
open-bad-file = No se puede abrir { $file }. { $reason }
record-unwritable = No se puede escribir el archivo de partida { $file }: { $reason }.
record-ended = La grabación ha terminado: { $file } guarda la primera partida, no esta.

## Only for screen readers. The keys are the same in every language.

die-one-of = { $die }, dado { $number } de { $count }
spoken-position-help = Oír los dados y el marcador con un lector de pantalla
spoken-hand = Dados de { $name }: { $dice }.
spoken-hand-both = Dados de { $name }: { $dice }, y bloqueados: { $unflippable }.
spoken-hand-unflippable = Dados de { $name }, todos bloqueados: { $dice }.
spoken-hand-empty = { $name } no tiene dados.
spoken-to-move = Le toca a { $name }.
spoken-change-due = A { $name } le toca tomar cambio por un { $played }.
spoken-score = { $scores } La partida es a { $target ->
    [one] { $target } punto
   *[other] { $target } puntos
    }.
spoken-last = Último turno: { $told }
spoken-taken-back = Jugada deshecha.
spoken-table-keys = Un número juega un dado del rival, F y un número voltea uno tuyo, y D lee los dados.
spoken-press = Pulsa { $key }.
spoken-press-flip = Pulsa F y luego { $face }.
spoken-press-take = Pulsa { $dice } y luego Enter.
spoken-pick-change = Elige con las teclas numéricas un cambio que sume menos de { $played } y pulsa Enter.
spoken-ready-change = Enter toma { $dice }. Con las teclas numéricas eliges otro cambio.
spoken-only-change = Enter toma { $dice }, el único cambio que hay.
spoken-picked = Has elegido { $dice }: { $total }.
spoken-move-value = { $outcome ->
    [wins] Gana
   *[loses] Pierde
    } por { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
    }{ $rank ->
    [best] , una de las mejores jugadas
   *[other] {""}
    }
spoken-warning-keys = Enter deshace la jugada, y A la hace de todos modos.
spoken-offer-keys = La tecla Y acepta, y la N rechaza.
spoken-result-keys = Pulsa Enter para seguir.
spoken-value = { $name } ganaría por { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
    }.
spoken-line = { $line }: { $moves }
spoken-review-keys = Revisión. Izquierda y Derecha recorren las jugadas, Abajo va al siguiente error, W lee las líneas de un error, y D lee los dados.
spoken-board-keys = Un número juega un dado, F y un número voltea uno, B hace la mejor jugada, y D lee los dados.
spoken-editor-keys = Añade dados con los botones numerados o escribe la posición. Espacio bloquea un dado y, la segunda vez, lo quita.
spoken-summary-keys = R abre la revisión, y Tab lleva a los errores más caros.
spoken-chances = Probabilidad de que gane { $name } tras la tirada de cada ronda: { $chances }.
spoken-chart = El gráfico va de { $first } el { $from } a { $last } el { $to }.
spoken-ladder = Próximo en la escalera: { $level }. Niveles superados: { $count } de { $top }.
spoken-row = { $number } de { $count }: { $row }
spoken-finished = { $name }, lección terminada
spoken-solved = { $name }, resuelto
spoken-puzzles = { $count ->
    [0] Más problemas
   *[other] Más problemas, resueltos: { $count }
    }
