## The language

language-name = Español
decimal-mark = { "," }
thousands-mark = { "\u00A0" }
date = { $style ->
    [Day] { $day } de { month-name }
    [ShortDay] { $day } { month-short }
   *[Full] { $day } de { month-name } de { $year }
    [ShortFull] { $day } { month-short } { $year }
    [WithWeekday] { weekday-name }, { $day } de { month-name }
    [Month] { month-name } de { $year }
    [Weekday] { weekday-short }
    }
month-name = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
    }
month-short = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
    }
weekday-name = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
    }
weekday-short = { $weekday ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
    }

## On every screen

back = ← Atrás
back-help = Volver atrás o cerrar lo que esté abierto
help = Ayuda
help-help = Ver las reglas y las teclas
settings = Ajustes
full-screen = Activar o quitar la pantalla completa
full-screen-help = Pantalla completa
quit = Salir
more = Más
more-help = Abrir el menú
close-menu = Cerrar el menú
cancel = Cancelar

## The launcher

launcher-prompt = { $device ->
    [pad] Elige un juego.
   *[keys] Elige un juego o arrastra un archivo de nivel a la ventana.
    }
play = Jugar
continue = Continuar
start-game-help = Empezar un juego
records = Récords
records-empty = Aún no hay nada. Aquí se guardarán tus victorias, tus estrellas y tus mejores resultados.
records-choose-game = Elegir un juego
games-heading = Los juegos
game-summary = { $title }: { $summary }
saving-help = Cada jugada se guarda al instante, así que puedes salir cuando quieras.
credits-heading = Créditos
credits =
    Flip es un juego de James Ernest, publicado por Cheapass Games.

    El juego de bloques nació como ejercicio de un curso de Montana Tech.

    La tipografía es Inter, © 2016–2020 The Inter Project Authors, con licencia SIL Open Font License 1.1.

## Settings

settings-prompt = Los cambios se aplican al instante y quedan guardados.
language = Idioma
language-note = Las traducciones son automáticas y no las ha revisado ningún hablante nativo.
appearance = Apariencia
appearance-light = Clara
appearance-dark = Oscura
interface-size = Tamaño de interfaz
interface-size-help = En una ventana pequeña, la interfaz solo crece hasta donde cabe.
size-small = Pequeño
size-normal = Normal
size-large = Grande
size-largest = Máximo
volume = Volumen
volume-off = Silencio
volume-percent = { $percent }%
reduced-motion = Menos animaciones
reduced-motion-help = Con menos animaciones, los dados y los bloques se colocan al instante, sin rodar ni deslizarse.

## Help pages

reader-prompt = Pulsa { $back } para volver.
reader-prompt-scroll = { $device ->
    [pad] Desplázate con la cruceta. Pulsa { $back } para volver.
   *[keys] Desplázate con la rueda o las flechas. Pulsa { $back } para volver.
    }
keys-heading = Teclas
every-screen-heading = En todas las pantallas
move-focus-help = Ir al control siguiente o al anterior
press-focus-help = Activar el control resaltado
scroll = Desplazar
scroll-to-end = Ir al principio o al final
screen-reader-heading = Con lector de pantalla
read-text-help = Leer el texto siguiente o el anterior de la pantalla
say-again-help = Repetir el último aviso

## Keys, as this language's keyboards name them

key-ctrl = Ctrl
key-shift = Mayús
key-enter = Enter
key-space = Espacio
key-escape = Esc
key-tab = Tab
key-backspace = Retroceso
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-wheel = Rueda
key-right-click = Clic derecho
key-with-arrow = { $modifier }+Flecha

## The gamepad

pad-heading = Con mando
pad-help =
    La barra inferior indica qué hace cada botón, y { $start } muestra todas las acciones.
    La cruceta y la palanca izquierda hacen de flechas; { $shift }, de Mayús, y { $ctrl }, de Ctrl.
    { $left } y { $right } recorren los controles, y la palanca derecha pasa las páginas.
pad-choose = Elegir
pad-type = Escribir
pad-back = Atrás
pad-next = Siguiente
pad-commands = Acciones
pad-close = Cerrar
pad-next-page = Más →
pad-capitals = Mayúsculas
pad-space = Espacio
pad-delete = Borrar
pad-done = Listo

## When saving fails

not-saved = Sin guardar
not-saved-notice = Tus últimos avances no están en el disco: { $reason }. Flipstack lo reintenta cada segundo.
not-saved-heading = Tus últimos avances no se guardaron
not-saved-advice =
    No se pudieron escribir: { $reason }.

    Si te quedas y lo solucionas, Flipstack los guardará automáticamente.
not-saved-stay = No salir
not-saved-prompt = { $seconds ->
    [one] Saldrás sin guardar en 1 segundo.
   *[other] Saldrás sin guardar en { $seconds } segundos.
    }
store-newer = { $path } es de un Flipstack más reciente. Se deja intacto y no se guardarán cambios en él.
store-too-large = { $path } supera su límite de { $limit } MiB. Se deja intacto y no se guardarán cambios en él.
store-set-aside = { $path } estaba dañado. Se apartó con el nombre { $name }.
store-disk = No se pueden guardar tus avances: { $reason }. Puedes seguir jugando.
store-forked = Otra copia de Flipstack también guardó esta partida. Se conservan las dos versiones.
reason-newer = { $path } es de un Flipstack más reciente
reason-too-large = { $path } es demasiado grande
reason-no-home = no hay carpeta personal; define FLIPSTACK_HOME
reason-locked = otra copia de Flipstack tiene bloqueada la carpeta de datos
reason-no-answer = el disco no responde

## Why the system refused. In English the system's own words are shown.

system-not-found = no existe ese archivo o carpeta
system-not-allowed = no hay permiso de acceso
system-exists = ese nombre ya existe
system-is-folder = es una carpeta
system-not-folder = una parte de la ruta no es una carpeta
system-disk-full = el disco está lleno
system-bad-name = ese nombre no es válido
system-port-in-use = el puerto está en uso
system-refused = se rechazó la conexión
system-disconnected = se perdió la conexión
system-unreachable = la dirección no está accesible
system-timed-out = se agotó el tiempo de espera

## Other notices

no-game-opens = Ninguno de estos juegos puede abrir eso.
no-file-manager = No se abrió ningún explorador de archivos. La carpeta es { $path }
job-failed = Falló una tarea en segundo plano: { $reason }
