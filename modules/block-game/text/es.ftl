## The launcher and Records

title = BlockGame
blurb = Arrastra, gira y suelta los bloques para apilarlos lo más bajo que puedas.
play = Jugar
choose-a-level = Elegir nivel
unfinished = { $title }, donde lo dejaste
todays-level = Nivel de hoy
todays-level-won = Nivel de hoy ✓
other-levels = Otros niveles
records-height = Tu menor altura
records-stars = Estrellas
records-no-height = Sin completar
records-ladder = Llegaste al peldaño { $number } de la escalera.
records-streak = En el nivel del día llevas una racha de { $count ->
    [one] 1 día
   *[other] { $count } días
    }. Tu récord es de { $longest ->
    [one] 1 día
   *[other] { $longest } días
    }.
records-old-streak = En el nivel del día, tu mejor racha fue de { $count ->
    [one] 1 día
   *[other] { $count } días
    }.
percent = { $number }%
rating-par-medal = { $stars } y una medalla
rating-both-medals = { $stars } y las dos medallas
rating-crown = { $stars }, una medalla y la corona
rating-crown-unaided = { $stars }, las dos medallas y la corona
grip-setting = No centrar los bloques en el puntero
grip-setting-help =
    En BlockGame, el bloque que tomas salta para quedar centrado bajo el puntero. Activa esta opción para arrastrarlo
    desde el punto donde hiciste clic.

## Levels and heights

block-count = { $count ->
    [one] 1 bloque
   *[other] { $count } bloques
    }
scatter = Surtido
perfect-fit = Encaje perfecto
level-of-the-day = Nivel del día
day-title = Nivel del día, { $date }
rung = Peldaño { $number }
rung-title = Peldaño { $number } de la escalera
place-in-set = { $set }, nivel { $number } de { $count }
level-code = Código { $code }
stars-to-climb = { $count ->
    [one] Una estrella abre el siguiente peldaño.
   *[other] { $count } estrellas abren el siguiente peldaño.
    }
test-play = Prueba
not-a-level = Eso no es un nivel.

## The rules

rules-heading = Apila los bloques lo más bajo que puedas
rules-blocks =
    Mete todos los bloques en la caja sin que se superpongan. La altura la marca el borde superior del bloque más alto.
    El bloque que tienes en la mano se ve relleno donde cabe; donde no, solo se ve su contorno.
rules-kinds =
    Un bloque con tornillos está fijo y no cuenta para la altura. Un bloque con flechas se puede mover, pero no girar.
rules-stars =
    El par es la menor altura que logró la máquina. Cuanto más te acerques al par, más estrellas ganas. Si los bloques
    apenas caben, las primeras estrellas se ganan metiendo la mayoría en la caja.
rules-medals =
    Si igualas el par, ganas una medalla, y si lo mejoras, la corona. La segunda medalla es por igualarlo sin ayuda. Si
    pides una pista o miras una solución, solo podrás ganarla empezando de nuevo otro día. Una pila que te haya
    mostrado el juego no da ningún premio.

## Choosing a level

my-levels = Mis niveles
calendar = Calendario
ladder = Escalera
tab-help = Ver una colección, tus niveles, el calendario o la escalera
chooser-prompt = Elige un nivel para jugar.
chooser-help =
    Una estrella en el nivel del día suma ese día a tu racha. En el calendario están los niveles de todos los días
    anteriores. En la escalera, cada nivel que superas abre otro más difícil.
tile-blocks = { $title }: { $count ->
    [one] 1 bloque
   *[other] { $count } bloques
    }.
tile-best = Tu menor altura es de { $height }.
tile-friend = Tu amigo logró { $height }.
today-help = Jugar el nivel del día
streak = { $count ->
    [one] Racha de 1 día
   *[other] Racha de { $count } días
    }
today = Hoy
day-won = { $day } ✓
calendar-caption = Mes de { $month }. Llevan una marca los niveles que superaste en su día.
calendar-prompt = Elige un día para jugar su nivel. Más arriba están los días anteriores.
ladder-caption = Estás en el peldaño { $number }. Gana en él { $count ->
    [one] una estrella
   *[other] { $count } estrellas
    } para abrir el siguiente.
ladder-prompt = Elige un peldaño. Cada uno es un poco más difícil que el anterior, y no se acaban nunca.
rung-locked = Cerrado

## Codes

code-label = Juega lo que te envió un amigo
code-placeholder = Escribe o pega su código
code-play-help = Jugar el código que escribiste
paste = Pegar
paste-help = Abrir los códigos o la colección del portapapeles
level-added = «{ $title }» ya está en Mis niveles.
level-not-added = No se pudo añadir el nivel a Mis niveles: { $reason }

code-damaged = No se pudo leer el código número { $number } del mensaje. { $reason }
codes-damaged = No se pudieron leer los códigos { $numbers } del mensaje. El primero de ellos: { $reason }
list-of-two = { $first } y { $second }
list-of-three = { $first }, { $second } y { $third }
list-of-more = { $first }, { $second } y otros { $count }
pasted-title = { $title } y { $count } más

## Sets

sets = Colecciones
sets-help =
    Para crear una colección, elige Nueva colección en Mis niveles. Para jugar la de un amigo, arrastra su archivo a la
    ventana, o pega su código o el texto del archivo. Una copia más reciente sustituye a la anterior, y conservas tus
    estrellas en todos los niveles que no hayan cambiado.
set-by = { $title }, de { $author }
set-stars = { $count } de { $most ->
    [one] 1 estrella
   *[other] { $most } estrellas
    }
set-empty = Esta colección aún no tiene niveles.
set-empty-prompt = Elige Editar colección para añadir niveles.
new-set = Nueva colección
edit-set = Editar colección
share-set = Compartir colección
remove-set = Quitar esta colección
copy-set-to-edit = Hacer una copia editable
set-copy-title = Copia de { $title }
set-removed = Se quitó la colección «{ $title }». Con Deshacer la recuperas.
set-restored = Se recuperó la colección «{ $title }».
set-update-undone = Se deshizo la actualización. Vuelves a tener la copia anterior de «{ $title }».
set-adding-undone = «{ $title }» ya no está entre tus colecciones.
set-added = Ya tienes la colección «{ $title }», con { $count ->
    [one] 1 nivel
   *[other] { $count } niveles
    }.
sets-added = Ya tienes { $count } niveles de ese mensaje, en { $sets } colecciones.
set-unchanged = Ya tienes esta copia de «{ $title }».
set-older = Ya tienes una copia más reciente de «{ $title }», así que esta no se añadió.
set-not-added = No se pudo añadir la colección. { $reason }
set-file-failed = No se pudo leer { $file }. { $reason }
set-updated = Colección actualizada.
set-levels-added = { $count ->
    [one] Hay 1 nivel nuevo.
   *[other] Hay { $count } niveles nuevos.
    }
set-level-changed = Cambió { $title }, así que sus estrellas empiezan de cero.
set-levels-changed = Cambiaron { $titles }, así que sus estrellas empiezan de cero.
listed-title = «{ $title }»
set-levels-removed = { $count ->
    [one] Se quitó 1 nivel.
   *[other] Se quitaron { $count } niveles.
    }
set-reordered = Cambió el orden.

## Making a set

set-editor-title = Una de mis colecciones
set-title = Título
untitled-set = Mi colección
set-author = Autor
set-author-placeholder = Tu nombre
set-note = Nota
set-note-placeholder = Algo para quien juegue
level-note = Nota del nivel { $number }
level-note-help = Escribir una nota para el nivel elegido
add-levels = Añadir niveles
done = Listo
done-help = Volver a los niveles de la colección
numbered-level = Nivel { $number }: { $title }
move-up = Subir el nivel elegido
move-down = Bajar el nivel elegido
edit-level = Editar
edit-level-help = Editar el nivel elegido en CreateBlocks
remove-level = Quitar
remove-level-help = Quitar de la colección el nivel elegido
level-removed = Se quitó de la colección el nivel «{ $title }». Con Deshacer lo recuperas.
levels-added = { $count ->
    [0] No se añadió ningún nivel. Una colección no admite niveles repetidos.
    [one] Se añadió 1 nivel.
   *[other] Se añadieron { $count } niveles.
    }
set-editor-empty-prompt = Ponle título a la colección y añade algunos de tus niveles.
set-editor-prompt = { $device ->
    [pad] Elige un nivel y abre la lista de acciones para moverlo, editarlo o quitarlo.
   *[keys] Ordena los niveles arrastrándolos o con Ctrl y las flechas arriba y abajo. Todo se guarda.
    }
set-editor-help =
    Una colección guarda su propia copia de cada nivel que añades desde Mis niveles. Para modificar esa copia, elígela
    en la colección y pulsa Editar. Todos los cambios se guardan solos.
picker-prompt = Elige los niveles en el orden en que deben jugarse.
picker-empty = No hay nada en Mis niveles.
picker-empty-prompt = Crea un nivel y guárdalo. Luego vuelve para añadirlo.
pick-all = Todos, por antigüedad
picked-as = ✓ Nivel { $number }
in-the-set = Ya incluido
add-count = { $count ->
    [0] Añadir
    [one] Añadir 1 nivel
   *[other] Añadir { $count } niveles
    }

## My levels

own-caption = Tus niveles, empezando por el más nuevo
own-empty = Aquí aparecen los niveles que creas, guardas al jugar o recibes de un amigo.
make-level = Crear un nivel
own-empty-prompt = Crea un nivel o juega uno que te haya enviado un amigo.
own-list-prompt = Elige un nivel para jugar, o su botón ••• para renombrarlo, editarlo, compartirlo o eliminarlo.
more-for-level = Más opciones de { $title }
more-help = Renombrar, editar, compartir o duplicar el nivel elegido
delete-help = Eliminar el nivel elegido
undo-change-help = Deshacer el último cambio en la colección abierta o en Mis niveles
show-folder = Ver carpeta
folder-is = Tus niveles están en { $path }
own-title = Uno de mis niveles
name = Nombre
rename = Renombrar
edit = Editar en CreateBlocks
duplicate = Duplicar
delete = Eliminar
own-prompt = { $device ->
    [pad] Elige el nombre para cambiarlo. Si eliminas el nivel, podrás recuperarlo.
   *[keys] Escribe otro nombre para renombrar el nivel. Si lo eliminas, podrás recuperarlo.
    }
own-rename-prompt = Pulsa { $key } para renombrar el nivel.
own-help =
    Cada nivel es un archivo con su mismo nombre. Al renombrarlo conservas tu partida y tus estrellas, y un duplicado
    las comparte hasta que lo editas. Un nivel eliminado pasa a la carpeta Deleted, junto a los demás.
renamed = Ahora se llama «{ $title }».
duplicated = La copia se llama «{ $title }».
deleted = Se eliminó el nivel «{ $title }». Con Deshacer lo recuperas.
restored = Se recuperó el nivel «{ $title }».
copy-undone = Se eliminó la copia «{ $title }».
file-failed = No se pudo hacer: { $reason }

## Playing: the box and the level's card

box = La caja y sus bloques
height = Altura: { $height }
height-help = La altura la marca el borde superior de tu bloque más alto. Cuanto menor sea, mejor.
overlapping = { $count ->
    [one] 1 superpuesto
   *[other] { $count } superpuestos
    }
overlaps-here = Se superpone
no-overlaps = ✓ Nada superpuesto
shelf = { $count ->
    [0] Estante
   *[other] { $count } en el estante
    }
shelf-empty = Deja aquí bloques para después
box-cells = La caja mide { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
    } de ancho, y los bloques indican su tamaño en casillas.
box-plain = El suelo de la caja está a altura 0, y el borde superior, a 1.
gap = Hueco: { $size }
line-star = ★ { $number ->
    [1] 1.ª estrella
    [2] 2.ª estrella
   *[3] 3.ª estrella
    }
line-friend = Tu amigo: { $height }
stars-help =
    Tu mejor resultado en este nivel: hasta tres estrellas, luego medallas por igualar a la máquina y una corona por
    superarla.
result-stars = { $count ->
    [1] ¡Ganaste una estrella!
    [2] ¡Ganaste dos estrellas!
   *[3] ¡Ganaste tres estrellas!
    }
result-par = ¡Igualaste a la máquina!
result-beat-par = ¡Superaste a la máquina!
result-perfect = ¡Encaje perfecto!
goal-coming = La máquina está calculando las metas de las estrellas.
goal-height = Para la { $number ->
    [1] primera
    [2] segunda
   *[3] tercera
    } estrella, apila todos los bloques sin pasar de la línea dorada ({ $goal }).
goal-all = Para la { $number ->
    [1] primera
    [2] segunda
   *[3] tercera
    } estrella, mete todos los bloques en la caja.
goal-share = Para la { $number ->
    [1] primera
    [2] segunda
   *[3] tercera
    } estrella, mete en la caja el { $goal } del área de los bloques. { $now ->
    [none] {""}
   *[some] Llevas el { $now }.
    }
goal-par = Para una medalla, iguala el par, la mejor altura de la máquina: { $goal }.
goal-unaided = Tienes una medalla. Para la segunda, repítelo otro día sin ayuda.
goal-crown = Tienes las dos medallas. Para la corona, baja de { $goal }.
goal-crown-won = Tienes las dos medallas y la corona.
goal-lowest = Tienes las dos medallas: una por la pila más baja posible y otra por no pedir pistas.
goal-none = Tienes las tres estrellas. La máquina no logró meter más bloques.
best = Tu récord
best-help = Tu pila completa más baja
par = Par
par-help = La mejor pila de la máquina
bound = Mínimo
bound-help = Imposible bajar más
waste = Vacío
waste-help = Espacio sin usar en tu pila

## Playing: buttons and menus

level-heading = El nivel
improving-heading = Mejorar una pila
looking-heading = Mirar de cerca
left-wall-help = Llevar el bloque en mano a la pared izquierda
right-wall-help = Llevarlo a la pared derecha
cell-step-help = Moverlo una casilla
pointer-heading = Con el ratón o el dedo
pointer-help =
    Arrastra un bloque para moverlo, o haz clic en él en el estante y luego donde quieras ponerlo. Se pega a sus
    vecinos y a las paredes, salvo que mantengas pulsada Mayús. Para mover varios, traza un rectángulo a su alrededor
    desde un lugar vacío. Para abrir el menú de un bloque, haz clic derecho en él, o elige Acciones y luego el bloque.
looking-help =
    Señala un hueco para medirlo. Para acercar la vista, usa el menú Más o la rueda. Luego muévela arrastrando con el
    botón derecho, o elige Mover vista y arrastra con cualquier botón.
turn = Girar
turn-help = Girar el bloque que tienes en la mano o, si no, uno de la caja
put-back = Devolver
block-menu = Acciones
block-menu-help = Elige esto y luego un bloque para intercambiarlo, dejarlo caer o deslizarlo.
hint = Pista
hint-where = ¿Dónde?
hint-make-way = Despejar
hint-help = Mostrar qué bloque sigue, luego su lugar y, por último, despejar ese lugar
undo = Deshacer
redo = Rehacer
share = Compartir
clear = Vaciar la caja
clear-help = Dejar todos los bloques en el estante
next-level = Siguiente nivel
skip-level = Saltar al siguiente nivel
other-game = Otra versión
other-game-help = Jugaste este nivel en dos ventanas a la vez. Esto cambia de una versión a la otra.
settle = Dejar caer todos los bloques
back-to-best = Volver a mi mejor pila
restart = Reiniciar el nivel
show-par = Ver la solución
show-challenge = Ver la pila de mi amigo
details = Mostrar más datos
save = Guardar como nivel o imagen
zoom-in = Acercar
zoom-out = Alejar
whole-box = Toda la caja
drag-view = Mover vista
pan-help = Mover la vista
turn-in-place = Girarlo en su sitio
drop = Dejarlo caer
shelve = Dejarlo en el estante
swap = Intercambiarlo con otro
swap-these = Intercambiar los dos
push-left = Deslizar su fila a la izquierda
push-right = Deslizar su fila a la derecha
select = Añadirlo a un grupo
deselect = Sacarlo del grupo
select-help = Seleccionar un bloque para mover varios juntos
select-all = Seleccionar todos los de la caja
select-none = Quitar la selección
aid-heading = ¿Renunciar a una medalla?
aid-question =
    Hay una medalla por igualar sin pistas la mejor pila de la máquina. Si pides una pista o miras la solución, solo
    podrás ganarla empezando este nivel de nuevo otro día. Aún podrás ganar todas las estrellas.
aid-hint = Dame una pista
aid-show = Quiero verla

## Playing: what to do next

step-lift = { $device ->
    [pointer] Paso 1 de 4: arrastra un bloque del estante a la caja.
   *[other] Paso 1 de 4: elige un bloque del estante y pulsa { $key } para tomarlo.
    }
step-put = { $device ->
    [pointer] Paso 1 de 4: deja el bloque en el suelo de la caja.
   *[other] Paso 1 de 4: lleva el bloque al suelo de la caja y pulsa { $key }.
    }
step-turn = Paso 2 de 4: usa el botón Girar para poner un bloque de lado.
step-undo = Paso 3 de 4: usa el botón Deshacer para anular tu último movimiento.
step-pack = Paso 4 de 4: apila todos los bloques bajo la línea dorada para ganar una estrella.
new-fixed = Un bloque con tornillos está fijo. Coloca los demás a su alrededor.
new-unturnable = Un bloque con flechas se puede mover, pero no girar.
new-both-kinds = Un bloque con tornillos está fijo, y uno con flechas no se puede girar.
next-shelf = Arrastra los bloques del estante a la caja.
next-heap = Separa los bloques y apílalos bien abajo, o vacía la caja para empezar desde el estante.
next-choose = { $device ->
    [pad] Elige un bloque con la cruceta y pulsa { $key } para tomarlo.
   *[other] Elige un bloque con las flechas y pulsa { $key } para tomarlo.
    }
next-holding = { $device ->
    [pointer] Pon el bloque donde quepa. { $turn } lo gira y { $drop } lo deja caer.
    [pad] Mueve el bloque con la palanca. { $turn } lo gira, { $drop } lo deja caer y { $put } lo suelta.
   *[keys] Mueve el bloque con las flechas. { $turn } lo gira, { $drop } lo deja caer y { $put } lo suelta.
    }
next-holding-unturnable = { $device ->
    [pointer] Pon el bloque donde quepa. No se puede girar. { $drop } lo deja caer.
    [pad] Mueve el bloque con la palanca. { $drop } lo deja caer y { $put } lo suelta.
   *[keys] Mueve el bloque con las flechas. { $drop } lo deja caer y { $put } lo suelta.
    }
next-zoomed = { $device ->
    [pointer] Para ver otra parte de la caja, elige Mover vista o arrastra con el botón derecho.
   *[other] La vista sigue al bloque que elijas.
    }
next-dragging-view = Arrastra para mover la vista. Elige otra vez Mover vista para volver a mover bloques.
next-shown = Esta pila te la mostró el juego, así que no da estrellas. Pulsa Deshacer o vacía la caja.
next-file = El nivel ya venía apilado. Para ganar estrellas, baja la altura o vacía la caja.
next-beat-friend = ¡Tu pila es más baja que la de tu amigo! Elige Compartir para devolverle el reto.
next-equal-friend = Igualaste la altura de tu amigo. ¿Puedes bajar más?
next-behind = Ya lograste una pila más baja en este nivel. Sigue jugando o recupérala desde Más.
next-go-on = Pasa al siguiente nivel o elige Compartir para retar a un amigo.
next-share = Elige Compartir para retar a un amigo, o vuelve atrás para jugar otro nivel.
next-lower = Todos los bloques están en la caja. Muévelos y gíralos para bajar la pila.
over-shelf = Deja el bloque aquí, en el estante, o ponlo en la caja.
choose-for-menu = Haz clic en un bloque para abrir su menú.
choose-for-swap = { $device ->
    [pointer] Haz clic en otro bloque para intercambiarlo con el resaltado.
   *[other] Elige otro bloque y pulsa { $key } para intercambiarlo con el resaltado.
    }
selected = { $count ->
    [one] 1 bloque seleccionado. Selecciona más para moverlos juntos, o pulsa { $key }.
   *[other] { $count } bloques seleccionados. Toma uno para moverlos todos, o pulsa { $key }.
    }
selected-most = { $count } bloques seleccionados, el máximo. Toma uno para moverlos todos.
hint-searching = La máquina está buscando una pista.
hint-block = { $count ->
    [0] Ahora va el bloque resaltado. Pulsa { $key } para ver dónde.
    [one] Hay que mover 1 de tus bloques. Primero va el resaltado. Pulsa { $key } para ver dónde.
   *[other] Hay que mover { $count } de tus bloques. Primero va el resaltado. Pulsa { $key } para ver dónde.
    }
hint-in-the-way = { $count ->
    [one] El bloque tachado estorba. Pulsa { $key } para dejarlo en el estante.
   *[other] Los { $count } bloques tachados estorban. Pulsa { $key } para dejarlos en el estante.
    }
hint-move = Lleva el bloque resaltado a la silueta punteada.
hint-turn = Gira el bloque resaltado y llévalo a la silueta punteada.
hint-finished = Todos los bloques están bien colocados, así que no hay más pistas.
hint-no-room = En la caja no queda espacio para los demás bloques.
refused-overlap = { $device ->
    [pointer] Se superpone a otro bloque, así que sigue en tu mano. Haz clic en un lugar libre.
   *[other] Se superpone a otro bloque, así que sigue en tu mano. Llévalo a un lugar libre.
    }
refused-outside = { $device ->
    [pointer] Sobresale de la caja, así que sigue en tu mano. Haz clic en un lugar libre.
   *[other] Sobresale de la caja, así que sigue en tu mano. Llévalo a un lugar libre.
    }
refused-shelved = Ese bloque está en el estante. Tómalo primero.
refused-fixed = Ese bloque está fijo. Coloca los demás a su alrededor.
refused-unturnable = Un bloque con flechas no se puede girar. Se queda como está.
refused-square = Ese bloque es cuadrado: girarlo no cambia nada.
refused-no-room = No hay espacio para eso, ni siquiera apartando otros bloques.
refused-row = Esa fila ya no se puede deslizar más.
refused-settled = Ya no puede caer nada más.
refused-overlaps = Primero hay que separar los bloques superpuestos.
refused-no-block = Primero toma un bloque o señala uno.
overflow = Este nivel no cabe en la caja: ninguna pila baja de { $height }.
overflow-long = Este nivel no cabe en la caja: uno de sus bloques es demasiado largo.
overflow-doubtful = Quizá este nivel no quepa en la caja: la mejor pila de la máquina mide { $height }.

## Sharing

share-title = Compartir «{ $title }»
share-level = El nivel
copy-level = Copiar el nivel
share-level-note = Con este código, tu amigo puede jugar el mismo nivel.
share-level-too-large = Un código admite hasta { $count } bloques. Envía el archivo del nivel.
share-challenge = Un reto
copy-challenge = Copiar mi reto
share-challenge-note = Tu amigo recibe el nivel y tu altura de { $height }, para igualarla o mejorarla.
share-challenge-missing = Primero apila todos los bloques. Luego podrás enviar tu altura como reto.
share-challenge-too-large = Un reto admite hasta { $count } bloques.
share-result = El resultado del día
copy-result = Copiar mi resultado
share-result-note = Esta línea cuenta cómo te fue, sin mostrar tu pila.
share-result-missing = Primero apila todos los bloques. Luego podrás contar cómo te fue.
share-long-code = Código { $start } y { $count ->
    [one] 1 carácter
   *[other] { $count } caracteres
    } más
share-set-code = Como código
share-set-text = Como texto
copy-set = Copiar colección
share-set-note = { $count ->
    [one] Tu amigo lo pega y recibe el nivel.
   *[other] Tu amigo lo pega y recibe los { $count } niveles en orden.
    }
share-set-too-large = Todo el texto de su archivo, que no cabe en un código
share-set-file = Como archivo
show-file = Ver el archivo
share-set-file-note = Tu amigo lo arrastra a la ventana de Flipstack.
share-file-prompt = El archivo que debes enviar es { $path }
share-set-help =
    Si modificas una colección, vuelve a compartirla. La copia de tu amigo se actualizará y conservará las estrellas
    de todos los niveles que no hayan cambiado.
copied = ✓ Copiado
share-prompt = Copia lo que quieras enviar y pégalo en un mensaje.
share-copied-prompt = Pégalo en un mensaje. Tu amigo lo pega en BlockGame para jugar.
share-help =
    Un código contiene el nivel entero, así que no necesita servidor ni archivo. Se puede pegar aunque lleve saltos de
    línea o vaya dentro de un mensaje. Un reto incluye además tu pila, que tu amigo solo verá si lo pide.
daily-line = Flipstack, { $date }: { $stars } con altura de { $height }{ $days ->
    [0] {""}
    [one] , racha de 1 día
   *[other] , racha de { $days } días
    }. Nivel { $code }

## Saving

save-title = Guardar esta disposición
save-name = { $title } a { $height }
save-level = Guardar como nivel
save-picture = Guardar como imagen
copy-path = Copiar la ruta del archivo
copied-path = Ruta copiada.
save-note = Tu partida se guarda sola. Esto crea una copia: un nivel nuevo en Mis niveles o una imagen.
saved-as = Se guardó como { $path }
save-failed = No se pudo guardar: { $reason }
save-prompt = Escribe un nombre y elige cómo guardar.
save-help =
    Tu partida se guarda tras cada movimiento. Esta pantalla crea una copia para conservar o compartir: un nivel que
    empieza con los bloques como están ahora, o una imagen PNG de la caja. Si el nombre ya existe, se le añade un número.

## Said by a screen reader

screen-reader-heading = Con un lector de pantalla
read-skyline = Leer el perfil y los huecos que hay debajo
read-blocks = Enumerar todos los bloques
read-current = Leer el bloque elegido o el que tienes en la mano
say-name = Bloque { $number }
say-fixed-name = Bloque fijo { $number }
say-and-more = { $names } y { $count } más
say-size = { $name }, { $size }{ $kind ->
    [unturnable] , sin giro
   *[free] {""}
    }
say-across = de { $from } a { $to } a lo ancho
say-up = de { $from } a { $to } a lo alto
say-place = { $across }, { $up }
say-block-on-shelf = { $block }, en el estante.
say-block-in-box = { $block }, { $place }.
say-block-in-hand = { $block }, en la mano, { $place }.
say-step = { $span }. { $around }
say-rests = { $name } queda { $place }.
say-shelved = { $name } está en el estante.
say-floor = En el suelo.
say-left-wall = Contra la pared izquierda.
say-right-wall = Contra la pared derecha.
say-below = Debajo: { $names }.
say-left = A su izquierda: { $names }.
say-right = A su derecha: { $names }.
say-above = Encima: { $names }.
say-unsupported = No se apoya en nada.
say-landing = Caería hasta { $height }.
say-overlaps = Se superpone a: { $names }.
say-group-overlaps = Otro de los bloques que llevas se superpone.
say-sticks-out = Sobresale de la caja.
say-selected = Seleccionado.
say-group = Llevas { $count } bloques.
say-none-chosen = No hay ningún bloque elegido.
say-next = Siguiente: { $block }
say-turned = Girado.
say-undone = Deshecho.
say-redone = Rehecho.
say-put-back = Devuelto.
say-cleared = Has vaciado la caja.
say-moved = Se han movido { $count } bloques.
say-height = Altura: { $height }.
say-shelf = { $count } en el estante.
say-all-in = Todos los bloques están en la caja.
say-overlapping = { $count } bloques se superponen.
say-skyline = Perfil: { $tops }.
say-rough-skyline = El punto más alto de cada décima parte de la caja: { $tops }.
say-stretch = altura { $height } de { $from } a { $to }
say-gap = Hueco cubierto { $place }.
say-more-gaps = Otros huecos: { $count }.
say-too-many = { $count } bloques son demasiados para enumerarlos. Recórrelos uno a uno.
say-box-cells = La caja mide { $count } por { $count } casillas.
say-box-plain = La caja mide 1 de ancho y 1 de alto.
say-fixed-count = { $count ->
    [one] Hay 1 bloque fijo.
   *[other] Hay { $count } bloques fijos.
    }
say-keys = { $next } elige un bloque y { $pick } lo toma. { $skyline } lee el perfil y { $list } enumera los bloques.
say-clear-key = { $key } los deja todos en el estante.
say-cell-keys = Inicio y Fin lo llevan a una pared. Con Ctrl, una flecha va al siguiente borde, y con Ctrl y Mayús avanza una casilla.
say-edge-keys = Inicio y Fin lo llevan a una pared. Con Ctrl, una flecha va al siguiente borde.
say-hint-block = Pista: ahora va { $name }. { $count ->
    [0] Pulsa { $key } para oír dónde.
   *[other] Hay que mover { $count } de tus bloques. Pulsa { $key } para oír dónde va este.
    }
say-hint-place = { $way ->
    [turned] Pista: gira { $name } y ponlo { $place }.
   *[same] Pista: pon { $name } { $place }.
    }
say-hint-in-the-way = Hay que apartar: { $names }. Pulsa { $key } para hacerlo.
say-swap = Elige otro bloque y pulsa { $key } para intercambiarlo con { $name }.
say-step-put = Paso 1 de 4: toma un bloque y déjalo caer en la caja.
say-step-turn = Paso 2 de 4: toma un bloque y pulsa { $key } para girarlo.
say-step-undo = Paso 3 de 4: suelta el bloque y pulsa { $key } para deshacer ese movimiento.
say-step-pack = Paso 4 de 4: apila todos los bloques lo bastante bajo para ganar una estrella.
say-stars = { $count ->
    [0] Sin estrellas
    [one] 1 estrella
   *[other] { $count } estrellas
    }
say-won-on-the-day = Superado en su día
say-picked-as = Nivel { $number } de la colección
say-picked = Elegidos: { $count }.
say-own-list = Elige un nivel para jugar. Pulsa { $key } sobre él para renombrarlo, editarlo, compartirlo o eliminarlo.
say-labelled = { $label }: { $detail }
say-copied = Copiado.
