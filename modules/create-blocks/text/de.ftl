## The launcher's card

card-blurb = Entwirf dein eigenes Level: Zeichne und schneide selbst oder lass eines erzeugen.
card-start = Erstellen
card-editor = Editor öffnen
card-unfinished = { $title }, im Editor

## On several screens

tab-workshop = Werkstatt
tab-workshop-explained = Die Werkstatt erzeugt aus ein paar Einstellungen ein Level für dich.
tab-editor = Editor
tab-editor-explained = Im Editor zeichnest und schneidest du ein Level von Hand.
tab-help = Zwischen Werkstatt und Editor wechseln
play-level = Level spielen
save-help = Das Level in BlockGame unter „Meine Level“ speichern
copy-code = Levelcode kopieren
copy-code-explained = Ein Freund kann den Code in BlockGame einfügen und dieses Level spielen.
paste-code = Mit eingefügtem Code starten
kind-scatter = Zufallsmix
kind-perfect-fit = Passgenau

## Figures

blocks = Blöcke
blocks-explained = Die Anzahl der Blöcke im Level.
count = { $count }
area = Fläche
area-share = { $percent } % der Kiste
area-percent = { $percent } %
area-explained = So viel der Kiste bedecken die Blöcke, wenn sich keine überlappen. Feste Blöcke zählen nicht mit.
par = Par
par-so-far = Par, Suche läuft
par-unknown = …
par-none = Keins
par-explained = Par ist die niedrigste Höhe, die der Computer für diese Blöcke gefunden hat. Sie gilt es zu erreichen.
par-note = Par ist der niedrigste Stapel des Computers.
par-line-perfect = Par: passgenau
too-large = Diese Blöcke passen nicht in die Kiste. Nimm weniger oder kleinere.
no-packing = Der Computer bekommt diese Blöcke nicht in die Kiste. Nimm weniger oder kleinere.
box-size = Längen sind Bruchteile der Kistenbreite.
box-size-cells = Die Kiste ist { $count ->
    [one] 1 Feld breit und 1 Feld hoch.
   *[other] { $count } Felder breit und { $count } Felder hoch.
    }

## What the solver knows. Each line stands under the box, and has room for about 45 letters.

analysing = Der Computer untersucht das Level…
solutions = { $count ->
    [one] Es hat nur eine Lösung.
   *[other] Es hat { $count } verschiedene Lösungen.
    }
solutions-at-least = { $count ->
    [one] Es hat mindestens eine Lösung.
   *[other] Es hat mindestens { $count } Lösungen.
    }
solutions-explained =
    Eine Lösung lässt keine Lücke. Spiegelbilder zählen nur einmal, ebenso Lösungen, in denen nur gleiche Blöcke
    vertauscht sind.
cuts-solve = Mit geraden Schnitten allein lösbar.
cuts-do-not-solve = Mit geraden Schnitten allein nicht lösbar.
cuts-explained =
    Ob sich eine Lösung mit durchgehenden Schnitten zerlegen lässt, wie in Zeilen und Spalten. Bei einem Windradmuster
    geht das nicht.
difficulty = { $easier ->
    [0] Kein mitgeliefertes Level ist leichter.
   *[other] Schwerer als { $easier } von { $count } Leveln im Spiel.
    }
difficulty-explained = Etwa so schwer wie „{ $title }“, gemessen daran, wie selten man Par durch Raten erreicht.

## Kinds of block

kind-free = Frei
kind-free-explained = Ein freier Block lässt sich verschieben und drehen.
kind-fixed = Fest
kind-fixed-explained = Ein fester Block bleibt, wo er ist, als Teil der Kiste.
kind-unturnable = Nicht drehbar
kind-unturnable-explained = Ein solcher Block lässt sich verschieben, aber nicht drehen.
kind-next = Zwischen fest, nicht drehbar und frei wechseln
with-fixed = Einige Blöcke festschrauben
with-unturnable = Einige nicht drehbar
all-fixed = Alle Blöcke sind fest. Ein Level braucht einen beweglichen.
fixed-overlap = Zwei feste Blöcke überlappen sich. Zieh sie auseinander.

## Palettes

palette = Palette: { $name }
palette-explained = Wähle die Farben der Blöcke.
palette-heading = Wähle eine Palette für die Blöcke
palette-close = Schließen
palette-css = Webfarben
palette-own = eigene

## Notices

saved = Als „{ $title }“ in BlockGame unter „Meine Level“ gespeichert.
not-saved = Das Level ließ sich nicht speichern: { $reason }
copied = Code { $code } kopiert. Ein Freund kann ihn in BlockGame einfügen.
copied-without-colours = Code { $code } kopiert. Er ergibt diese Blöcke in Standardfarben.
copied-draft = Code von „{ $title }“ kopiert. Ein Freund kann ihn in BlockGame einfügen.
too-many-for-code = Ein Code fasst höchstens { $count } Blöcke. Speichere das Level und verschick die Datei.
colours-read = { $count ->
    [one] Die Blöcke haben jetzt die Farbe aus deiner Datei.
   *[other] Die Blöcke haben jetzt die { $count } Farben aus deiner Datei.
    }
unreadable-file = Diese Datei lässt sich nicht verwenden. { $reason }

## The workshop

workshop-window = CreateBlocks-Werkstatt
workshop-title = Zufallslevel erzeugen
kind = Art des Levels
scatter-note = Blöcke in zufälligen Größen.
perfect-fit-note = Ein zerschnittenes Rechteck zum Zusammensetzen.
block-count = Anzahl der Blöcke
options = Größen, Seed und mehr
options-close = Größen, Seed und mehr einklappen
shortest-side = Kürzeste Seite
longest-side = Längste Seite
side-share = { $percent } % der Kiste
side-explained = Der Grenzwert für Breite und Höhe eines Blocks, als Anteil der Kistenbreite.
suit-sizes = Größen automatisch wählen
suit-sizes-explained = Je mehr Blöcke es sind, desto kleiner werden sie, damit sie in die Kiste passen.
seed = Seed
seed-placeholder = Eine ganze Zahl
seed-explained = Derselbe Seed ergibt bei gleichen Einstellungen immer dasselbe Level.
seed-mistyped = Ein Seed ist eine ganze Zahl, etwa 42.
code = Code
code-placeholder = Code tippen oder einfügen
code-explained = Der Code enthält all diese Einstellungen. Schick ihn einem Freund oder gib einen ein, den du bekommen hast.
another-level = Neu erzeugen
another-level-help = Ein weiteres Level mit denselben Einstellungen und neuem Seed erzeugen
show-packed = Stapel des Computers zeigen
watch = Entstehung ansehen
watch-explained = Bei einem passgenauen Level verrät das eine Lösung. Die Medaille für Par ohne Hilfe gibt es dafür dann heute nicht.
look-explained = Das verrät eine Lösung. Die Medaille für Par ohne Hilfe gibt es für dieses Level dann heute nicht.
edit-copy = Im Editor ändern
save-level = In „Meine Level“ speichern
workshop-prompt = Die Blöcke liegen durcheinander. Gefallen sie dir, spiele und staple sie möglichst niedrig.
workshop-own-colours = Beim Spielen und Speichern bleiben deine Farben. Der Code ergibt Standardfarben.
workshop-help =
    Die Werkstatt erzeugt aus ein paar Einstellungen ein Level. „Zufallsmix“ ergibt Blöcke in zufälligen Größen.
    „Passgenau“ zerschneidet ein Rechteck, dessen Teile sich ohne Leerraum stapeln lassen.

    Hier dürfen sich die Blöcke überlappen. Im Spiel stapelst du sie so niedrig wie möglich, ohne Überlappung.
    Die gestrichelte Linie ist Par: die niedrigste Höhe, die der Computer gefunden hat.

    Für eigene Farben zieh eine Farbdatei ins Fenster. Ein Code kann sie nicht speichern und ergibt dieselben Blöcke
    in Standardfarben.

## A level being made

making-title = Ein Level entsteht
making-done = Dein Level ist fertig
blocks-made = Fertige Blöcke
made-of = { $made } von { $count }
total-area = Gesamtfläche
total-area-explained = Die Flächen aller bisherigen Blöcke zusammen.
bound-line = Niedriger geht es nicht
bound-note = Ohne Lücken reichen sie bis zur Linie.
bound-above-box = Das ist mehr als die Fläche der Kiste.
newest-block = Neuester Block: { $width } breit, { $height } hoch
newest-block-explained = Seine Mitte ist { $x } vom linken Rand und { $y } vom Boden entfernt. Seine Farbe ist { $colour }.
pause = Pause
resume = Weiter
watch-again = Erneut ansehen
step-back = Block zurück
step-forward = Block vor
step-help = Einen Block zurück oder vor
skip = Zum Ende springen
making-scatter = Größe, Platz und Farbe jedes Blocks sind zufällig. Noch überlappen sie sich, im Spiel stapelst du sie.
making-perfect-fit = Ein Rechteck wird zerschnitten, die Teile werden gemischt. Im Spiel setzt du sie wieder zusammen.
making-running = Sieh zu, wie die Blöcke entstehen, oder spring zum Ende.
making-paused = Pause. Geh die Blöcke einzeln durch oder lass es weiterlaufen.
making-too-large = Diese Blöcke passen nicht in die Kiste: Ihre Fläche ist zu groß.
making-too-large-saved = Gespeichert als { $file }. Diese Blöcke passen nicht in die Kiste.
making-ready = Spiele das Level und staple diese Blöcke so niedrig wie möglich.
making-ready-saved = Gespeichert als { $file }. Spiele das Level und staple so niedrig wie möglich.
making-help =
    Bei „Zufallsmix“ sind Größe, Platz und Farbe jedes Blocks zufällig. Bei „Passgenau“ wird ein Rechteck in Teile
    zerschnitten, die dann gedreht und gemischt werden.

    Hier dürfen sich die Blöcke überlappen. Im Spiel stapelst du sie so niedrig wie möglich, ohne Überlappung.

    Dieses Level hat den Seed { $seed } und den Code { $code }. Mit dem Code kann ein Freund es in BlockGame spielen.
    Farben aus einer eigenen Datei kann ein Code nicht speichern, er ergibt dann Standardfarben.

## The editor

editor-window = CreateBlocks-Editor
editor-title = Level von Hand erstellen
box = Die Kiste
title = Titel
untitled = Ohne Titel
tool-draw = Zeichnen
tool-draw-help = Blöcke zeichnen, verschieben und in der Größe ändern
tool-select = Auswahl
tool-select-help = Mehrere Blöcke auswählen
tool-cut = Schere
tool-cut-help = Blöcke in zwei Teile schneiden
grid = Raster
grid-cells = { $count ->
    [one] 1 Feld breit
   *[other] { $count } Felder breit
    }
grid-off = Aus. Kistenbreite: 1
grid-explained = Die Kanten der Blöcke rasten am Raster ein. Ein anderes Raster verschiebt keinen Block.
grid-next = Zu einem feineren Raster wechseln, nach dem feinsten zu keinem
grid-fit = Alle Blöcke am Raster ausrichten
palette-next = Das ganze Level mit der nächsten Palette färben
selected-blocks = { $count ->
    [one] Dieser Block
   *[other] Diese { $count } Blöcke
    }
colour = Farbe
colour-placeholder = #rrggbb
colour-explained = Die Farbe des Blocks. Wähle unten eine oder gib eine beliebige als #rrggbb ein.
colour-next = Zur nächsten Farbe wechseln
turn = Drehen
duplicate = Duplizieren
merge = Vereinen
merge-explained = Macht aus mehreren Blöcken, die ein Rechteck bilden, einen einzigen.
merge-refused = Wähle zum Vereinen mindestens zwei Blöcke, die ohne Lücke und Überlappung ein Rechteck bilden.
delete = Löschen
select-all = Alle Blöcke auswählen
select-none = Auswahl aufheben
zoom-in = Zoom +
zoom-out = Zoom −
whole-box = Ganze Kiste
drag-view = Schwenken
cancel-drag = Ziehen abbrechen
add = Neu
add-block = Block hinzufügen
undo = Rückgängig
redo = Wiederholen
pack = Die Blöcke wie der Computer stapeln
save = Speichern
save-explained = Speichert das Level in BlockGame unter „Meine Level“. Der Entwurf bleibt auch ohne Speichern erhalten.
save-again-explained =
    Ersetzt das gespeicherte Level oder speichert eine Kopie. Der Entwurf bleibt auch ohne Speichern erhalten.
replace-heading = „{ $title }“ ersetzen?
replace-question = Dieses Level liegt in „Meine Level“. „Ersetzen“ ändert es dort, aber in keiner Sammlung. Das kannst du rückgängig machen. „Kopie speichern“ lässt es, wie es ist, und speichert deine Änderungen als neues Level.
replace-in-set-question = Dieses Level liegt in der Sammlung „{ $set }“. „Ersetzen“ ändert es dort, aber nicht in „Meine Level“. Das kannst du rückgängig machen. „Kopie speichern“ lässt die Sammlung, wie sie ist, und speichert deine Änderungen als neues Level in „Meine Level“.
replace = Ersetzen
save-copy = Kopie speichern
replaced = „{ $title }“ in „Meine Level“ ersetzt. „Rückgängig“ holt das alte Level zurück.
replaced-in-set = „{ $title }“ in der Sammlung „{ $set }“ ersetzt. „Rückgängig“ holt das alte Level zurück.
replace-undone = Das gespeicherte Level ist wieder wie vor dem Ersetzen. Hier siehst du weiter deine Änderungen, die jetzt nicht gespeichert sind.
discard = Änderungen verwerfen
draft-kept = „{ $title }“ bleibt als Entwurf erhalten.
draft-resumed = Das ist dein Entwurf von „{ $title }“, mit noch nicht gespeicherten Änderungen.
reveal-heading = Das Level gelöst zeigen?
reveal-question = So, wie es gezeichnet wurde, lässt es sich leichter ändern. Das zählt aber als Blick auf die Lösung. Die Medaille für Par ohne Hilfe bekommst du dann nur, wenn du das Level an einem anderen Tag neu beginnst.
reveal = Gelöst zeigen
keep-mixed = Gemischt lassen
test-play = Testspiel
test-play-help = Das Level spielen und zurückkommen
cut-rectangle = Mit einem Rechteck starten
cut-rectangle-help = Neu mit einem Rechteck beginnen, um es zu einem passgenauen Level zu zerschneiden
open-level = Level öffnen
open-level-help = Neu mit einer leeren Kiste oder einem anderen Level beginnen
empty-box = Zieh hier einen Block auf.
empty-box-pad = Füge mit { $button } einen Block hinzu.
undo-brings-back = „Rückgängig“ holt „{ $title }“ zurück.
too-many-blocks = Ein Level fasst höchstens { $count } Blöcke.
no-such-block = Diesen Block gibt es im Level nicht.
no-size = Ein Block braucht eine Breite und eine Höhe.
no-such-grid = Dieses Raster gibt es nicht.

## The editor's prompts

editor-empty = Zeichne eigene Blöcke, zerschneide ein Rechteck oder öffne ein Level, um es zu ändern.
editor-size = Der Block ist { $width } breit und { $height } hoch. Lass los, um ihn zu behalten.
editor-cut-misses = Diese Linie schneidet noch keinen Block.
editor-cut-release = Lass los, um zu schneiden.
editor-cut-too-small = Der Block ist für dieses Raster zu klein zum Schneiden. Nimm einen anderen oder verfeinere es.
editor-cut = Zieh quer über einen Block, um ihn zu zerschneiden. Hast du genug Teile, starte ein Testspiel.
editor-cut-keys = { $device ->
    [pad] Bewege die gepunktete Linie mit dem Steuerkreuz und schneide mit { $enter }.
   *[keys] Zieh quer über einen Block. Oder bewege den Schnitt mit den Pfeiltasten und drücke { $enter }.
    }
editor-selected = Zieh den Block zum Verschieben, einen Griff für die Größe oder ab einer Ecke den nächsten auf.
editor-selected-pad = Das Steuerkreuz bewegt den Block. Halte { $resize } für die Größe oder { $select } für einen anderen Block.
editor-select-pad = Wähle mit dem Steuerkreuz einen Block aus.
editor-select = Klicke einen Block an. Für weitere zieh über sie oder klicke mit Umschalt.
editor-select-keys = { $device ->
    [pad] Geh mit dem Steuerkreuz zu einem Block und wähle ihn mit { $enter } aus.
   *[keys] Klicke Blöcke an oder zieh über mehrere. Oder wähle sie mit den Pfeiltasten und { $enter }.
    }
editor-group = Zieh diese Blöcke, um sie zusammen zu bewegen. Bilden sie ein Rechteck, kannst du sie vereinen.
editor-dragging-view = Ziehen verschiebt die Ansicht. Wähle erneut „Schwenken“, um Blöcke zu ändern.
editor-draw = Zieh an einer leeren Stelle einen Block auf oder klicke einen an. Starte dann ein Testspiel.

## The editor's help

keys-tools = Werkzeuge
keys-block = Die ausgewählten Blöcke
keys-keyboard = Nur mit der Tastatur
keys-level = Das Level
keys-move = Den ausgewählten Block oder die Schnittlinie bewegen
keys-resize = Seine Größe ändern
keys-select = Den nächsten Block in dieser Richtung auswählen
keys-select-next = Alle Blöcke der Reihe nach durchgehen
keys-cut = An der gepunkteten Linie schneiden
keys-toggle = Mit dem Werkzeug „Auswahl“ den Block aus- oder abwählen
pad-next-block = Nächster Block
editor-help =
    Zieh an einer leeren Stelle einen Block auf. Klicke auf einen Block, um ihn auszuwählen, zieh ihn, um ihn zu
    verschieben, und zieh an einem Griff, um die Größe zu ändern. Von einer Ecke aus ziehst du seinen Nachbarn auf.
    Ein Block zeigt Breite und Höhe, ein Quadrat nur
    seine Seitenlänge. Ohne Raster rastet eine Kante an benachbarten Kanten ein. Mit Umschalt und Klick wählst du
    mehrere Blöcke aus, mit dem Mausrad zoomst du.

    Für ein passgenaues Level beginne mit einem Rechteck, so breit wie die Kiste, und zerschneide es: Zieh quer über
    einen Block oder klicke, um an der gepunkteten Linie zu schneiden.

    Wer das Level spielt, beginnt mit den Blöcken im Regal und sieht nicht, wie du sie gestapelt hast. Überlappen sich
    deine Blöcke nicht, ist Par höchstens so hoch wie dein Stapel.

    Der Entwurf wird laufend gespeichert. Um eine Leveldatei zu bearbeiten, zieh sie ins Fenster.

## Opening a level in the editor

opener-title = Was willst du bearbeiten?
opener-fresh = Neues Level beginnen
opener-empty-box = Eine leere Kiste
opener-rectangle = Rechteck zum Zerschneiden
opener-other-draft = Der andere Entwurf
opener-copy = Oder ein Level öffnen
drafts = Entwürfe
my-levels = Meine Level
opener-none = Du hast noch kein Level gespeichert.
opener-save = Aktuelles Level speichern
opener-draw = Zeichne dein erstes Level
opener-prompt = Wähle ein Level als Vorlage oder zieh eine Leveldatei ins Fenster.
opener-help =
    Jedes deiner gespeicherten Level hat einen eigenen Entwurf und ändert sich erst, wenn du „Ersetzen“ wählst. Alle
    anderen Level öffnen sich als Kopie. Sie tritt an die Stelle des neuen Levels, an dem du gerade gezeichnet hast.
    „Rückgängig“ holt es zurück.

## A colour file with a fault

colours-warning = Deine Farbdatei hat einen Fehler. { $reason }

## The names of the palettes

palette-carnival = Karneval
palette-harbor = Hafen
palette-sunset = Abendrot
palette-meadow = Wiese
palette-sorbet = Sorbet
palette-terracotta = Terrakotta
palette-jewel = Juwel
palette-glacier = Gletscher
palette-bauhaus = Bauhaus

## What only a screen reader says. The letters of keys are the same in every language.

said-tabs = Wie das Level entsteht
said-heap = { $count ->
    [one] Ein Block
   *[other] { $count } Blöcke durcheinander
    }, Fläche { $percent } % der Kiste.
said-contents = { $count ->
    [one] Ein Block
   *[other] { $count } Blöcke
    }. Höhe: { $top }.
said-empty = Die Kiste ist leer.
said-bound = Die gestrichelte Linie zeigt die niedrigste mögliche Höhe: { $height }.
said-block = Block { $number } von { $count }: { $size }, { $place }.
said-place = { $left } von links, { $bottom } vom Boden
said-overlaps = Überlappt { $count ->
    [one] einen Block
   *[other] { $count } Blöcke
    }.
said-cut-upright = Senkrechter Schnitt: { $left } links, { $right } rechts.
said-cut-level = Waagerechter Schnitt: { $below } unten, { $above } oben.
said-selected = Ausgewählt.
said-not-selected = Nicht ausgewählt.
said-selected-count = { $count ->
    [0] Die Auswahl ist leer.
    [one] Ein Block in der Auswahl.
   *[other] { $count } Blöcke in der Auswahl.
    }
said-tool = Werkzeug: { $name }.
said-grid = Raster: { $reading }.
said-colour = Farbe { $colour }.

## Said after an edit, before the block that it leaves selected

said-added = Hinzugefügt.
said-cut = Zerschnitten.
said-turned = Gedreht.
said-deleted = Gelöscht.
said-merged = Vereint.
said-fitted = Am Raster ausgerichtet.
said-packed = Gestapelt.
said-undone = Rückgängig gemacht.
said-redone = Wiederholt.
said-unchanged = Keine Änderung.

## Said in place of the editor's prompts. $next and $enter are the names of keys.

said-keys-empty = A fügt einen Block hinzu, R beginnt mit einem Rechteck zum Zerschneiden, O öffnet ein Level.
said-keys-draw = In der Kiste bewegen die Pfeiltasten einen Block, mit Umschalt ändern sie seine Größe. { $next } geht zum nächsten Block, A fügt einen hinzu.
said-keys-select = In der Kiste gehen die Pfeiltasten zu einem Block, { $enter } wählt ihn aus. M vereint die ausgewählten Blöcke.
said-keys-cut = In der Kiste bewegen die Pfeiltasten den Schnitt, { $enter } schneidet. { $next } geht zum nächsten Block.
