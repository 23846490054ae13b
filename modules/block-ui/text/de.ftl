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

## The built-in sets and levels

built-in-scatter = Zufallsmix
built-in-scatter-note = Blöcke in zufälligen Größen. Staple sie möglichst niedrig.
built-in-first-steps = Erste Schritte
built-in-tidy-up = Aufräumen
built-in-window-box = Balkonkasten
built-in-low-tide = Ebbe
built-in-moving-day = Umzugstag
built-in-ice-house = Eiskeller
built-in-market-stall = Marktstand
built-in-rooftops = Dächer
built-in-print-shop = Druckerei
built-in-treasure-chest = Schatztruhe
built-in-dry-stone-wall = Steinmauer
built-in-full-cargo = Volle Ladung

built-in-perfect-fit = Passgenau
built-in-perfect-fit-note = Ein zerschnittenes Rechteck. Lass keine Lücke.
built-in-four-tiles = Vier Fliesen
built-in-paving-stones = Pflastersteine
built-in-bento = Bento
built-in-windmill = Windmühle
built-in-courtyard = Innenhof
built-in-pack-ice = Packeis
built-in-composition = Komposition
built-in-allotments = Kleingärten
built-in-afterglow = Abendrot
built-in-rock-pools = Felstümpel
built-in-clockwork = Uhrwerk
built-in-stained-glass = Buntglas

built-in-classics = Klassiker
built-in-classics-note = Berühmte Zerlegungen, die alle genau aufgehen.
built-in-fibonacci = Fibonacci
built-in-fibonacci-note = Quadrate mit den Zahlen aus Fibonaccis Liber Abaci (1202) füllen 21 × 13.
built-in-one-to-ten = Eins bis zehn
built-in-one-to-ten-note = Fünf Rechtecke, in denen jede Seitenlänge von 1 bis 10 einmal vorkommt, ergeben ein Quadrat.
built-in-mondrian = Mondrian
built-in-mondrian-note = Das Mondrian-Rätsel auf 8 × 8: keine zwei gleich, die Flächen so ähnlich wie möglich.
built-in-little-quilt = Kleiner Quilt
built-in-little-quilt-note = Dudeneys Quilt-Problem auf 7 × 7, für das man mindestens neun Quadrate braucht.
built-in-blanches-dissection = Blanches Zerlegung
built-in-blanches-dissection-note = Ein Quadrat aus sieben verschiedenen Rechtecken gleicher Fläche, von Blanche Descartes.
built-in-moros-33-32 = Morońs 33 × 32
built-in-moros-33-32-note = Zbigniew Moroń, 1925: ein Rechteck aus neun Quadraten, alle verschieden.
built-in-the-other-nine = Die anderen neun
built-in-the-other-nine-note = 69 × 61, das einzige andere aus neun, wie Brooks, Smith, Stone und Tutte herausfanden.
built-in-moros-65-47 = Morońs 65 × 47
built-in-moros-65-47-note = Zbigniew Moroń, 1925: sein zweites perfektes Rechteck, aus zehn Quadraten.
built-in-stones-near-miss = Stones Fast-Quadrat
built-in-stones-near-miss-note = Arthur Stones 177 × 176: elf verschiedene Quadrate, und zum Quadrat fehlt nur eine Einheit.
built-in-mrs-perkinss-quilt = Mrs. Perkins’ Quilt
built-in-mrs-perkinss-quilt-note = 13 × 13 aus elf Quadraten, gestellt von Sam Loyd (1907) und Henry Dudeney (1917).
built-in-brookss-jigsaw = Brooks’ Puzzle
built-in-brookss-jigsaw-note = 112 × 75 von R. L. Brooks. Seine Mutter fand einen zweiten Weg, es zusammenzusetzen.
built-in-duijvestijns-square = Duijvestijns Quadrat
built-in-duijvestijns-square-note = A. J. W. Duijvestijn, 1978: 112 × 112 aus 21 verschiedenen Quadraten. Mit weniger geht es nicht.

built-in-fixed-blocks = Feste Blöcke
built-in-fixed-blocks-note = Pfeiler, Simse und Wände, die bleiben, wo sie sind.
built-in-the-pillar = Der Pfeiler
built-in-the-pillar-note = Der Pfeiler bleibt, wo er ist. Bau um ihn herum.
built-in-the-wall = Die Wand
built-in-the-wall-note = Ein fester Block zählt nie zur Höhe.
built-in-the-ledge = Der Sims
built-in-the-ledge-note = Auch eine Lücke unter einem Sims ist Leerraum.
built-in-the-cellar = Der Keller
built-in-the-cellar-note = Er hat keine Tür, aber du kannst einen Block durch die Wand tragen.
built-in-the-island = Die Insel
built-in-the-island-note = Sie liegt jeder geraden Linie im Weg.
built-in-the-steps = Die Treppe
built-in-the-steps-note = Über jeder Stufe ist anders viel Platz.
built-in-the-well = Der Brunnen
built-in-the-well-note = Ein Block passt genau hinein.
built-in-the-pothole = Das Schlagloch
built-in-the-pothole-note = Nicht jedes Level ist passgenau.
built-in-the-beam = Der Balken
built-in-the-beam-note = Über, unter und neben ihm ist Platz.
built-in-the-bottle = Die Flasche
built-in-the-bottle-note = Fülle sie bis zur Höhe des Stapels, samt Hals.
built-in-three-rooms = Drei Zimmer
built-in-three-rooms-note = Überlege, was wohin kommt, bevor du etwas hineinstellst.
built-in-the-pegs = Die Pflöcke
built-in-the-pegs-note = Sie sind klein, aber jeder schließt viele Plätze aus.

built-in-unturnable = Nicht drehbar
built-in-unturnable-note = Manche Blöcke müssen so herum bleiben, wie sie sind.
built-in-this-way-up = Hier oben
built-in-this-way-up-note = Ein Block lässt sich nicht drehen, die anderen schon.
built-in-twins = Zwillinge
built-in-twins-note = Zwei Blöcke sind gleich groß, aber nur einer lässt sich drehen.
built-in-room-to-spare = Platz übrig
built-in-room-to-spare-note = Ließen sich alle drehen, wäre es passgenau.
built-in-roundabout = Kreisverkehr
built-in-roundabout-note = Die drei, die sich nicht drehen lassen, weisen den Weg.
built-in-false-friends = Falsche Freunde
built-in-false-friends-note = Sieben und drei macht zehn.
built-in-tall-order = Hohe Kunst
built-in-tall-order-note = Fünf und drei macht acht.
built-in-lamp-post = Laterne
built-in-lamp-post-note = Finde den Platz des größten Blocks, der sich nicht drehen lässt.
built-in-odd-one-out = Außenseiter
built-in-odd-one-out-note = Nur der längste Block lässt sich drehen.
built-in-the-letterbox = Der Briefkasten
built-in-the-letterbox-note = Der Block, der den Schlitz füllen würde, steht falsch herum.
built-in-neighbours = Nachbarn
built-in-neighbours-note = Vier Blöcke lassen sich nicht drehen, und jeder hat zwei Zimmer zur Wahl.
built-in-the-chimney = Der Kamin
built-in-the-chimney-note = Mehr als ein Block ist so breit wie der Kamin.
built-in-removal-van = Möbelwagen
built-in-removal-van-note = Achte auf die Räder, und kipp das Sofa nicht.

## Lengths

cells = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
    }
size-words = { $width } breit, { $height } hoch

## A level file or a colour file that cannot be read

file-line = { $file }, Zeile { $line }: { $reason }
file-whole = { $file }: { $reason }
file-too-large = Die Datei ist zu groß.
file-long-line = Die Zeile ist zu lang.
file-no-blocks = Die Datei enthält keine Blöcke.
file-no-colours = Die Datei enthält keine Farben.
file-too-many-blocks = Eine Datei darf höchstens { $most } Blöcke enthalten.
file-too-many-colours = Eine Datei darf höchstens { $most } Farben enthalten.
file-wrong-columns = { $expected } Diese Zeile hat { $found ->
    [one] einen Wert
   *[other] { $found } Werte
    }.
file-not-data = { $expected } In der Datei steht „{ $found }“.
file-expected-block = Ein Block braucht 7 Zahlen: x, y, Breite, Höhe, Rot, Grün und Blau.
file-expected-named-colour = Eine Farbe braucht einen Namen und 3 Zahlen: Rot, Grün und Blau.
file-expected-colour = Hier sollte eine Farbe stehen, etwa #ff7f50.
file-expected-colour-names = Die Spalten müssen Rot, Grün und Blau sein, in dieser Reihenfolge.
file-expected-header = Die Kopfzeile muss über allen Werten stehen.
file-expected-row = Hier sollte eine Zeile der Tabelle stehen.
file-unlike-header = Die Kopfzeile hat { $columns } Spalten, diese Zeile aber { $found }.
file-missing-column = In der Kopfzeile fehlt die Spalte „{ $name }“.
file-repeated-column = Zwei Spalten könnten „{ $name }“ sein. Benenne eine um.
file-mixed-units = Die Spalten „{ $first }“ und „{ $second }“ haben verschiedene Einheiten.
file-percentages = Die Spalten enthalten Prozentwerte, die nicht gelesen werden.
file-open-quote = Ein Anführungszeichen wird nicht geschlossen.
file-total-row = Diese Zeile ist die Summe der anderen. Lösche sie.
file-empty-cell = Ein Wert fehlt.
file-wrong-count = Als Anzahl ist { $promised } angegeben, die Datei enthält aber { $found }.
file-colour-model = Das sind { $model }-Farben. Speichere die Palette als RGB oder Hex.
file-level-for-colours = Das ist ein Level und keine Farbdatei.
file-two-layouts = Die Farben lassen sich auf zwei Arten lesen. Schreibe jede wie #ff7f50.
file-unclear = Es ist unklar, was die Werte bedeuten.
value-not-a-number = „{ $value }“ ist keine Zahl.
value-grouped = „{ $value }“ enthält Tausendertrennzeichen. Entferne sie.
value-too-large = „{ $value }“ ist zu groß.
value-not-positive = „{ $value }“ ist nicht größer als null.
value-not-whole = „{ $value }“ ist keine ganze Zahl.
value-not-a-component = „{ $value }“ ist keine ganze Zahl von 0 bis 255.
value-not-a-kind = „{ $value }“ ist weder free noch fixed noch unturnable.
value-unclear-mark = In „{ $value }“ könnte das Zeichen Tausender oder Dezimalstellen abtrennen. Entferne es oder ergänze eine Dezimalstelle.

## A file that was read with a warning

file-more-than-count = Als Anzahl ist { $promised } angegeben, die Datei enthält aber { $found }. Alle wurden gelesen.
file-taken-as-title = Zeile { $line }, „{ $text }“, wurde als Titel gelesen.
file-taken-as-width = Zeile { $line } wurde als Breite gelesen, nicht als Anzahl.
