## The launcher's card

card-blurb = Diseña tu propio nivel: dibújalo y córtalo a mano, o genera uno.
card-start = Crear
card-editor = Abrir el editor
card-unfinished = { $title }, en el editor

## On several screens

tab-workshop = Taller
tab-workshop-explained = El taller te crea un nivel a partir de unos pocos ajustes.
tab-editor = Editor
tab-editor-explained = En el editor dibujas y cortas un nivel a mano.
tab-help = Cambiar entre el taller y el editor
play-level = Jugar este nivel
save-help = Guardar el nivel en Mis niveles, en BlockGame
copy-code = Copiar el código del nivel
copy-code-explained = Un amigo puede pegar el código en BlockGame para jugar este nivel.
paste-code = Partir de un código pegado
kind-scatter = Surtido
kind-perfect-fit = Encaje perfecto

## Figures

blocks = Bloques
blocks-explained = Cuántos bloques tiene el nivel.
count = { $count }
area = Área
area-share = { $percent }% de la caja
area-percent = { $percent }%
area-explained = Qué parte de la caja cubren los bloques sin superponerse. Los fijos no cuentan.
par = Par
par-so-far = Par, aún buscando
par-unknown = …
par-none = No hay
par-explained = El par es la menor altura que logró la máquina con estos bloques. El reto es igualarlo.
par-note = El par es la pila más baja que logró la máquina.
par-line-perfect = Par: encaje perfecto
too-large = Estos bloques no caben en la caja. Usa menos o hazlos más pequeños.
no-packing = La máquina no logró meter estos bloques en la caja. Usa menos o hazlos más pequeños.
box-size = Las medidas son fracciones del lado de la caja.
box-size-cells = La caja mide { $count ->
    [one] 1 casilla de ancho y 1 de alto.
   *[other] { $count } casillas de ancho y { $count } de alto.
    }

## What the solver knows. Each line stands under the box, and has room for about 45 letters.

analysing = La máquina está analizando este nivel…
solutions = { $count ->
    [one] Tiene una sola solución.
   *[other] Tiene { $count } soluciones distintas.
    }
solutions-at-least = { $count ->
    [one] Tiene al menos una solución.
   *[other] Tiene al menos { $count } soluciones.
    }
solutions-explained =
    Una solución no deja huecos. Las simétricas cuentan como una, igual que las que solo intercambian bloques iguales.
cuts-solve = Bastan cortes rectos para resolverlo.
cuts-do-not-solve = No bastan cortes rectos para resolverlo.
cuts-explained =
    Indica si alguna solución se separa con cortes de lado a lado, como filas y columnas. Un molinete no lo permite.
difficulty = { $easier ->
    [0] Ningún nivel del juego es más fácil.
   *[other] Más difícil que { $easier } de { $count } niveles del juego.
    }
difficulty-explained = De dificultad parecida a «{ $title }», según lo raro que es llegar al par probando al azar.

## Kinds of block

kind-free = Libre
kind-free-explained = Un bloque libre se puede mover y girar.
kind-fixed = Fijo
kind-fixed-explained = Un bloque fijo se queda donde está, como parte de la caja.
kind-unturnable = Sin giro
kind-unturnable-explained = Un bloque sin giro se puede mover, pero no girar.
kind-next = Hacerlo fijo, luego sin giro y otra vez libre
with-fixed = Incluir bloques fijos
with-unturnable = Incluir bloques sin giro
all-fixed = Todos los bloques son fijos. El nivel necesita uno que se pueda mover.
fixed-overlap = Hay dos bloques fijos superpuestos. Sepáralos.

## Palettes

palette = Paleta: { $name }
palette-explained = Elige los colores de los bloques.
palette-heading = Elige una paleta para los bloques
palette-close = Cerrar
palette-css = Colores web
palette-own = la tuya

## Notices

saved = Guardado como «{ $title }» en Mis niveles, en BlockGame.
not-saved = No se pudo guardar el nivel: { $reason }
copied = Se copió el código { $code }. Un amigo puede pegarlo en BlockGame.
copied-without-colours = Se copió el código { $code }: da estos bloques con los colores del juego.
copied-draft = Se copió el código de «{ $title }». Un amigo puede pegarlo en BlockGame.
too-many-for-code = Un código admite hasta { $count } bloques. Guarda el nivel y envía su archivo.
colours-read = { $count ->
    [one] Los bloques ya tienen el color de tu archivo.
   *[other] Los bloques ya usan los { $count } colores de tu archivo.
    }
unreadable-file = No se puede usar ese archivo. { $reason }

## The workshop

workshop-window = Taller de CreateBlocks
workshop-title = Crea un nivel al azar
kind = Tipo de nivel
scatter-note = Bloques de tamaños al azar.
perfect-fit-note = Un rectángulo cortado en piezas que encajan.
block-count = Número de bloques
options = Tamaños, semilla y más
options-close = Ocultar tamaños, semilla y más
shortest-side = Lado mínimo
longest-side = Lado máximo
side-share = { $percent }% de la caja
side-explained = El límite del ancho y el alto de un bloque, en proporción al ancho de la caja.
suit-sizes = Tamaños automáticos
suit-sizes-explained = Cuantos más bloques haya, más pequeños serán, para que quepan en la caja.
seed = Semilla
seed-placeholder = Un número entero
seed-explained = Los mismos ajustes y la misma semilla dan siempre el mismo nivel.
seed-mistyped = La semilla es un número entero, como 42.
code = Código
code-placeholder = Escribe o pega un código
code-explained = El código contiene todos estos ajustes. Envíaselo a un amigo o escribe uno que hayas recibido.
another-level = Crear otro
another-level-help = Crear otro nivel con los mismos ajustes y otra semilla
show-packed = Ver la pila de la máquina
watch = Ver cómo se crea
watch-explained = En un encaje perfecto, esto revela una solución, así que hoy no podrás ganar la medalla por jugarlo sin ayuda.
look-explained = Esto revela una solución, así que hoy no podrás ganar la medalla por jugar este nivel sin ayuda.
edit-copy = Modificar en el editor
save-level = Guardar en Mis niveles
workshop-prompt = Los bloques empiezan amontonados. Si te gustan, juega y apílalos lo más bajo que puedas.
workshop-own-colours = Al jugar o guardar se conservan tus colores. El código da los del juego.
workshop-help =
    El taller crea un nivel a partir de unos pocos ajustes. Un nivel Surtido tiene bloques de tamaños al azar.
    Un encaje perfecto es un rectángulo cortado en piezas, así que se puede apilar sin dejar huecos.

    Aquí los bloques pueden superponerse. El juego consiste en apilarlos lo más bajo posible sin que se superpongan.
    La línea discontinua es el par: la menor altura que logró la máquina.

    Para usar tus propios colores, arrastra un archivo de colores a la ventana. El código no los incluye: da los
    mismos bloques con los colores del juego.

## A level being made

making-title = Creando un nivel
making-done = Tu nivel está listo
blocks-made = Bloques creados
made-of = { $made } de { $count }
total-area = Área total
total-area-explained = La suma de las áreas de los bloques creados hasta ahora.
bound-line = Altura mínima posible
bound-note = Sin huecos, llegarían a la línea discontinua.
bound-above-box = Es más que el área de la caja.
newest-block = Último: { $width } de ancho, { $height } de alto
newest-block-explained = Su centro está a { $x } del borde izquierdo y a { $y } del suelo. Su color es { $colour }.
pause = Pausa
resume = Seguir
watch-again = Ver de nuevo
step-back = Retroceder
step-forward = Avanzar
step-help = Retroceder o avanzar un bloque
skip = Saltar al final
making-scatter = Cada bloque recibe tamaño, lugar y color al azar. Ahora se superponen, y el juego consiste en apilarlos.
making-perfect-fit = Un rectángulo se corta en piezas, que luego se mezclan. El juego consiste en volver a encajarlas.
making-running = Mira cómo se crean los bloques o salta al final.
making-paused = En pausa. Recorre los bloques uno por uno o pulsa Seguir.
making-too-large = Estos bloques no caben: su área es mayor que la de la caja.
making-too-large-saved = Guardado como { $file }. Estos bloques no caben en la caja.
making-ready = Juega el nivel y apila estos bloques lo más bajo que puedas.
making-ready-saved = Guardado en { $file }. Juega el nivel y apila estos bloques lo más bajo que puedas.
making-help =
    En un nivel Surtido, cada bloque recibe tamaño, lugar y color al azar. Un encaje perfecto parte de un
    rectángulo, que se corta en piezas. Luego las piezas se giran y se mezclan.

    Aquí los bloques pueden superponerse. El juego consiste en apilarlos lo más bajo posible sin que se superpongan.

    Este nivel tiene la semilla { $seed } y el código { $code }. Con el código, un amigo puede jugarlo en
    BlockGame. El código no incluye los colores de un archivo tuyo: da los del juego.

## The editor

editor-window = Editor de CreateBlocks
editor-title = Crea un nivel a mano
box = La caja
title = Título
untitled = Sin título
tool-draw = Dibujar
tool-draw-help = Dibujar bloques, moverlos y cambiar su tamaño
tool-select = Elegir
tool-select-help = Seleccionar varios bloques
tool-cut = Cortar
tool-cut-help = Cortar bloques en dos
grid = Cuadrícula
grid-cells = { $count ->
    [one] 1 casilla de ancho
   *[other] { $count } casillas de ancho
    }
grid-off = Ninguna. Ancho: 1
grid-explained = Los bordes de los bloques se ajustan a la cuadrícula. Cambiarla no mueve ningún bloque.
grid-next = Pasar a una cuadrícula más fina y, tras la última, a ninguna
grid-fit = Ajustar todo a la cuadrícula
palette-next = Pintar todo el nivel con la paleta siguiente
selected-blocks = { $count ->
    [one] Este bloque
   *[other] Estos { $count } bloques
    }
colour = Color
colour-placeholder = #rrggbb
colour-explained = El color del bloque. Elige uno abajo o escribe cualquiera como #rrggbb.
colour-next = Darle el color siguiente
turn = Girar
duplicate = Duplicar
merge = Unir
merge-explained = Convierte en un solo bloque varios que formen un rectángulo.
merge-refused = Para unir bloques, selecciona dos o más que formen un rectángulo, sin huecos ni superposición.
delete = Eliminar
select-all = Seleccionar todo
select-none = Quitar la selección
zoom-in = Acercar
zoom-out = Alejar
whole-box = Toda la caja
drag-view = Mover vista
cancel-drag = Cancelar el arrastre
add = Añadir
add-block = Añadir bloque
undo = Deshacer
redo = Rehacer
pack = Apilar los bloques como la máquina
save = Guardar
save-explained = Añade el nivel a Mis niveles, en BlockGame. El borrador se conserva aunque no guardes.
save-again-explained = Reemplaza el nivel guardado o guarda una copia. El borrador se conserva aunque no guardes.
replace-heading = ¿Reemplazar «{ $title }»?
replace-question = Este nivel está en Mis niveles. Reemplazar lo cambia ahí, pero no en las colecciones, y se puede deshacer. Guardar copia lo deja como está y guarda tus cambios como un nivel nuevo.
replace-in-set-question = Este nivel está en la colección «{ $set }». Reemplazar lo cambia ahí, pero no en Mis niveles, y se puede deshacer. Guardar copia deja la colección como está y guarda tus cambios como un nivel nuevo en Mis niveles.
replace = Reemplazar
save-copy = Guardar copia
replaced = Se reemplazó «{ $title }» en Mis niveles. Con Deshacer recuperas el nivel anterior.
replaced-in-set = Se reemplazó «{ $title }» en la colección «{ $set }». Con Deshacer recuperas el nivel anterior.
replace-undone = El nivel guardado vuelve a estar como antes de reemplazarlo. Aquí sigues viendo tus cambios, ahora sin guardar.
discard = Descartar los cambios
draft-kept = «{ $title }» se conserva como borrador.
draft-resumed = Este es tu borrador de «{ $title }», con cambios aún sin guardar.
reveal-heading = ¿Ver este nivel resuelto?
reveal-question = Es más fácil modificarlo tal como se dibujó, pero eso cuenta como mirar la solución. Después solo podrás ganar la medalla por jugarlo sin ayuda si lo empiezas de nuevo otro día.
reveal = Verlo resuelto
keep-mixed = Dejarlo mezclado
test-play = Probar
test-play-help = Jugar el nivel y volver
cut-rectangle = Partir de un rectángulo
cut-rectangle-help = Empezar de nuevo con un rectángulo, para cortarlo en un encaje perfecto
open-level = Abrir un nivel
open-level-help = Empezar de nuevo con una caja vacía o con otro nivel
empty-box = Arrastra aquí para dibujar un bloque.
empty-box-pad = Pulsa { $button } para añadir un bloque.
undo-brings-back = Con Deshacer recuperas «{ $title }».
too-many-blocks = Un nivel admite hasta { $count } bloques.
no-such-block = Ese bloque no está en el nivel.
no-size = Un bloque necesita ancho y alto.
no-such-grid = Esa cuadrícula no existe.

## The editor's prompts

editor-empty = Dibuja tus bloques, corta un rectángulo en piezas o abre un nivel para modificarlo.
editor-size = El bloque mide { $width } de ancho y { $height } de alto. Suelta para dejarlo así.
editor-cut-misses = Esta línea aún no corta ningún bloque.
editor-cut-release = Suelta para cortar.
editor-cut-too-small = Ese bloque es muy pequeño para cortarlo. Elige otro o usa una cuadrícula más fina.
editor-cut = Traza una línea sobre un bloque para cortarlo. Cuando tengas bastantes piezas, pulsa Probar.
editor-cut-keys = { $device ->
    [pad] Mueve la línea de puntos con la cruceta y pulsa { $enter } para cortar.
   *[keys] Traza una línea sobre un bloque para cortarlo, o mueve el corte con las flechas y pulsa { $enter }.
    }
editor-selected = Arrastra el bloque para moverlo, un tirador para ajustarlo o desde una esquina para crear otro.
editor-selected-pad = La cruceta mueve el bloque. Mantén { $resize } para cambiar su tamaño o { $select } para elegir otro.
editor-select-pad = Selecciona un bloque con la cruceta.
editor-select = Haz clic en un bloque. Para añadir más, arrastra sobre ellos o haz clic con Mayús.
editor-select-keys = { $device ->
    [pad] Ve a un bloque con la cruceta y pulsa { $enter } para seleccionarlo.
   *[keys] Haz clic en los bloques, arrastra sobre varios o ve a cada uno con las flechas y pulsa { $enter }.
    }
editor-group = Arrastra estos bloques para moverlos juntos. Si forman un rectángulo, puedes unirlos.
editor-dragging-view = Arrastra para mover la vista. Pulsa otra vez Mover vista para editar los bloques.
editor-draw = Arrastra en un hueco para crear un bloque o haz clic en uno para editarlo. Luego pulsa Probar.

## The editor's help

keys-tools = Herramientas
keys-block = Los bloques seleccionados
keys-keyboard = Solo con el teclado
keys-level = El nivel
keys-move = Mover el bloque seleccionado o la línea de corte
keys-resize = Cambiar su tamaño
keys-select = Seleccionar el siguiente bloque en esa dirección
keys-select-next = Recorrer los bloques uno por uno
keys-cut = Cortar por la línea de puntos
keys-toggle = Con la herramienta Elegir, añadir el bloque a la selección o quitarlo
pad-next-block = Otro bloque
editor-help =
    Arrastra en un lugar vacío para dibujar un bloque. Haz clic en un bloque para seleccionarlo, arrástralo para
    moverlo y arrastra un tirador para cambiar su tamaño. Para dibujar otro al lado, arrastra desde una esquina.
    Cada bloque muestra su ancho y su alto; los cuadrados, solo
    el lado. Sin cuadrícula, los bordes se ajustan a los bordes cercanos. Con Mayús y clic seleccionas varios bloques,
    y con la rueda acercas o alejas.

    Para un encaje perfecto, empieza con un rectángulo tan ancho como la caja y córtalo: traza una línea sobre un
    bloque o haz clic para cortar por la línea de puntos.

    Quien juega empieza con los bloques en el estante y no ve cómo los apilaste. Si ninguno de tus bloques se
    superpone, el par no será más alto que tu pila.

    El borrador se guarda mientras trabajas. Para editar un archivo de nivel, arrástralo a la ventana.

## Opening a level in the editor

opener-title = Elige qué editar
opener-fresh = Empieza un nivel nuevo
opener-empty-box = Una caja vacía
opener-rectangle = Un rectángulo para cortar
opener-other-draft = El otro borrador
opener-copy = O abre un nivel
drafts = Borradores
my-levels = Mis niveles
opener-none = Aún no tienes niveles guardados.
opener-save = Guardar el nivel que estás editando
opener-draw = Dibujar tu primer nivel
opener-prompt = Elige un nivel como punto de partida o arrastra un archivo de nivel a la ventana.
opener-help =
    Cada nivel que guardas tiene su propio borrador y solo cambia cuando eliges Reemplazar. Cualquier otro nivel se
    abre como copia. Esa copia ocupa el lugar del nivel nuevo que estabas dibujando, que puedes recuperar con Deshacer.

## A colour file with a fault

colours-warning = Tu archivo de colores tiene un fallo. { $reason }

## The names of the palettes

palette-carnival = Carnaval
palette-harbor = Puerto
palette-sunset = Atardecer
palette-meadow = Pradera
palette-sorbet = Sorbete
palette-terracotta = Terracota
palette-jewel = Joya
palette-glacier = Glaciar
palette-bauhaus = Bauhaus

## What only a screen reader says. The letters of keys are the same in every language.

said-tabs = Cómo crear el nivel
said-heap = { $count ->
    [one] Un bloque, que ocupa
   *[other] { $count } bloques amontonados, que ocuparían
    } el { $percent }% de la caja.
said-contents = { $count ->
    [one] Un bloque
   *[other] { $count } bloques
    }. Altura: { $top }.
said-empty = La caja está vacía.
said-bound = La línea discontinua marca la menor altura posible: { $height }.
said-block = Bloque { $number } de { $count }: { $size }, { $place }.
said-place = a { $left } de la izquierda, a { $bottom } del suelo
said-overlaps = Superpuesto a { $count ->
    [one] un bloque
   *[other] { $count } bloques
    }.
said-cut-upright = Corte vertical: { $left } a la izquierda, { $right } a la derecha.
said-cut-level = Corte horizontal: { $below } abajo, { $above } arriba.
said-selected = Seleccionado.
said-not-selected = Sin seleccionar.
said-selected-count = { $count ->
    [0] La selección está vacía.
    [one] Un bloque en la selección.
   *[other] { $count } bloques en la selección.
    }
said-tool = Herramienta: { $name }.
said-grid = Cuadrícula: { $reading }.
said-colour = Color { $colour }.

## Said after an edit, before the block that it leaves selected

said-added = Añadido.
said-cut = Cortado en dos.
said-turned = Girado.
said-deleted = Eliminado.
said-merged = Unidos.
said-fitted = Ajustados a la cuadrícula.
said-packed = Apilados.
said-undone = Deshecho.
said-redone = Rehecho.
said-unchanged = Sin cambios.

## Said in place of the editor's prompts. $next and $enter are the names of keys.

said-keys-empty = A añade un bloque, R empieza con un rectángulo para cortarlo y O abre un nivel.
said-keys-draw = En la caja, las flechas mueven un bloque, y con Mayús cambian su tamaño. { $next } pasa al bloque siguiente y A añade uno.
said-keys-select = En la caja, las flechas van a un bloque y { $enter } lo selecciona. M une los bloques seleccionados.
said-keys-cut = En la caja, las flechas mueven el corte y { $enter } corta. { $next } pasa al bloque siguiente.
