## Handling a block

handling-heading = Manejar un bloque
turn-help = Girar el bloque que tienes en la mano
turn = Girar
drop-help = Dejarlo caer
drop = Dejar caer
shelve-help = Dejarlo en el estante
return-help = Devolverlo a donde estaba
return = Devolver

## With the keyboard alone

keyboard-heading = Solo con el teclado
arrows-help = Elegir un bloque o mover el que tienes en la mano
fine-step-help = Moverlo muy poco
edge-step-help = Moverlo hasta el siguiente borde
cycle-help = Recorrer los bloques uno por uno
pick-or-put-help = Tomar el bloque elegido o soltarlo
pick-up = Tomar
put-down = Soltar

## A code that cannot be read

code-character = Un código de nivel solo lleva letras y números; no admite { $character }.
code-too-short = Es demasiado corto para ser un código de nivel.
code-incomplete = El código está incompleto: tiene { $found } de sus { $expected } caracteres.
code-mistyped = Eso no es un código de nivel. ¿Falta algún carácter o hay uno equivocado?
code-unknown = El código está mal escrito o es de un Flipstack más reciente.
code-false-packing = La pila de ese código tiene bloques que se superponen o sobresalen.
code-whole-set = Ese código es de una colección entera, no de un solo nivel.

## A set that cannot be read
## The words of the file format stay in English: set, level, author, note, id, revision, grid, bound, fixed, unturnable, at, start.

set-line = Línea { $line }: { $reason }
set-not-found = Ese archivo no existe.
set-unreadable = No se puede leer el archivo: { $reason }.
set-too-large = El archivo ocupa más de { $megabytes } MB.
set-not-text = No es un archivo de texto. Guárdalo como UTF-8.
set-no-title = Una colección debe empezar por su título, como en «set: Torres».
set-no-levels = La colección no tiene niveles.
set-too-many-levels = Una colección admite hasta { $most } niveles.
set-too-many-blocks = Una colección admite hasta { $most } bloques.
set-unknown-set-field = «{ $word }:» no se admite aquí. Una colección lleva author, note, id y revision.
set-unknown-level-field = «{ $word }:» no se admite aquí. Un nivel lleva note, grid y bound.
set-repeated = «{ $word }» aparece dos veces.
set-too-long = El texto tiene más de { $most } caracteres.
set-bad-revision = El valor de revision, «{ $found }», no es un número entero.
set-bad-grid = El valor de grid, «{ $found }», no es un número entero del 1 al { $most }.
set-bad-bound = El valor de bound, «{ $found }», no es un número entre 0 y la altura de la solución.
set-block-before-level = Los bloques van debajo del título de un nivel, como «level: Primeros pasos».
set-no-blocks = El nivel no tiene ningún bloque que se pueda mover.
set-bad-size = Un bloque empieza por un ancho y un alto mayores que cero, como «3 x 2», pero aquí dice «{ $found }».
set-no-grid = El bloque es más grande que la caja. Para medir en casillas, añade una línea como «grid: 10».
set-unknown-word = «{ $word }» no es un color como #ff7f50, ni tampoco fixed, unturnable, at o start.
set-missing-numbers = Después de «{ $word }» deben ir { $count } números.
set-wrong-start = El valor de start no concuerda con el resto de la línea. Borra «start» y sus números.
set-no-place = Al bloque le falta una posición, como «at 0 2». La necesitan los bloques fijos y, en una solución, todos.
set-outside = En esta posición, el bloque sobresale de la caja.
set-overlap = En esta posición, el bloque se superpone al de la línea { $line }.

## A set or a level that cannot be changed

set-not-own = Esta colección es de otra persona. Haz una copia para modificarla.
set-bad-fixed-blocks = Los bloques fijos de un nivel se superponen o sobresalen de la caja.
saved-level-gone = El nivel guardado se modificó, cambió de nombre o se eliminó.

## The built-in sets and levels

built-in-scatter = Surtido
built-in-scatter-note = Bloques de tamaños al azar. Apílalos lo más bajo posible.
built-in-first-steps = Primeros pasos
built-in-tidy-up = A ordenar
built-in-window-box = Jardinera
built-in-low-tide = Marea baja
built-in-moving-day = Día de mudanza
built-in-ice-house = Casa de hielo
built-in-market-stall = Puesto de mercado
built-in-rooftops = Tejados
built-in-print-shop = Imprenta
built-in-treasure-chest = Cofre del tesoro
built-in-dry-stone-wall = Muro de piedra
built-in-full-cargo = Carga completa

built-in-perfect-fit = Encaje perfecto
built-in-perfect-fit-note = Un rectángulo cortado en piezas. No dejes ningún hueco.
built-in-four-tiles = Cuatro baldosas
built-in-paving-stones = Adoquines
built-in-bento = Bento
built-in-windmill = Molino
built-in-courtyard = Patio
built-in-pack-ice = Banquisa
built-in-composition = Composición
built-in-allotments = Huertos
built-in-afterglow = Arrebol
built-in-rock-pools = Pozas de marea
built-in-clockwork = Relojería
built-in-stained-glass = Vitral

built-in-classics = Clásicos
built-in-classics-note = Disecciones famosas, todas de encaje exacto.
built-in-fibonacci = Fibonacci
built-in-fibonacci-note = Los cuadrados con los números del Liber Abaci de Fibonacci (1202) llenan 21 × 13.
built-in-one-to-ten = Del uno al diez
built-in-one-to-ten-note = Cinco rectángulos, que usan una vez cada lado del 1 al 10, forman un cuadrado.
built-in-mondrian = Mondrian
built-in-mondrian-note = El problema de Mondrian en 8 × 8: no hay dos iguales, y las áreas difieren lo mínimo.
built-in-little-quilt = Colcha pequeña
built-in-little-quilt-note = El problema de la colcha de Dudeney en 7 × 7, que exige al menos nueve cuadrados.
built-in-blanches-dissection = Disección de Blanche
built-in-blanches-dissection-note = Un cuadrado en siete rectángulos distintos de igual área, de Blanche Descartes.
built-in-moros-33-32 = 33 × 32 de Moroń
built-in-moros-33-32-note = Zbigniew Moroń, 1925: un rectángulo hecho de nueve cuadrados, todos distintos.
built-in-the-other-nine = Los otros nueve
built-in-the-other-nine-note = 69 × 61, el único otro con nueve, como hallaron Brooks, Smith, Stone y Tutte.
built-in-moros-65-47 = 65 × 47 de Moroń
built-in-moros-65-47-note = Zbigniew Moroń, 1925: su segundo rectángulo perfecto, de diez cuadrados.
built-in-stones-near-miss = El casi acierto de Stone
built-in-stones-near-miss-note = El 177 × 176 de Arthur Stone: once cuadrados distintos, a una unidad de ser un cuadrado.
built-in-mrs-perkinss-quilt = Colcha de la Sra. Perkins
built-in-mrs-perkinss-quilt-note = 13 × 13 en once cuadrados, propuesto por Sam Loyd (1907) y Henry Dudeney (1917).
built-in-brookss-jigsaw = El puzle de Brooks
built-in-brookss-jigsaw-note = El 112 × 75 de R. L. Brooks. Su madre encontró una segunda forma de armarlo.
built-in-duijvestijns-square = Cuadrado de Duijvestijn
built-in-duijvestijns-square-note = A. J. W. Duijvestijn, 1978: 112 × 112 en 21 cuadrados distintos, el mínimo posible.

built-in-fixed-blocks = Bloques fijos
built-in-fixed-blocks-note = Pilares, repisas y muros que se quedan donde están.
built-in-the-pillar = El pilar
built-in-the-pillar-note = El pilar se queda donde está. Construye a su alrededor.
built-in-the-wall = El muro
built-in-the-wall-note = Un bloque fijo nunca cuenta para la altura.
built-in-the-ledge = La repisa
built-in-the-ledge-note = Un hueco bajo la repisa cuenta como vacío.
built-in-the-cellar = El sótano
built-in-the-cellar-note = No tiene puerta, pero puedes llevar un bloque a través de un muro.
built-in-the-island = La isla
built-in-the-island-note = Se cruza en el camino de toda línea recta.
built-in-the-steps = Los escalones
built-in-the-steps-note = Sobre cada escalón queda una altura distinta.
built-in-the-well = El pozo
built-in-the-well-note = Un bloque encaja justo en él.
built-in-the-pothole = El bache
built-in-the-pothole-note = No todos los niveles tienen un encaje perfecto.
built-in-the-beam = La viga
built-in-the-beam-note = Hay sitio encima, debajo y al lado.
built-in-the-bottle = La botella
built-in-the-bottle-note = Llénala hasta lo alto de la pila, con cuello y todo.
built-in-three-rooms = Tres salas
built-in-three-rooms-note = Decide dónde va cada cosa antes de meter nada.
built-in-the-pegs = Las clavijas
built-in-the-pegs-note = Son pequeñas, pero cada una descarta muchos sitios.

built-in-unturnable = Sin giro
built-in-unturnable-note = Algunos bloques deben quedarse orientados como están.
built-in-this-way-up = Este lado arriba
built-in-this-way-up-note = Un bloque no se puede girar. Los demás, sí.
built-in-twins = Gemelos
built-in-twins-note = Dos bloques miden lo mismo, pero solo uno gira.
built-in-room-to-spare = Sobra sitio
built-in-room-to-spare-note = Si todos pudieran girar, sería un encaje perfecto.
built-in-roundabout = Rotonda
built-in-roundabout-note = Los tres que no giran señalan el camino.
built-in-false-friends = Falsos amigos
built-in-false-friends-note = Siete y tres son diez.
built-in-tall-order = Reto de altura
built-in-tall-order-note = Cinco y tres son ocho.
built-in-lamp-post = Farola
built-in-lamp-post-note = Busca el sitio del mayor de los bloques que no giran.
built-in-odd-one-out = La excepción
built-in-odd-one-out-note = Solo se puede girar el bloque más largo.
built-in-the-letterbox = El buzón
built-in-the-letterbox-note = El bloque que llenaría la ranura está mal orientado.
built-in-neighbours = Vecinos
built-in-neighbours-note = Cuatro bloques no giran, y cada uno puede elegir entre dos habitaciones.
built-in-the-chimney = La chimenea
built-in-the-chimney-note = Más de un bloque es tan ancho como la chimenea.
built-in-removal-van = Camión de mudanzas
built-in-removal-van-note = Cuidado con las ruedas, y no vuelques el sofá.

## Lengths

cells = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
    }
size-words = { $width } de ancho, { $height } de alto

## A level file or a colour file that cannot be read

file-line = { $file }, línea { $line }: { $reason }
file-whole = { $file }: { $reason }
file-too-large = El archivo es demasiado grande.
file-long-line = La línea es demasiado larga.
file-no-blocks = El archivo no tiene bloques.
file-no-colours = El archivo no tiene colores.
file-too-many-blocks = Un archivo puede tener como máximo { $most } bloques.
file-too-many-colours = Un archivo puede tener como máximo { $most } colores.
file-wrong-columns = { $expected } Esta línea tiene { $found ->
    [one] un valor
   *[other] { $found } valores
    }.
file-not-data = { $expected } El archivo dice «{ $found }».
file-expected-block = Un bloque necesita 7 números: x, y, ancho, alto, rojo, verde y azul.
file-expected-named-colour = Un color necesita un nombre y 3 números: rojo, verde y azul.
file-expected-colour = Aquí debería haber un color, como #ff7f50.
file-expected-colour-names = Las columnas deben ser rojo, verde y azul, en ese orden.
file-expected-header = El encabezado debe estar encima de todos los valores.
file-expected-row = Aquí debería haber una fila de la tabla.
file-unlike-header = El encabezado tiene { $columns } columnas, pero esta fila tiene { $found }.
file-missing-column = Al encabezado le falta la columna «{ $name }».
file-repeated-column = Dos columnas podrían ser «{ $name }». Cambia el nombre de una.
file-mixed-units = Las columnas «{ $first }» y «{ $second }» tienen unidades distintas.
file-percentages = Las columnas contienen porcentajes, que no se leen.
file-open-quote = Hay unas comillas sin cerrar.
file-total-row = Esta fila es el total de las demás. Elimínala.
file-empty-cell = Falta un valor.
file-wrong-count = La cantidad indicada es { $promised }, pero el archivo tiene { $found }.
file-colour-model = Son colores { $model }. Guarda la paleta en RGB o en hexadecimal.
file-level-for-colours = Esto es un nivel, no un archivo de colores.
file-two-layouts = Los colores se pueden leer de dos maneras. Escribe cada uno como #ff7f50.
file-unclear = No está claro qué significan los valores.
value-not-a-number = «{ $value }» no es un número.
value-grouped = «{ $value }» tiene separadores de miles. Quítalos.
value-too-large = «{ $value }» es demasiado grande.
value-not-positive = «{ $value }» no es mayor que cero.
value-not-whole = «{ $value }» no es un número entero.
value-not-a-component = «{ $value }» no es un número entero de 0 a 255.
value-not-a-kind = «{ $value }» no es free, fixed ni unturnable.
value-unclear-mark = En «{ $value }» el signo podría separar miles o decimales. Quítalo o añade un decimal.

## A file that was read with a warning

file-more-than-count = La cantidad indicada es { $promised }, pero el archivo tiene { $found }. Se leyeron todos.
file-taken-as-title = La línea { $line }, «{ $text }», se tomó como título.
file-taken-as-width = La línea { $line } se tomó como el ancho, no como la cantidad.
