## The launcher and Records

title = BlockGame
blurb = Verschiebe und drehe die Blöcke und staple sie so niedrig wie möglich.
play = Spielen
choose-a-level = Level wählen
unfinished = { $title }, angefangen
todays-level = Tageslevel
todays-level-won = Tageslevel ✓
other-levels = Andere Level
records-height = Deine beste Höhe
records-stars = Sterne
records-no-height = Unvollständig
records-ladder = Du hast Sprosse { $number } der Leiter erreicht.
records-streak = Beim Tageslevel hast du eine Serie von { $count ->
    [one] 1 Tag
   *[other] { $count } Tagen
    }. Dein Rekord: { $longest ->
    [one] 1 Tag
   *[other] { $longest } Tage
    }.
records-old-streak = Deine längste Serie beim Tageslevel: { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
    }.
percent = { $number } %
rating-par-medal = { $stars } und eine Medaille
rating-both-medals = { $stars } und beide Medaillen
rating-crown = { $stars }, eine Medaille und die Krone
rating-crown-unaided = { $stars }, beide Medaillen und die Krone
grip-setting = Blöcke springen beim Greifen nicht zum Zeiger
grip-setting-help =
    In BlockGame springt ein Block, den du nimmst, mit seiner Mitte unter den Zeiger. Schalte dies ein, um ihn an der
    angeklickten Stelle zu halten.

## Levels and heights

block-count = { $count ->
    [one] 1 Block
   *[other] { $count } Blöcke
    }
scatter = Zufallsmix
perfect-fit = Passgenau
level-of-the-day = Tageslevel
day-title = Tageslevel, { $date }
rung = Sprosse { $number }
rung-title = Sprosse { $number } der Leiter
place-in-set = { $set }, Level { $number } von { $count }
level-code = Code { $code }
stars-to-climb = { $count ->
    [one] Ein Stern schaltet die nächste Sprosse frei.
   *[other] { $count } Sterne schalten die nächste Sprosse frei.
    }
test-play = Testspiel
not-a-level = Das ist kein Level.

## The rules

rules-heading = Staple die Blöcke so niedrig wie möglich
rules-blocks =
    Lege alle Blöcke so in die Kiste, dass sich keine überlappen. Als Höhe zählt die Oberkante des obersten Blocks. Der
    Block in deiner Hand ist ausgefüllt, wo er passt, und nur ein Umriss, wo er nicht passt.
rules-kinds =
    Ein Block mit Schrauben sitzt fest und zählt nicht zur Höhe. Ein Block mit Pfeilen lässt sich verschieben, aber
    nicht drehen.
rules-stars =
    Par ist die niedrigste Höhe, die der Computer gefunden hat. Je näher du Par kommst, desto mehr Sterne gibt es. Wo
    die Blöcke nur knapp passen, bekommst du die ersten Sterne schon, wenn die meisten in der Kiste sind.
rules-medals =
    Erreichst du Par, gibt es eine Medaille, unterbietest du es, die Krone. Eine zweite Medaille gibt es für Par ohne
    Hilfe. Nach einem Tipp oder einem Blick auf die Lösung bekommst du sie nur, wenn du an einem anderen Tag neu
    anfängst. Für einen Stapel, der dir gezeigt wurde, gibt es nichts.

## Choosing a level

my-levels = Meine Level
calendar = Kalender
ladder = Leiter
tab-help = Eine Sammlung, deine Level, den Kalender oder die Leiter zeigen
chooser-prompt = Wähle ein Level.
chooser-help =
    Ein Stern im Tageslevel verlängert deine Serie um diesen Tag. Im Kalender findest du die Level aller früheren Tage.
    Auf der Leiter schaltet jedes geschaffte Level ein schwereres frei.
tile-blocks = { $title }: { $count ->
    [one] 1 Block
   *[other] { $count } Blöcke
    }.
tile-best = Deine beste Höhe: { $height }.
tile-friend = Dein Freund hat { $height } geschafft.
today-help = Das Tageslevel spielen
streak = { $count ->
    [one] Serie: 1 Tag
   *[other] Serie: { $count } Tage
    }
today = Heute
day-won = { $day } ✓
calendar-caption = { $month }. Ein Häkchen heißt: am selben Tag geschafft.
calendar-prompt = Wähle einen Tag, um sein Level zu spielen. Frühere Tage findest du weiter oben.
ladder-caption = Du bist auf Sprosse { $number }. Hol dort { $count ->
    [one] einen Stern
   *[other] { $count } Sterne
    }, um die nächste freizuschalten.
ladder-prompt = Wähle eine Sprosse. Jede ist etwas schwerer als die vorige, und die Leiter endet nie.
rung-locked = Gesperrt

## Codes

code-label = Spiele, was Freunde schicken
code-placeholder = Code eingeben
code-play-help = Den eingegebenen Code spielen
paste = Einfügen
paste-help = Codes oder eine Sammlung aus der Zwischenablage öffnen
level-added = „{ $title }“ steht jetzt unter „Meine Level“.
level-not-added = Das Level ließ sich nicht zu „Meine Level“ hinzufügen: { $reason }
code-damaged = Code Nummer { $number } in der Nachricht ließ sich nicht lesen. { $reason }
codes-damaged = Die Codes { $numbers } in der Nachricht ließen sich nicht lesen. Zum ersten davon: { $reason }
list-of-two = { $first } und { $second }
list-of-three = { $first }, { $second } und { $third }
list-of-more = { $first }, { $second } und { $count } weitere
pasted-title = { $title } und { $count ->
    [one] 1 weiteres
   *[other] { $count } weitere
    }

## Sets

sets = Sammlungen
sets-help =
    Eine eigene Sammlung legst du unter „Meine Level“ mit „Neue Sammlung“ an. Um die eines Freundes zu spielen, zieh
    ihre Datei ins Fenster oder füge ihren Code oder den Text der Datei ein. Eine neuere Fassung ersetzt die ältere,
    und in allen unveränderten Leveln behältst du deine Sterne.
set-by = { $title }, von { $author }
set-stars = { $count } von { $most ->
    [one] 1 Stern
   *[other] { $most } Sternen
    }
set-empty = Diese Sammlung hat noch keine Level.
set-empty-prompt = Wähle „Bearbeiten“, um Level hinzuzufügen.
new-set = Neue Sammlung
edit-set = Bearbeiten
share-set = Sammlung teilen
remove-set = Sammlung entfernen
copy-set-to-edit = Kopie zum Bearbeiten anlegen
set-copy-title = Kopie von { $title }
set-removed = „{ $title }“ entfernt. „Rückgängig“ holt die Sammlung zurück.
set-restored = Die Sammlung „{ $title }“ ist wieder da.
set-update-undone = Aktualisierung zurückgenommen. Du hast wieder die frühere Fassung von „{ $title }“.
set-adding-undone = „{ $title }“ gehört nicht mehr zu deinen Sammlungen.
set-added = „{ $title }“ gehört jetzt zu deinen Sammlungen und hat { $count } Level.
sets-added = Aus dieser Nachricht hast du jetzt { $count } Level in { $sets } Sammlungen.
set-unchanged = Diese Fassung von „{ $title }“ hast du schon.
set-older = Du hast schon eine neuere Fassung von „{ $title }“. Diese wurde daher nicht übernommen.
set-not-added = Die Sammlung ließ sich nicht hinzufügen. { $reason }
set-file-failed = { $file } ließ sich nicht lesen. { $reason }
set-updated = Sammlung aktualisiert.
set-levels-added = { $count ->
    [one] 1 Level ist neu.
   *[other] { $count } Level sind neu.
    }
set-level-changed = { $title } ist geändert, die Sterne dafür beginnen von vorn.
set-levels-changed = { $titles } sind geändert, die Sterne dafür beginnen von vorn.
listed-title = „{ $title }“
set-levels-removed = { $count ->
    [one] 1 Level entfällt.
   *[other] { $count } Level entfallen.
    }
set-reordered = Die Reihenfolge ist neu.

## Making a set

set-editor-title = Eigene Sammlung
set-title = Titel
untitled-set = Unbenannt
set-author = Autor
set-author-placeholder = Dein Name
set-note = Notiz
set-note-placeholder = Ein Wort an die Spieler
level-note = Notiz zu Level { $number }
level-note-help = Eine Notiz zum gewählten Level schreiben
add-levels = Level wählen
done = Fertig
done-help = Zurück zu den Leveln der Sammlung
numbered-level = Level { $number }: { $title }
move-up = Das gewählte Level nach oben schieben
move-down = Das gewählte Level nach unten schieben
edit-level = Ändern
edit-level-help = Das gewählte Level in CreateBlocks ändern
remove-level = Entfernen
remove-level-help = Das gewählte Level aus der Sammlung nehmen
level-removed = „{ $title }“ ist nicht mehr in der Sammlung. „Rückgängig“ holt es zurück.
levels-added = { $count ->
    [0] Kein Level hinzugefügt. Eine Sammlung enthält jedes Level nur einmal.
    [one] 1 Level hinzugefügt.
   *[other] { $count } Level hinzugefügt.
    }
set-editor-empty-prompt = Gib der Sammlung einen Titel und wähle ein paar deiner Level dafür.
set-editor-prompt = { $device ->
    [pad] Wähle ein Level und öffne die Befehle, um es zu verschieben, zu ändern oder zu entfernen.
   *[keys] Ordne die Level durch Ziehen oder mit Strg und Pfeil auf oder ab. Alles wird gespeichert.
    }
set-editor-help =
    Eine Sammlung enthält eine eigene Kopie jedes Levels, das du aus „Meine Level“ hinzufügst. Um sie zu überarbeiten,
    wähle das Level in der Sammlung und dann „Ändern“. Jede Änderung wird automatisch gespeichert.
picker-prompt = Wähle die Level in der Reihenfolge, in der sie gespielt werden sollen.
picker-empty = „Meine Level“ ist leer.
picker-empty-prompt = Erstelle und speichere ein Level. Komm dann zurück, um es hinzuzufügen.
pick-all = Alle, älteste zuerst
picked-as = ✓ Level { $number }
in-the-set = Schon dabei
add-count = { $count ->
    [0] Hinzufügen
   *[other] { $count } hinzufügen
    }

## My levels

own-caption = Deine eigenen Level, die neuesten zuerst
own-empty = Hier erscheinen Level, die du erstellst, beim Spielen speicherst oder von Freunden bekommst.
make-level = Level erstellen
own-empty-prompt = Erstelle ein Level oder spiele eines, das dir ein Freund geschickt hat.
own-list-prompt = Wähle ein Level. Über ••• kannst du es umbenennen, ändern, teilen oder löschen.
more-for-level = Mehr zu „{ $title }“
more-help = Das gewählte Level umbenennen, ändern, teilen oder duplizieren
delete-help = Das gewählte Level löschen
undo-change-help = Die letzte Änderung an der offenen Sammlung oder an „Meine Level“ zurücknehmen
show-folder = Ordner zeigen
folder-is = Deine Level liegen in { $path }
own-title = Eines meiner Level
name = Name
rename = Umbenennen
edit = In CreateBlocks ändern
duplicate = Duplizieren
delete = Löschen
own-prompt = { $device ->
    [pad] Wähle den Namen, um ihn zu ändern. Löschen lässt sich rückgängig machen.
   *[keys] Überschreibe den Namen, um ihn zu ändern. Löschen lässt sich rückgängig machen.
    }
own-rename-prompt = Drücke { $key }, um das Level umzubenennen.
own-help =
    Jedes Level ist eine Datei mit dem Namen des Levels. Spielstand und Sterne bleiben beim Umbenennen erhalten und
    gelten auch für ein Duplikat, bis es bearbeitet wird. Ein gelöschtes Level wandert in den Ordner „Deleted“ neben
    den anderen.
renamed = Es heißt jetzt „{ $title }“.
duplicated = Die Kopie heißt „{ $title }“.
deleted = „{ $title }“ gelöscht. „Rückgängig“ holt es zurück.
restored = „{ $title }“ ist wieder da.
copy-undone = Die Kopie „{ $title }“ ist gelöscht.
file-failed = Das hat nicht geklappt: { $reason }

## Playing: the box and the level's card

box = Die Kiste und ihre Blöcke
height = Höhe: { $height }
height-help = Die Höhe ist die Oberkante deines obersten Blocks. Je niedriger, desto besser.
overlapping = { $count } überlappend
overlaps-here = Überlappt hier
no-overlaps = ✓ Nichts überlappt
shelf = { $count ->
    [0] Regal
   *[other] { $count } im Regal
    }
shelf-empty = Lege hier Blöcke für später ab
box-cells = Die Kiste ist { $count ->
    [one] 1 Feld
   *[other] { $count } Felder
    } breit. Die Blöcke zeigen ihre Maße in Feldern.
box-plain = Der Boden der Kiste liegt auf Höhe 0, ihr oberer Rand auf 1.
gap = Lücke: { $size }
line-star = ★ { $number ->
    [1] Erster Stern
    [2] Zweiter Stern
   *[3] Dritter Stern
    }
line-friend = Dein Freund: { $height }
stars-help =
    Dein bestes Ergebnis in diesem Level: bis zu drei Sterne, dann Medaillen, wenn du mit dem Computer gleichziehst, und
    eine Krone, wenn du ihn schlägst.
result-stars = { $count ->
    [1] Du hast einen Stern!
    [2] Du hast zwei Sterne!
   *[3] Du hast drei Sterne!
    }
result-par = So gut wie der Computer!
result-beat-par = Besser als der Computer!
result-perfect = Passt genau!
goal-coming = Der Computer berechnet die Ziele für die Sterne.
goal-height = Für den { $number ->
    [1] ersten
    [2] zweiten
   *[3] dritten
    } Stern: Staple alle Blöcke höchstens bis zur goldenen Linie ({ $goal }).
goal-all = Für den { $number ->
    [1] ersten
    [2] zweiten
   *[3] dritten
    } Stern: Bring alle Blöcke in der Kiste unter.
goal-share = Für den { $number ->
    [1] ersten
    [2] zweiten
   *[3] dritten
    } Stern: Bring { $goal } der Blockfläche in der Kiste unter. { $now ->
    [none] {""}
   *[some] Bisher hast du { $now }.
    }
goal-par = Für eine Medaille: Erreiche Par, die beste Höhe des Computers ({ $goal }).
goal-unaided = Du hast eine Medaille. Für die zweite schaffe es an einem anderen Tag ohne Hilfe.
goal-crown = Du hast beide Medaillen. Für die Krone musst du { $goal } unterbieten.
goal-crown-won = Du hast beide Medaillen und die Krone.
goal-lowest = Du hast beide Medaillen: eine für den niedrigsten möglichen Stapel und eine, weil es ohne Tipp ging.
goal-none = Du hast alle drei Sterne. Mehr Blöcke hat auch der Computer nicht untergebracht.
best = Dein Rekord
best-help = Dein niedrigster voller Stapel
par = Par
par-help = Bester Stapel des Computers
bound = Grenze
bound-help = Niedriger geht es nicht
waste = Leerraum
waste-help = Lücken in deinem Stapel

## Playing: buttons and menus

level-heading = Das Level
improving-heading = Den Stapel verbessern
looking-heading = Genauer hinsehen
left-wall-help = Den Block in der Hand an die linke Wand bewegen
right-wall-help = Ihn an die rechte Wand bewegen
cell-step-help = Ihn ein Feld weiter bewegen
pointer-heading = Mit Maus oder Finger
pointer-help =
    Zieh einen Block an seinen Platz oder klicke erst im Regal auf ihn und dann auf den Platz. Er rastet an Nachbarn
    und Wänden ein, außer du hältst die Umschalttaste. Um mehrere Blöcke zu bewegen, zieh von einer leeren Stelle aus
    einen Rahmen um sie. Das Menü eines Blocks öffnest du per Rechtsklick, oder du wählst „Blockmenü“ und dann den Block.
looking-help =
    Zeige auf eine Lücke, um sie zu messen. Zoomen kannst du über „Mehr“ oder mit dem Mausrad. Die Ansicht verschiebst
    du dann mit der rechten Maustaste, oder du wählst „Schwenken“ und ziehst mit einer beliebigen Taste.
turn = Drehen
turn-help = Den Block in der Hand drehen, sonst einen in der Kiste
put-back = Zurücklegen
block-menu = Blockmenü
block-menu-help = Wähle dies und dann einen Block, um ihn zu tauschen, fallen zu lassen oder zu schieben.
hint = Tipp
hint-where = Wohin?
hint-make-way = Freiräumen
hint-help = Den nächsten Block zeigen, dann seinen Platz, dann den Platz freiräumen
undo = Rückgängig
redo = Wiederholen
share = Teilen
clear = Kiste leeren
clear-help = Alle Blöcke ins Regal legen
next-level = Nächstes Level
skip-level = Level überspringen
other-game = Anderer Stand
other-game-help = Du hast dieses Level in zwei Fenstern zugleich gespielt. Hier wechselst du zwischen den Spielständen.
settle = Alle Blöcke fallen lassen
back-to-best = Zurück zum besten Stapel
restart = Level neu starten
show-par = Lösung zeigen
show-challenge = Stapel des Freundes zeigen
details = Mehr Zahlen zeigen
save = Als Level oder Bild speichern
zoom-in = Zoom +
zoom-out = Zoom −
whole-box = Ganze Kiste
drag-view = Schwenken
pan-help = Die Ansicht verschieben
turn-in-place = Am Platz drehen
drop = Senkrecht fallen lassen
shelve = Ins Regal legen
swap = Mit anderem Block tauschen
swap-these = Beide tauschen
push-left = Samt Nachbarn nach links schieben
push-right = Samt Nachbarn nach rechts schieben
select = Zur Gruppe hinzufügen
deselect = Aus der Gruppe nehmen
select-help = Einen Block auswählen, um mehrere zusammen zu bewegen
select-all = Alle Blöcke in der Kiste auswählen
select-none = Auswahl aufheben
aid-heading = Auf eine Medaille verzichten?
aid-question =
    Eine Medaille bekommt, wer ohne Tipp so niedrig stapelt wie der Computer. Nach einem Tipp oder einem Blick auf die
    Lösung gibt es sie nur, wenn du das Level an einem anderen Tag neu anfängst. Alle Sterne kannst du trotzdem holen.
aid-hint = Tipp zeigen
aid-show = Zeigen

## Playing: what to do next

step-lift = { $device ->
    [pointer] Schritt 1 von 4: Zieh einen Block aus dem Regal in die Kiste.
   *[other] Schritt 1 von 4: Wähle einen Block im Regal und nimm ihn mit { $key }.
    }
step-put = { $device ->
    [pointer] Schritt 1 von 4: Lege den Block auf dem Boden der Kiste ab.
   *[other] Schritt 1 von 4: Bewege den Block zum Boden der Kiste und drücke { $key }.
    }
step-turn = Schritt 2 von 4: Lege mit „Drehen“ einen Block auf die Seite.
step-undo = Schritt 3 von 4: Nimm mit „Rückgängig“ deinen letzten Zug zurück.
step-pack = Schritt 4 von 4: Staple alle Blöcke unter der goldenen Linie, dann gibt es einen Stern.
new-fixed = Ein Block mit Schrauben sitzt fest. Staple die anderen um ihn herum.
new-unturnable = Ein Block mit Pfeilen lässt sich verschieben, aber nicht drehen.
new-both-kinds = Ein Block mit Schrauben sitzt fest, und einer mit Pfeilen lässt sich nicht drehen.
next-shelf = Zieh die Blöcke aus dem Regal in die Kiste.
next-heap = Zieh die Blöcke auseinander und staple sie niedrig. Oder leere die Kiste und starte vom Regal.
next-choose = { $device ->
    [pad] Wähle mit dem Steuerkreuz einen Block und nimm ihn mit { $key }.
   *[other] Wähle mit den Pfeiltasten einen Block und nimm ihn mit { $key }.
    }
next-holding = { $device ->
    [pointer] Lege den Block ab, wo er passt. { $turn } dreht ihn, { $drop } lässt ihn senkrecht fallen.
    [pad] Bewege den Block mit dem Stick. { $turn } dreht ihn, { $drop } lässt ihn fallen, { $put } legt ihn ab.
   *[keys] Die Pfeile bewegen den Block. { $turn } dreht ihn, { $drop } lässt ihn fallen, { $put } legt ihn ab.
    }
next-holding-unturnable = { $device ->
    [pointer] Lege den Block ab, wo er passt. Er ist nicht drehbar. { $drop } lässt ihn senkrecht fallen.
    [pad] Bewege den Block mit dem Stick. { $drop } lässt ihn fallen, { $put } legt ihn ab.
   *[keys] Die Pfeile bewegen den Block. { $drop } lässt ihn fallen, { $put } legt ihn ab.
    }
next-zoomed = { $device ->
    [pointer] Für einen anderen Teil der Kiste wähle „Schwenken“ oder zieh mit der rechten Maustaste.
   *[other] Die Ansicht folgt dem Block, den du wählst.
    }
next-dragging-view = Ziehen verschiebt die Ansicht. Wähle erneut „Schwenken“, um wieder Blöcke zu bewegen.
next-shown = Dieser Stapel wurde dir gezeigt und bringt keine Sterne. Mach ihn rückgängig oder leere die Kiste.
next-file = Das Level war schon gestapelt. Für Sterne staple es niedriger oder leere die Kiste.
next-beat-friend = Du hast deinen Freund unterboten! Schick ihm deinen Stapel mit „Teilen“.
next-equal-friend = Du hast die Höhe deines Freundes erreicht. Geht es noch niedriger?
next-behind = Dein Stapel war schon niedriger. Spiele weiter oder hol ihn über „Mehr“ zurück.
next-go-on = Geh zum nächsten Level oder fordere mit „Teilen“ einen Freund heraus.
next-share = Fordere mit „Teilen“ einen Freund heraus oder geh zurück und wähle ein anderes Level.
next-lower = Alle Blöcke sind in der Kiste. Verschiebe und drehe sie, damit der Stapel niedriger wird.
over-shelf = Lass den Block hier im Regal oder lege ihn in die Kiste.
choose-for-menu = Klicke auf einen Block, um sein Menü zu öffnen.
choose-for-swap = { $device ->
    [pointer] Klicke auf einen anderen Block, um ihn mit dem umrandeten zu tauschen.
   *[other] Wähle einen anderen Block und drücke { $key }, um ihn mit dem umrandeten zu tauschen.
    }
selected = { $count ->
    [one] 1 Block ist ausgewählt. Wähle weitere, um sie zusammen zu bewegen, oder drücke { $key }.
   *[other] { $count } Blöcke sind ausgewählt. Nimm einen, um alle zu bewegen, oder drücke { $key }.
    }
selected-most = { $count } Blöcke sind ausgewählt, mehr geht nicht. Nimm einen, um alle zu bewegen.
hint-searching = Der Computer sucht nach einem Tipp.
hint-block = { $count ->
    [0] Der umrandete Block ist als Nächstes dran. { $key } zeigt dir, wohin.
    [one] Einer deiner Blöcke muss woandershin. Der umrandete ist zuerst dran. { $key } zeigt dir, wohin.
   *[other] { $count } deiner Blöcke müssen woandershin. Der umrandete ist zuerst dran. { $key } zeigt dir, wohin.
    }
hint-in-the-way = { $count ->
    [one] Der durchkreuzte Block ist im Weg. Mit { $key } legst du ihn ins Regal.
   *[other] Die { $count } durchkreuzten Blöcke sind im Weg. Mit { $key } legst du sie ins Regal.
    }
hint-move = Lege den umrandeten Block auf den gestrichelten Platz.
hint-turn = Drehe den umrandeten Block und lege ihn auf den gestrichelten Platz.
hint-finished = Alle Blöcke liegen gut, du brauchst keinen Tipp.
hint-no-room = Für die übrigen Blöcke ist in der Kiste kein Platz.
refused-overlap = { $device ->
    [pointer] Der Block überlappt einen anderen und bleibt in der Hand. Klicke auf eine freie Stelle.
   *[other] Der Block überlappt einen anderen und bleibt in der Hand. Bewege ihn an eine freie Stelle.
    }
refused-outside = { $device ->
    [pointer] Der Block ragt aus der Kiste und bleibt in der Hand. Klicke auf eine freie Stelle.
   *[other] Der Block ragt aus der Kiste und bleibt in der Hand. Bewege ihn an eine freie Stelle.
    }
refused-shelved = Dieser Block liegt im Regal. Nimm ihn erst in die Hand.
refused-fixed = Dieser Block sitzt fest. Staple die anderen um ihn herum.
refused-unturnable = Ein Block mit Pfeilen lässt sich nicht drehen. Er bleibt so herum.
refused-square = Dieser Block ist ein Quadrat, Drehen ändert also nichts.
refused-no-room = Dafür ist kein Platz, selbst wenn andere Blöcke ausweichen.
refused-row = Weiter lässt sich diese Reihe nicht schieben.
refused-settled = Hier kann nichts mehr fallen.
refused-overlaps = Zieh erst die überlappenden Blöcke auseinander.
refused-no-block = Nimm erst einen Block oder zeige auf einen.
overflow = Dieses Level passt nicht in die Kiste: Kein Stapel ist niedriger als { $height }.
overflow-long = Dieses Level passt nicht in die Kiste: Einer der Blöcke ist zu lang.
overflow-doubtful = Dieses Level passt vielleicht nicht in die Kiste: Der Computer kommt bestenfalls auf { $height }.

## Sharing

share-title = „{ $title }“ teilen
share-level = Das Level
copy-level = Level kopieren
share-level-note = Mit diesem Code kann dein Freund dasselbe Level spielen.
share-level-too-large = Ein Code fasst bis zu { $count } Blöcke. Schick stattdessen die Leveldatei.
share-challenge = Ein Duell
copy-challenge = Duell kopieren
share-challenge-note = Dein Freund bekommt das Level und soll deine Höhe ({ $height }) erreichen oder unterbieten.
share-challenge-missing = Staple erst alle Blöcke, um deine Höhe als Vorgabe zu senden.
share-challenge-too-large = Ein Duell fasst bis zu { $count } Blöcke.
share-result = Das Tagesergebnis
copy-result = Ergebnis kopieren
share-result-note = Diese Zeile nennt dein Ergebnis, ohne deinen Stapel zu verraten.
share-result-missing = Staple erst alle Blöcke. Dann kannst du dein Ergebnis teilen.
share-long-code = Code { $start } und noch { $count } Zeichen
share-set-code = Als Code
share-set-text = Als Text
copy-set = Kopieren
share-set-note = { $count ->
    [one] Dein Freund fügt das ein und bekommt das Level.
   *[other] Dein Freund fügt das ein und bekommt alle { $count } Level der Reihe nach.
    }
share-set-too-large = Der ganze Text der Datei, für einen Code ist er zu lang
share-set-file = Als Datei
show-file = Datei zeigen
share-set-file-note = Dein Freund zieht sie ins Flipstack-Fenster.
share-file-prompt = Verschick diese Datei: { $path }
share-set-help =
    Teile eine Sammlung nach jeder Änderung erneut. Die Fassung deines Freundes wird dann aktualisiert, und er behält
    die Sterne in allen unveränderten Leveln.
copied = ✓ Kopiert
share-prompt = Kopiere, was du verschicken willst, und füge es in eine Nachricht ein.
share-copied-prompt = Verschick es als Nachricht. Dein Freund fügt es zum Spielen in BlockGame ein.
share-help =
    Ein Code enthält das ganze Level und braucht weder Server noch Datei. Er lässt sich auch mit Zeilenumbrüchen oder
    samt der Nachricht drum herum einfügen. Ein Duell enthält außerdem deinen Stapel, den dein Freund aber nur auf
    Wunsch sieht.
daily-line = Flipstack, { $date }: { $stars }, Höhe { $height }{ $days ->
    [0] {""}
    [one] , Serie von 1 Tag
   *[other] , Serie von { $days } Tagen
    }. Level { $code }

## Saving

save-title = Diese Anordnung speichern
save-name = { $title }, Höhe { $height }
save-level = Als Level speichern
save-picture = Als Bild speichern
copy-path = Dateipfad kopieren
copied-path = Der Pfad ist kopiert.
save-note = Dein Spiel wird automatisch gespeichert. Hier entsteht eine Kopie: ein Level unter „Meine Level“ oder ein Bild.
saved-as = Gespeichert als { $path }
save-failed = Das Speichern ist fehlgeschlagen: { $reason }
save-prompt = Gib einen Namen ein und wähle, wie du speichern willst.
save-help =
    Dein Spiel wird nach jedem Zug gespeichert. Hier machst du eine Kopie zum Aufheben oder Teilen: ein Level, das so
    beginnt, wie die Blöcke jetzt liegen, oder ein PNG-Bild der Kiste. Ist der Name vergeben, bekommt er eine Nummer.

## Said by a screen reader

screen-reader-heading = Mit einem Screenreader
read-skyline = Die Silhouette und die Lücken darunter vorlesen
read-blocks = Alle Blöcke aufzählen
read-current = Den gewählten Block oder den in der Hand vorlesen
say-name = Block { $number }
say-fixed-name = Fester Block { $number }
say-and-more = { $names } und { $count } weitere
say-size = { $name }, { $size }{ $kind ->
    [unturnable] , nicht drehbar
   *[free] {""}
    }
say-across = waagerecht { $from } bis { $to }
say-up = senkrecht { $from } bis { $to }
say-place = { $across }, { $up }
say-block-on-shelf = { $block }, im Regal.
say-block-in-box = { $block }, { $place }.
say-block-in-hand = { $block }, in der Hand, { $place }.
say-step = { $span }. { $around }
say-rests = { $name }: { $place }.
say-shelved = { $name } ist im Regal.
say-floor = Auf dem Boden.
say-left-wall = An der linken Wand.
say-right-wall = An der rechten Wand.
say-below = Darunter: { $names }.
say-left = Links: { $names }.
say-right = Rechts: { $names }.
say-above = Darüber: { $names }.
say-unsupported = Er schwebt.
say-landing = Würde auf { $height } fallen.
say-overlaps = Überlappt: { $names }.
say-group-overlaps = Ein anderer Block in der Hand überlappt.
say-sticks-out = Ragt aus der Kiste.
say-selected = Markiert.
say-group = { $count } Blöcke sind in der Hand.
say-none-chosen = Kein Block ist gewählt.
say-next = Als Nächstes: { $block }
say-turned = Gedreht.
say-undone = Rückgängig gemacht.
say-redone = Wiederholt.
say-put-back = Zurückgelegt.
say-cleared = Die Kiste ist geleert.
say-moved = { $count } Blöcke wurden bewegt.
say-height = Höhe: { $height }.
say-shelf = { $count } im Regal.
say-all-in = Alle Blöcke sind in der Kiste.
say-overlapping = { $count } Blöcke überlappen sich.
say-skyline = Silhouette: { $tops }.
say-rough-skyline = Der höchste Punkt in jedem Zehntel der Kiste: { $tops }.
say-stretch = Höhe { $height } von { $from } bis { $to }
say-gap = Überdeckte Lücke { $place }.
say-more-gaps = Weitere Lücken: { $count }.
say-too-many = { $count } Blöcke sind zu viele für eine Liste. Geh sie einzeln durch.
say-box-cells = Die Kiste misst { $count } mal { $count } Felder.
say-box-plain = Die Kiste ist 1 breit und 1 hoch.
say-fixed-count = { $count ->
    [one] 1 Block sitzt fest.
   *[other] { $count } Blöcke sitzen fest.
    }
say-keys = { $next } wählt einen Block, { $pick } nimmt ihn. { $skyline } liest die Silhouette vor, { $list } zählt die Blöcke auf.
say-clear-key = { $key } legt alle ins Regal.
say-cell-keys = Pos1 und Ende bringen ihn an eine Wand. Mit Strg geht ein Pfeil zur nächsten Kante, mit Strg und Umschalt ein Feld weiter.
say-edge-keys = Pos1 und Ende bringen ihn an eine Wand. Mit Strg geht ein Pfeil zur nächsten Kante.
say-hint-block = Tipp: { $name } ist als Nächstes dran. { $count ->
    [0] { $key } sagt dir, wohin.
    [one] Einer deiner Blöcke muss woandershin. { $key } sagt dir, wohin dieser kommt.
   *[other] { $count } deiner Blöcke müssen woandershin. { $key } sagt dir, wohin dieser kommt.
    }
say-hint-place = { $way ->
    [turned] Tipp: { $name } gehört gedreht an die Stelle { $place }.
   *[same] Tipp: { $name } gehört an die Stelle { $place }.
    }
say-hint-in-the-way = Im Weg: { $names }. { $key } räumt die Stelle frei.
say-swap = Wähle einen anderen Block und drücke { $key }, um ihn mit { $name } zu tauschen.
say-step-put = Schritt 1 von 4: Nimm einen Block und lass ihn in die Kiste fallen.
say-step-turn = Schritt 2 von 4: Nimm einen Block und dreh ihn mit { $key }.
say-step-undo = Schritt 3 von 4: Leg den Block ab und nimm den Zug mit { $key } zurück.
say-step-pack = Schritt 4 von 4: Staple alle Blöcke niedrig genug für einen Stern.
say-stars = { $count ->
    [0] Keine Sterne
    [one] 1 Stern
   *[other] { $count } Sterne
    }
say-won-on-the-day = Am selben Tag geschafft
say-picked-as = Level { $number } der Sammlung
say-picked = { $count } gewählt.
say-own-list = Wähle ein Level. Mit { $key } kannst du es umbenennen, ändern, teilen oder löschen.
say-labelled = { $label }: { $detail }
say-copied = Kopiert.
