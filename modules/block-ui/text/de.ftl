## Handling a block

handling-heading = Blöcke bewegen
turn-help = Den Block in der Hand drehen
turn = Drehen
drop-help = Ihn senkrecht fallen lassen
drop = Absenken
shelve-help = Ihn ins Regal legen
return-help = Ihn an seinen alten Platz legen
return = Zurücklegen

## With the keyboard alone

keyboard-heading = Nur mit der Tastatur
arrows-help = Einen Block wählen oder den in der Hand bewegen
fine-step-help = Ihn ein winziges Stück bewegen
edge-step-help = Ihn bis zur nächsten Kante bewegen
cycle-help = Alle Blöcke der Reihe nach durchgehen
pick-or-put-help = Den gewählten Block nehmen oder ablegen
pick-up = Nehmen
put-down = Ablegen

## A code that cannot be read

code-character = Ein Levelcode besteht nur aus Buchstaben und Ziffern. { $character } gehört nicht dazu.
code-too-short = Das ist zu kurz für einen Levelcode.
code-incomplete = Der Code ist unvollständig: Er hat nur { $found } von { $expected } Zeichen.
code-mistyped = Das ist kein Levelcode. Ist ein Zeichen falsch oder fehlt eines?
code-unknown = Der Code enthält einen Tippfehler oder stammt aus einer neueren Flipstack-Version.
code-false-packing = Im Stapel aus diesem Code überlappen sich Blöcke oder ragen heraus.
code-whole-set = Das ist der Code einer ganzen Sammlung, nicht der eines Levels.

## A set that cannot be read
## The words of the file format stay in English: set, level, author, note, id, revision, grid, bound, fixed, unturnable, at, start.

set-line = Zeile { $line }: { $reason }
set-not-found = Diese Datei gibt es nicht.
set-unreadable = Die Datei lässt sich nicht lesen: { $reason }.
set-too-large = Die Datei ist größer als { $megabytes } MB.
set-not-text = Das ist keine Textdatei. Speichere sie als UTF-8.
set-no-title = Eine Sammlung muss mit ihrem Titel beginnen, etwa „set: Türme“.
set-no-levels = Die Sammlung enthält keine Level.
set-too-many-levels = Eine Sammlung darf höchstens { $most } Level enthalten.
set-too-many-blocks = Eine Sammlung darf höchstens { $most } Blöcke enthalten.
set-unknown-set-field = „{ $word }:“ ist hier unbekannt. Eine Sammlung hat author, note, id und revision.
set-unknown-level-field = „{ $word }:“ ist hier unbekannt. Ein Level hat note, grid und bound.
set-repeated = „{ $word }“ ist doppelt angegeben.
set-too-long = Der Text ist länger als { $most } Zeichen.
set-bad-revision = Die Revision „{ $found }“ ist keine ganze Zahl.
set-bad-grid = Das Raster „{ $found }“ ist keine ganze Zahl von 1 bis { $most }.
set-bad-bound = Die Grenze „{ $found }“ ist keine Zahl zwischen 0 und der Höhe der Lösung.
set-block-before-level = Ein Block muss unter einem Leveltitel stehen, etwa „level: Erste Schritte“.
set-no-blocks = Das Level hat keinen beweglichen Block.
set-bad-size = Ein Block beginnt mit Breite und Höhe, beide größer als null, etwa „3 x 2“. Hier steht aber „{ $found }“.
set-no-grid = Der Block ist größer als die Kiste. Für Maße in Feldern ergänze eine Zeile wie „grid: 10“.
set-unknown-word = „{ $word }“ ist weder eine Farbe wie #ff7f50 noch eines der Wörter fixed, unturnable, at und start.
set-missing-numbers = Auf „{ $word }“ müssen { $count } Zahlen folgen.
set-wrong-start = Der Start passt nicht zum Rest der Zeile. Lösche „start“ und die Zahlen dazu.
set-no-place =
    Dem Block fehlt ein Platz wie „at 0 2“. Ein fester Block braucht einen, und in einer Lösung braucht ihn jeder Block.
set-outside = An diesem Platz ragt der Block aus der Kiste.
set-overlap = An diesem Platz überlappt der Block den aus Zeile { $line }.

## A set or a level that cannot be changed

set-not-own = Diese Sammlung stammt von jemand anderem. Kopiere sie, um sie zu ändern.
set-bad-fixed-blocks = Die festen Blöcke eines Levels überlappen sich oder ragen aus der Kiste.
saved-level-gone = Das gespeicherte Level wurde geändert, umbenannt oder gelöscht.
