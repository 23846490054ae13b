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
