### Playing

## The launcher's card

flip = Flip
flip-screen = Flip · { $name }
card-blurb = Ein Würfelspiel für zwei. Nimm deinem Gegner alle Würfel ab.
card-play = Spielen
card-beside-continue = Partien und Rätsel
card-daily = Tagesrätsel
card-daily-solved = Tagesrätsel ✓
unfinished-match = Runde { $round }, { $own }:{ $theirs } gegen { $opponent }
unfinished-linked = Runde { $round }, { $own }:{ $theirs } gegen { $opponent }, an zwei Geräten
unfinished-unrolled = Eine Partie an zwei Geräten, noch nicht begonnen
unfinished-unconfirmed = Ein Ergebnis, das { $friend } noch bestätigen muss
unfinished-puzzle = { $kind ->
    [Easy] Dein angefangenes leichtes Rätsel
    [Medium] Dein angefangenes mittleres Rätsel
    [Hard] Dein angefangenes schweres Rätsel
   *[daily] Dein angefangenes Tagesrätsel
    }

## The first screen

home-slogan = Eigene wenden. Fremde spielen.
home-aim = Nimm deinem Gegner alle Würfel ab. Deine eigenen Augen zählen dann als Punkte.
home-computer = Gegen den Computer
home-opponent = Dein Gegner
home-level = Stufe { $level } von { $top }{ $state ->
    [beaten] , besiegt
   *[other] {""}
    }
home-named-level = { $name }, Stufe { $level } von { $top }{ $state ->
    [beaten] , besiegt
   *[other] {""}
    }
home-play = Gegen { $opponent } spielen
home-play-help = Eine Partie gegen den Computer starten
home-continue = Fortsetzen
home-continue-help = Die offene Partie fortsetzen
home-other = Anderer Stand
home-other-help = Diese Partie wurde in zwei Fenstern weitergespielt. Wechsle zum Stand des anderen Fensters.
home-friend = Zu zweit spielen
home-friend-note = An einem Gerät oder an zweien.
home-learn = Lernen
home-learn-note = Erst die Regeln, dann Strategie.
home-puzzles = Rätsel
home-puzzles-note = Finde den einzigen Gewinnzug.
home-puzzles-due = { $count ->
    [one] Mach einen Fehler wieder gut.
   *[other] Mach { $count } Fehler wieder gut.
    }
home-matches = Deine Partien
home-matches-note = Fortsetzen oder nachspielen.
home-prompt = Starte eine Partie gegen den Computer oder wähle etwas anderes.
home-prompt-unfinished = Setze deine Partie fort oder starte eine neue. Jede Partie bleibt gespeichert.
home-prompt-newcomer = Neu bei Flip? „Lernen“ erklärt es dir in einer Minute. Oder starte gleich eine Partie.
ladder-next = Nächste
ladder-you = Du
ladder-beaten = { $count } von { $top } Stufen besiegt
ladder-stars = Besiege eine Stufe ohne Hilfsmittel für ihren Stern.
ladder-unrated = Beende eine Partie für deine erste Wertung.
rating-told = Deine Wertung: { $way ->
    [up] { $rating }, um { $change } gestiegen
    [down] { $rating }, um { $change } gesunken
   *[same] { $rating }
    }, { $level }{ $state ->
    [provisional] {" "}(vorläufig)
   *[settled] {""}
    }
rating-level = etwa Stufe { $level }
rating-below-levels = unter Stufe 1
rating-explained = { $state ->
    [provisional] Deine Wertung ist vorläufig, bis du ein paar Partien mehr gespielt hast. Sie kann
   *[settled] Deine Wertung kann
    } um etwa { $uncertainty } Punkte danebenliegen. Eine Stufe entspricht 100 Punkten. Die Wertung richtet sich nach
    deinen Ergebnissen und danach, wie oft du den besten Zug findest.
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-perfect = Perfekt
level-number = Stufe { $level }
level-never-ahead = Dieser Gegner denkt nie voraus.
level-sometimes-ahead = Dieser Gegner denkt nur manchmal voraus.
level-three-ahead = Dieser Gegner denkt mindestens drei Züge voraus.
level-eight-ahead = Dieser Gegner denkt mindestens acht Züge voraus.
level-flawless = Dieser Gegner macht keine Fehler.

## A match's options

options = Optionen: je { $dice } Würfel, { $target ->
    [one] 1 Punkt
   *[other] { $target } Punkte
    } zum Sieg
options-help = Optionen ein- oder ausblenden
options-name = Dein Name
options-friend-name = Name deines Freundes
options-dice = Würfelanzahl
options-target = Punkte zum Sieg
options-target-explained = Üblich sind { $usual } Punkte. Für eine kurze Partie nimm { $short }.
options-fewer = Weniger Punkte
options-more = Mehr Punkte
options-bad-target = Die Punkte zum Sieg müssen eine Zahl von 1 bis 9999 sein.
options-seed = Seed
options-seed-random = Zufällig
seed-explained = Ein Seed ist eine Zahl, die die Würfe festlegt. Derselbe Seed ergibt immer dieselben Würfe.

## Playing a friend

friend-here = An diesem Gerät
friend-here-note = Ihr zieht abwechselnd in diesem Fenster.
friend-start = Partie starten
friend-apart = An zwei Geräten
friend-apart-note = Einer lädt ein, der andere tritt bei.
friend-invite = Einladen
friend-invite-help = Einen Freund an einem anderen Gerät zu einer Partie einladen
friend-join = Beitreten
friend-join-help = Mit einer Einladung der Partie eines Freundes beitreten
friend-choose-address = Wähle die Adresse, unter der dein Freund dich erreicht.
friend-prompt = Starte hier eine Partie oder spiele übers Netz mit einem Freund an einem anderen Gerät.

## Learning

learn-rules = Die Regeln
learn-rules-note = Spiele eine kurze Runde, Schritt für Schritt erklärt.
learn-lesson = Lektion starten
learn-finished = { $lesson } ✓
learn-strategy = Strategielektionen
learn-begun = { $lesson } ({ $solved }/{ $count })
learn-strategy-note = Jede zeigt eine Idee, die du dann übst.
learn-strategy-help = Eine Strategielektion starten
learn-explore = Erkunden
learn-board = Analysebrett
learn-board-note = Lege beliebige Würfel und sieh, was jeder Zug wert ist.
learn-prompt = Wähle eine Lektion. Abgeschlossene haben ein Häkchen.
learn-prompt-newcomer = Fang mit den Regeln an. Die Lektion dauert etwa eine Minute.
lesson-title = Flip lernen
lesson-step = Schritt { $step } von { $count }
lesson-finished = Geschafft
lesson-flip = Würfel wenden
lesson-flip-teaching =
    Du gewinnst eine Runde, wenn dein Gegner keine Würfel mehr hat.

    Bist du am Zug, darfst du einen eigenen Würfel auf die gegenüberliegende Seite wenden.
lesson-flip-prompt = Deine Würfel liegen unten. Wähle deine 1, um sie zur 6 zu wenden.
lesson-play = Würfel spielen
lesson-play-teaching =
    Ein gewendeter Würfel ist gesperrt und trägt ein Schloss.

    Statt zu wenden, darfst du einen Würfel des Gegners in die Mitte spielen. Danach kannst du alle
    deine Würfel wieder wenden.
lesson-play-prompt = Wähle die 2 des Computers, um sie in die Mitte zu spielen.
lesson-change = Wechselgeld
lesson-change-teaching =
    Wird einer deiner Würfel gespielt, darfst du dir Würfel aus der Mitte nehmen: dein Wechselgeld.

    Ihre Summe muss kleiner sein als der gespielte Würfel. Für deine 6 also höchstens 5.
lesson-change-prompt = Wähle die 2 und die 3 in der Mitte und nimm sie dann.
lesson-win = Runde gewinnen
lesson-win-teaching =
    Wechselgeld nehmen zählt nicht als Zug, also bist du jetzt dran.

    In der Mitte liegt nichts unter 3. Für seinen letzten Würfel bekommt der Computer also nichts zurück.
lesson-win-prompt = Spiele den letzten Würfel des Computers und gewinne die Runde.
lesson-scoring = Punkte
lesson-scoring-teaching =
    Wer die Runde gewinnt, bekommt die Augen der eigenen Würfel als Punkte.

    In einer Partie wirft jeder fünf Würfel, die kleinere Summe beginnt. Wer zuerst 50 Punkte hat, gewinnt.
lesson-result = Das ist schon alles
lesson-result-detail = Du gewinnst die Runde, und deine { $points } Augen zählen als Punkte.
lesson-start-match = Leichte Partie starten
lesson-end-prompt = Probiere jetzt eine echte Partie oder geh zurück zu den Strategielektionen.
lesson-wrong-move = In einer Partie ist das erlaubt. Wähle hier aber die golden umrandeten Würfel.

## The board

board-computer = Computer · { $level }
board-you = { $name } (du)
board-pips = { $count ->
    [one] 1 Auge
   *[other] { $count } Augen
    }
board-pips-explained = Augen sind die Tupfen auf den Würfeln. Wer die Runde gewinnt, bekommt die eigenen Augen als Punkte.
board-target = / { $target }
board-target-points = / { $target ->
    [one] 1 Punkt
   *[other] { $target } Punkte
    }
board-middle-holds = In der Mitte: { $dice }
board-player = { $name } hat { $pips ->
    [one] 1 Auge
   *[other] { $pips } Augen
    }
board-player-score = { $name } hat { $pips ->
    [one] 1 Auge
   *[other] { $pips } Augen
    } und { $score } von { $target ->
    [one] 1 Punkt
   *[other] { $target } Punkten
    }
board-no-dice = Keine Würfel mehr
board-middle = Die Mitte
board-middle-empty = Die Mitte ist leer
die-in-middle = { $face } in der Mitte
die-with-use = { $die }. { $effect }
die-in-hand = { $face } von { $name }
die-unflippable = { $face } von { $name }, gesperrt
tag-unflippable = Bis zum Spielen gesperrt
tag-flip = Zur { $face } wenden
tag-play = Spielen
tag-play-change = { $most ->
    [0] Spielen: nichts zurück
   *[other] Spielen: bis zu { $most } zurück
    }
status-your-turn = Du bist dran
status-thinking = Überlegt
status-change = Wechselgeld
status-stuck = Hängt
status-away = Abwesend
status-waiting = Wartet
status-won = { $points ->
    [one] +1 Punkt
   *[other] +{ $points } Punkte
    }
turn-number-help = Einen Würfel mit dieser Zahl spielen oder als Wechselgeld wählen
turn-flip-help = Gefolgt von einer Zahl: deinen Würfel mit dieser Zahl wenden
turn-flip-prompt = Drücke die Zahl des Würfels, den du wenden willst.
turn-wait = Warte, { $name } ist dran.
turn-click = { $name }: Klicke zum Wenden auf deinen Würfel oder zum Spielen auf einen des Gegners.
turn-click-only-play = { $name }: Deine Würfel sind alle gesperrt. Klicke zum Spielen auf einen des Gegners.
turn-keys = { $name }: Wähle mit { $device ->
    [pad] dem Steuerkreuz
   *[keys] den Pfeiltasten
    }. { $key } wendet eigene Würfel und spielt fremde.
turn-click-change = { $name }: Klicke in der Mitte Würfel mit einer Summe unter { $played } an und nimm sie.
turn-keys-change = { $name }: Wähle mit { $key } Würfel mit einer Summe unter { $played } und nimm sie.
turn-ready-change = { $name }: Nimm { $dice } oder wähle anderes Wechselgeld aus der Mitte.
turn-only-change = { $name }: Nimm { $dice }. Anderes Wechselgeld gibt es nicht.
change-total = { $taken } von { $most ->
    [one] 1 Auge
   *[other] { $most } Augen
    }
change-take = Nimm { $dice }
change-one-die = eine { $face }
change-take-nothing = Nimm nichts
change-take-help = Die gewählten Würfel als Wechselgeld nehmen
change-lose = Nichts: verlieren
change-lose-help = Kein Wechselgeld nehmen
told-flip = { $name } wendet eine { $face } zur { $opposite }.
told-play = { $name } spielt die { $face } von { $owner }.
told-take = { $name } nimmt { $dice }.
told-take-nothing = { $name } nimmt kein Wechselgeld.
told-forced = { $told } Der Zug war erzwungen.
told-resumed = Die Partie geht weiter. { $told }
told-first = { $name } beginnt.
told-roll = { $name } hat weniger Augen gewürfelt und beginnt.
told-roll-after-tie = Nach Gleichstand: { $name } hat weniger Augen und beginnt.
refused-no-die-to-flip = Du hast keine { $face } zum Wenden.
refused-unflippable = Deine { $face } ist gesperrt, bis du einen Würfel des Gegners spielst.
refused-no-die-to-play = Dein Gegner hat keine { $face }, die du spielen könntest.
refused-no-unflippable-die = Dein Gegner hat keine gesperrte { $face }.
refused-not-in-middle = Das liegt nicht in der Mitte: { $dice }.
refused-too-much = Zu viel Wechselgeld: Die Summe ist { $pips }, sie muss aber unter { $played } liegen.
refused-no-change = Jetzt gibt es kein Wechselgeld. Wende einen eigenen Würfel oder spiele einen des Gegners.
refused-change-first = Nimm erst dein Wechselgeld für die { $face } oder verzichte darauf.
refused-round-over = Die Runde ist vorbei.
refused-no-roll = Die nächste Runde kann noch nicht beginnen.
refused-match-over = Die Partie ist vorbei.

## The table

table-round = Runde { $round }
table-goal = Nimm dem Gegner alle Würfel ab, um die Runde zu gewinnen.
table-rated = Gewertete Partie
table-rated-explained = Das Ergebnis zählt für deine Wertung, solange du kein Hilfsmittel nutzt und nichts rückgängig machst.
table-unrated = Ungewertet
table-unrated-explained = Für deine Wertung zählen nur Partien gegen den Computer, die du vom ersten Wurf an spielst.
table-aided = Ungewertet: Hilfsmittel
table-aided-explained = Ein Tipp, Zugwerte, Warnungen oder „Rückgängig“ wurden genutzt. Das Ergebnis wird daher nicht gewertet.
table-copy = Ungewertet: Kopie
table-copy-explained = Diese Partie zweigt von einer anderen ab, die ihr eigenes Ergebnis behält.
table-seed = Seed { $seed }
table-values-note = So viele Punkte gewinnt (+) oder verliert (−) der Zug bei perfektem Spiel. Der beste hat einen Stern.
table-continue-last = Letzte Partie fortsetzen
log-heading = Züge
log-empty = Noch keine Züge.
log-scroll = Durch die Züge scrollen
log-flip = wendet { $face } zur { $opposite }
log-play = spielt eine { $face }
log-play-yours = spielt deine { $face }
log-take = nimmt { $dice }
log-take-nothing = nimmt nichts
table-hint = Tipp
table-hint-help = Den besten Zug zeigen
table-undo = Rückgängig
table-redo = Wiederholen
table-values = Zugwerte zeigen
table-values-help = An jedem Würfel zeigen, wie viele Punkte sein Zug bei perfektem Spiel gewinnt oder verliert
table-warn = Vor Verlustzügen warnen
table-warn-help = Nachfragen, bevor ein Zug den Rundensieg oder die Partie verschenkt
table-fast = Kürzere Computerpausen
table-fast-help = Die Pausen des Computers verkürzen
table-forced = Erzwungene Züge ausführen
table-forced-help = Automatisch ziehen, wenn es nur einen Zug gibt oder nur einer dich in der Runde hält
table-show-seed = Den Seed hinter den Würfen zeigen
table-resign = Aufgeben
table-resign-help = Die Partie aufgeben
resign-heading = Als { $name } aufgeben?
resign-text = Wer aufgibt, verliert die Partie.
resign-confirm = Ja, aufgeben
unrate-heading = Partie nicht mehr werten?
unrate-hint = Mit einem Tipp zählt diese Partie nicht für deine Wertung.
unrate-undo = Wenn du einen Zug rückgängig machst, zählt diese Partie nicht für deine Wertung.
unrate-values = Zugwerte zeigen, was jeder Zug gewinnt oder verliert. Mit ihnen zählt diese Partie nicht für deine Wertung.
unrate-warnings = Warnungen halten dich vor einem Verlustzug auf. Mit ihnen zählt diese Partie nicht für deine Wertung.
unrate-confirm = Ungewertet weiter
hint-working = Der beste Zug wird gesucht…
hint-flip = Tipp: Wende deine { $face }. Bei perfektem Spiel { $outcome ->
    [win] gewinnst du die Runde
   *[lose] verlierst du die Runde trotzdem
    } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }.
hint-play = Tipp: Spiele die { $face } des Gegners. Bei perfektem Spiel { $outcome ->
    [win] gewinnst du die Runde
   *[lose] verlierst du trotzdem
    } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }.
hint-take = Tipp: Nimm { $dice }. Bei perfektem Spiel { $outcome ->
    [win] gewinnst du die Runde
   *[lose] verlierst du die Runde trotzdem
    } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }.
hint-take-nothing = Tipp: Nimm nichts. Bei perfektem Spiel { $outcome ->
    [win] gewinnst du die Runde
   *[lose] verlierst du die Runde trotzdem
    } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }.
warning-checking = Der Zug wird geprüft…
warning-banner = Das verschenkt den Sieg
warning-banner-match = Das verschenkt die Partie
warning-prompt = Vorsicht: So wird aus einem Sieg (+{ $win }) eine Niederlage (−{ $loss }).
warning-prompt-match = Vorsicht: So verlierst du die Runde (−{ $loss }) und damit die Partie.
warning-prompt-short = Vorsicht: So gewinnst du nur { $win }, für die Partie brauchst du { $needed }.
warning-take-back = Zurücknehmen
warning-insist = Trotzdem ziehen
computer-failed = Der Computer konnte keinen Zug wählen.
computer-retry = Erneut versuchen
result-round = { $name } gewinnt die Runde
result-match = { $name } gewinnt die Partie
result-scores = { $first } hat { $first_score ->
    [one] 1 Punkt
   *[other] { $first_score } Punkte
    }, { $second } hat { $second_score }.
result-resigned = { $name } hat aufgegeben.
result-congratulations = Glückwunsch! { $result }
result-next = Nächste Runde
result-next-help = Weiter zur nächsten Runde
result-review = Rückblick
result-review-help = Die eben beendete Runde nachspielen
result-summary = Bilanz
result-again = Noch einmal
result-round-prompt = Starte die nächste Runde oder sieh im Rückblick, wo diese entschieden wurde.
first-win-heading = Dein erster Sieg gegen { $level }!
first-win-text = { $count ->
    [one] Das ist dein erster Stern auf der Leiter mit { $top } Stufen.
   *[other] Du hast jetzt { $count } der { $top } Stufen besiegt.
    }
first-win-continue = Weiter
result-match-prompt = Gleich zeigt dir die Bilanz, wo die Partie entschieden wurde.

## Inviting and joining

invite-title = Freund einladen
invite-heading = Schick deinem Freund diese Einladung
invite-heading-here = Wähle zuerst unten eine Adresse
invite-terms = { $name } lädt ein: je { $dice } Würfel, { $target ->
    [one] 1 Punkt
   *[other] { $target } Punkte
    } zum Sieg
invite-copy = Einladung kopieren
invite-copied = Kopiert ✓
invite-long = { $start } usw.: bitte kopieren
invite-change-address = Adresse ändern, mit der sich dein Freund verbindet
invite-own-address = Seid ihr im selben Netz oder VPN, wähle deine Adresse darin
invite-no-address = Dieses Gerät hat keine solche Adresse.
invite-public = { $address } (öffentlich)
invite-forwarded = Sonst gib am Router einen Port frei und trage seine Adresse ein
invite-example = Adresse des Routers, als ADRESSE oder ADRESSE:PORT
invite-use = OK
invite-use-help = Die eingegebene Adresse in die Einladung übernehmen
invite-prompt = Dein Freund wählt in Flip „Zu zweit spielen“, dann „Beitreten“, und fügt die Einladung ein.
invite-prompt-copied = Kopiert. Schick sie deinem Freund. Sobald er beitritt, geht es los.
invite-prompt-here = Diese Einladung gilt nur auf diesem Gerät. Wähle eine Adresse, die dein Freund erreicht.
invite-still-waiting = { $problem } Flip wartet weiter.
reach-here = { $address } ist nur von diesem Gerät aus erreichbar.
reach-network = { $address } ist für Freunde im selben Netz oder VPN erreichbar.
reach-internet = { $address } ist für alle im Internet erreichbar.
reach-forwarded = { $address } muss zum TCP-Port { $port } auf { $own } führen.
reach-forwarded-here = { $address } muss zum TCP-Port { $port } auf diesem Gerät führen.
network-needs =
    Die Geräte verbinden sich direkt, ohne Server. Dazu braucht ihr ein gemeinsames Netz, ein VPN oder eine
    Portfreigabe beim Gastgeber.
join-title = Partie beitreten
join-heading = Die Partie deines Freundes
join-invitation = Einladung
join-example = { $device ->
    [pad] Hier eintippen
   *[keys] Mit { $key } einfügen oder eintippen
    }
join-paste = Einladung einfügen
join-paste-button = Einfügen
join-cancel = Abbrechen
join-cancel-help = Den Beitritt abbrechen
join-leads-to = Diese Einladung führt zu { $address }.
join-connecting = Verbindung zu { $address } wird aufgebaut.
join-trying-again = { $problem } Neuer Versuch läuft.
join-prompt-empty = Bitte deinen Freund um eine Einladung. Er wählt dazu „Zu zweit spielen“ und „Einladen“.
join-prompt = Tritt bei, solange dein Freund die Einladung geöffnet hat.
join-prompt-waiting = Warte, bis das Gerät deines Freundes antwortet.

## A match on two machines. The terminal shows some of these too.

linked-friend = Mitspieler
linked-here = { $name } ist da
linked-away = { $name } ist abwesend
linked-left = { $name } ist gegangen
linked-stopped = Nicht verbunden
linked-no-aids = Tipps und andere Hilfsmittel sind bis zum Ende der Partie aus.
linked-aided = Ein Zug wurde zurückgenommen. Das gilt als Partie mit Hilfsmitteln.
linked-unsaved = Die letzten Züge ließen sich nicht speichern. Die Partie besteht nur, solange sie hier geöffnet bleibt.
linked-result-saved = Das Ergebnis ist gespeichert und wird übermittelt, sobald beide die Partie geöffnet haben.
linked-saved = Jeder Zug ist gespeichert. Es geht weiter, sobald beide die Partie geöffnet haben.
linked-try-again = Neuer Versuch
linked-invitation-help = Die Einladung zeigen oder ihre Adresse ändern
linked-take-back = Rücknahme
linked-take-back-help = Um die Rücknahme deines letzten Zugs bitten
linked-rematch = Revanche
linked-rematch-help = Eine Revanche anbieten
linked-accept = Annehmen
linked-accept-help = Das Angebot deines Freundes annehmen
linked-decline = Ablehnen
linked-decline-help = Das Angebot deines Freundes ablehnen
offer-take-back = { $name } möchte einen Zug zurücknehmen.
offer-rematch = { $name } bietet eine Revanche an.
offer-take-back-brief = Rücknahme erlauben?
offer-rematch-brief = Revanche?
offer-ended = Das Angebot gilt nicht mehr, weil { $name } gegangen ist.
offer-waiting = Die Antwort steht noch aus.
offer-take-back-declined = { $name } lehnt die Rücknahme ab.
offer-rematch-declined = { $name } lehnt die Revanche ab.
offer-taken-back = Der Zug von { $name } wurde zurückgenommen.
linked-prompt-offer = { $offer } Nimm an oder lehne ab.
linked-prompt-answered = { $answer } Du bist dran.
linked-prompt-stopped = Die Verbindung ist getrennt, die Partie bleibt erhalten. Versuch es erneut oder geh zurück.
linked-prompt-summary = Die Bilanz zeigt dir, wo die Partie entschieden wurde.
linked-prompt-over = Sieh in der Bilanz, wo die Partie entschieden wurde, oder biete eine Revanche an.
linked-prompt-answer = Warte, bis { $name } antwortet.
linked-prompt-ready = { $name } ist bereit für die nächste Runde.
linked-prompt-roll = Es geht weiter, sobald ihr beide „Nächste Runde“ gewählt habt.
linked-prompt-away = Warte, bis { $name } wieder da ist, oder geh zurück und spiele später weiter.
linked-prompt-not-ready = Warte, bis { $name } bereit ist.

## What can go wrong between two machines. The terminal shows these too.

problem-refused = { $address } lehnt die Verbindung ab: Dort ist gerade keine Partie offen.
problem-no-answer =
    { $address } antwortet nicht. Ihr braucht ein gemeinsames Netz, ein VPN oder eine Portfreigabe, dazu eine offene
    Firewall.
problem-unreachable = Keine Verbindung zu { $address }: { $reason }.
problem-stray = Eine fremde Verbindung wurde abgewiesen.
problem-other-invitation = Jemand mit einer anderen Einladung wurde abgewiesen.
problem-other-guest = Jemand, der nicht dein Gast ist, wurde abgewiesen.
fault-closed = Die Verbindung ist abgebrochen.
fault-silent = Die Gegenseite antwortet nicht.
fault-left = Dein Freund ist gegangen.
fault-not-flip = Unter dieser Adresse antwortet etwas anderes als Flip.
fault-version =
    Die Gegenseite hat eine andere Flipstack-Version: Protokoll { $theirs } statt { $ours }. Die ältere braucht ein Update.
fault-wrong-secret = Der Gastgeber dort kennt diese Einladung nicht. Bitte um eine neue.
fault-used-invitation = Die Partie hat schon einen Gast: Die Einladung ist verbraucht. Bitte um eine neue.
fault-other-host = Die Gegenseite kennt die Einladung, ist aber nicht der Gastgeber dieser Partie.
fault-too-long = Die Gegenseite hat eine zu lange Nachricht gesendet.
fault-damaged = Eine Nachricht wurde unterwegs beschädigt.
fault-malformed = Die Gegenseite hat eine fehlerhafte Nachricht gesendet.
fault-illegal-move = Die Gegenseite hat einen ungültigen Zug gesendet: { $choice }.
fault-breach = Die Gegenseite hat gegen die Regeln verstoßen. { $reason }
fault-refused = Die Gegenseite hat eine Nachricht von hier abgelehnt.
fault-diverged = Die Spielstände weichen voneinander ab: Die Einladung ist verbraucht oder ein Stand ist veraltet.
fault-replaced = Diese Partie wurde in einem anderen Fenster geöffnet.
hosting-port-in-use = Port { $port } ist auf diesem Gerät belegt.
hosting-not-ours = { $address } ist keine Adresse dieses Geräts.
hosting-public = Die Adresse dieses Geräts, { $address }, ist öffentlich. Um sie zu nutzen, starte mit --host { $address }
hosting-was-public =
    Diese Partie lief über eine öffentliche Adresse. Um sie wieder zu nutzen, wähle sie unter „Einladung“ oder starte
    mit --continue --host { $address }
hosting-several = Dieses Gerät hat mehrere Adressen und keine Standardroute. Gib mit --host eine davon an: { $addresses }
hosting-other = Auf { $address } lassen sich keine Verbindungen annehmen: { $reason }.
bad-address-machine = Eine Adresse sieht aus wie 192.168.1.20 oder ist ein Name wie home.example.org.
bad-address-port = Ein Port ist eine Zahl von 0 bis 65535 und folgt nach einem Doppelpunkt auf die Adresse.
bad-invitation-character = Eine Einladung besteht nur aus Buchstaben und Ziffern. { $character } gehört nicht dazu.
bad-invitation-mistyped = Das ist keine Einladung. Ist ein Zeichen falsch oder fehlt eines?
bad-invitation-other-version = Diese Einladung stammt aus einer anderen Flipstack-Version.
bad-request-out-of-turn = Du bist nicht am Zug.
bad-request-awaiting-answer = Warte die Antwort auf dein Angebot ab.
bad-request-nothing-to-take-back = Du hast in dieser Runde keinen Zug zum Zurücknehmen.
bad-request-friend-away = Dein Freund ist nicht da.
bad-request-no-offer = Es liegt kein Angebot vor.
bad-request-no-result = Eine Revanche ist erst möglich, wenn beide das Ergebnis haben.
bad-request-out-of-place = Das passt nicht zum Stand der Partie.
bad-request-name = Ein Name besteht aus 1 bis 16 normalen Zeichen.
bad-request-terms = Eine Partie hat je 2 bis 6 Würfel und ein Ziel von 1 bis 9999 Punkten.
bad-request-false-share = Ihr Anteil am Wurf ist nicht der, auf den sie sich festgelegt hat.

## Help at the table

help-rules = Regeln
help-rules-text =
    Jeder wirft fünf Würfel, die kleinere Summe beginnt. Hat dein Gegner keine Würfel mehr, gewinnst du die Runde
    und bekommst deine Augen als Punkte. Wer zuerst 50 Punkte hat, gewinnt die Partie. Bist du am Zug, musst du
    wenden oder spielen.

    Wenden: Lege einen eigenen Würfel auf die gegenüberliegende Seite, also auf 7 minus seine Augenzahl. Er ist dann gesperrt und
    trägt ein Schloss, bis du das nächste Mal einen Würfel spielst.

    Spielen: Lege einen Würfel des Gegners in die Mitte. Der Gegner nimmt sich Wechselgeld: beliebige Würfel aus der
    Mitte, deren Summe kleiner ist als der gespielte Würfel, oder auch keinen. Dann ist er am Zug, sofern er noch
    Würfel hat.
help-aids = Hilfsmittel
help-aids-text =
    Tipps, Warnungen und Zugwerte sind Hilfsmittel. Eine Partie gegen den Computer zählt für deine Wertung, solange
    du kein Hilfsmittel nutzt und nichts rückgängig machst. Vor dem ersten Mal wirst du gefragt.
help-linking = Zwei Geräte
help-linking-text =
    Einer wählt „Zu zweit spielen“ und dann „Einladen“. Der andere wählt „Beitreten“ und fügt die Einladung ein. Sie
    enthält die Adresse des Gastgebers und einen geheimen Schlüssel und gilt nur für den Ersten, der sie benutzt. Die
    Verbindung ist verschlüsselt, und keine Seite kann einen Wurf bestimmen oder vorhersehen.

    Jeder Zug wird auf beiden Geräten gespeichert. Nach einer Unterbrechung kommt die Verbindung von selbst wieder
    oder sobald beide die Partie fortsetzen. Hilfsmittel sind bis zum Ende der Partie aus. Ziehst du, statt auf ein
    Angebot zu antworten, lehnst du es damit ab.

### Studying

## Shared by the review, the summary and the analysis board

analysis-flip = eine { $face } wenden
analysis-play = eine { $face } spielen
analysis-play-unflippable = eine gesperrte { $face } spielen
analysis-take = { $dice } nehmen
analysis-take-nothing = nichts nehmen
analysis-brief-flip = wendet { $face }
analysis-brief-play = spielt { $face }
analysis-brief-play-unflippable = spielt gesperrte { $face }
analysis-brief-take = nimmt { $dice }
analysis-brief-take-nothing = nimmt nichts
analysis-numbered = { $number }. { $move }
analysis-change-and-move = { $change }, { $move }
analysis-round-won = { $name } gewinnt die Runde und bekommt { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    }.
analysis-working = Alle Züge werden berechnet…
analysis-earlier = Früher
analysis-later = Später
analysis-step-help = Einen Zug zurück oder vor
analysis-play-on = Ab hier weiterspielen
analysis-play-on-explained = Startet ab dieser Stelle eine Kopie der Partie. Die Partie selbst bleibt, wie sie ist.
analysis-status-move = Am Zug
analysis-status-won = Gewinnt
analysis-mistake = { $name } wählte „{ $move }“. Das kostete { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    }.
analysis-luck = { $name } hatte mehr Glück, im Wert von { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }.
analysis-luck-even = Beide hatten gleich viel Glück.
analysis-luck-explained = Glück ist, was die Würfe eingebracht hätten, wenn beide perfekt gespielt hätten.
analysis-lost = { $points ->
    [0] { $name } hat keine Fehler gemacht.
    [one] { $name } hat durch Fehler 1 Punkt verloren.
   *[other] { $name } hat durch Fehler { $points } Punkte verloren.
    }
analysis-lost-explained =
    Ein Fehler kostet den Unterschied zwischen dem besten und dem gewählten Zug. Der Gegner kann diese Punkte durch
    eigene Fehler zurückgeben.

## The analysis board

analysis-title = Flip · Analysebrett
analysis-moves = { $name }: bester Zug zuerst
analysis-moves-side = Punkte für { $name }: je weniger, desto besser
analysis-values = Punktgewinn (+) oder -verlust (−) für { $name }
analysis-values-explained =
    Alle Werte hier gelten für den Spieler unten, egal wer am Zug ist, und tragen die Farbe des Gewinners. Sie setzen
    perfektes Spiel nach dem Zug voraus.
analysis-move-label = { $move }, danach gewinnt { $name } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }
analysis-list-move = Zug { $number }, { $name }: { $move }
analysis-list-valued = Zug { $number }, { $name }: { $move }, danach gewinnt { $winner } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }
analysis-list-mistake = Zug { $number }, { $name }: { $move }, ein Fehler, der { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    } kostet
analysis-was-made = { $move } (Partiezug)
analysis-why = Zug { $number } erklären
analysis-best = Bester Zug
analysis-best-explained = Macht den besten Zug für den Spieler, der dran ist. Dieser Zug ist golden umrandet.
analysis-leave = Zurück zur Hauptvariante
analysis-next-variation = Nächste Variante
analysis-delete = Zugfolge löschen
analysis-set-up = Stellung aufbauen
analysis-show-text = Stellung als Text zeigen
analysis-text = Stellung: { $position }
analysis-text-before-play = Stellung: { $position }, dann { $move }
analysis-copy = Stellung kopieren
analysis-copied = Kopiert: { $position }
analysis-cannot-copy = Solange Wechselgeld aussteht oder wenn die Runde vorbei ist, lässt sich keine Stellung kopieren.
analysis-paste = Stellung einfügen
analysis-not-pasted = Das ist keine Stellung. { $reason }
analysis-line = Bei perfektem Spiel ab hier gewinnt { $name } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }:
analysis-line-over = Die Runde ist vorbei.
analysis-line-turn = { $number }. { $name }: { $moves }
analysis-prompt = Probiere Züge für beide Seiten: Klicke auf einen Würfel oder einen Zug unter dem Tisch.
analysis-prompt-flip = Drücke die Zahl des Würfels, den du wenden willst.
analysis-prompt-variation = Diese Variante beginnt bei Zug { $number }. Sie bleibt in der Liste und ändert keine Partie.
analysis-help-heading = Rückblick und Analyse
analysis-help =
    Klicke in der Liste auf einen Zug, um dorthin zu springen. Ziehst du selbst, egal für wen, beginnt eine Variante.
    Sie steht in der Liste unter dem Zug, den sie ersetzt. Nichts hier ändert eine Partie oder deine Erfolge.

    Ein Wert gibt an, wie viele Punkte der Spieler unten gewinnt (+) oder verliert (−), wenn danach beide perfekt
    spielen. Er trägt die Farbe des Gewinners. Die besten Züge des Spielers, der dran ist, sind golden umrandet.

    Fehler sind mit einem Kreuz markiert. Der Tisch zeigt erst die Folgen des Fehlers und dann den besseren Zug. Geh
    diese Zugfolgen mit den Pfeiltasten durch oder zieh an jeder Stelle selbst.

## Setting up a position

analysis-editor-title = Flip · Stellung aufbauen
analysis-editor-prompt = Die Zahlen fügen Würfel hinzu. Ein Klick sperrt einen Würfel, ein zweiter entfernt ihn.
analysis-editor-add = Würfel für { $name }
analysis-editor-add-middle = Würfel für die Mitte
analysis-editor-add-label = { $place }: { $face }
analysis-editor-first = Wer beginnt
analysis-editor-clear = Tisch leeren
analysis-editor-done = Analyse
analysis-editor-text = Die Stellung als Text
analysis-editor-text-note =
    Erst die Würfel des Spielers am Zug, dann die des Gegners, dann die Mitte (- wenn sie leer ist). Gesperrte Würfel
    stehen nach einem Schrägstrich.
analysis-editor-help =
    Füge mit den Zahlen Würfel hinzu. Du kannst eine Stellung auch eintippen oder einfügen, etwa 11355 346/6 2 oder
    12345 23456 -. Eine Stellung hat höchstens 12 Würfel.
analysis-error-parts = Eine Stellung besteht aus drei Würfelgruppen mit Leerzeichen dazwischen, etwa 11355 346/6 2.
analysis-error-die = „{ $sign }“ ist kein Würfel. Würfel sind die Ziffern 1 bis 6.
analysis-error-slash = Pro Spieler ist nur ein Schrägstrich erlaubt, in der Mitte keiner.
analysis-error-empty = Jeder Spieler braucht mindestens einen Würfel.
analysis-error-too-many = Eine Stellung hat höchstens { $most } Würfel, diese hat { $count }.

## The review of a round

review-title = Flip · Rückblick
review-round = Runde { $round } von { $rounds }
review-earlier-round = Vorige Runde
review-later-round = Nächste Runde
review-round-help = Zur vorigen oder nächsten Runde
review-decided-by-move = Zug { $number } entschied die Runde.
review-decided-by-roll = Der Wurf entschied die Runde.
review-match-lost = Zug { $number } kostete die Partie.
review-match-missed = Zug { $number } verpasste den Partiesieg.
review-account = Glück und Fehler
review-next-mistake = Nächster Fehler
review-mistake-help = Zum nächsten Fehler
review-earlier-mistake = Zum vorigen Fehler
review-start-help = Zum Anfang der Runde
review-end-help = Zum Ende der Zugfolge
review-cost = { $name }: Zug { $number } kostet { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    }
review-line-made = Fehler
review-line-better = Besser
review-watch = Ansehen
review-pause = Pause
review-watch-help = Die beiden Zugfolgen zu einem Fehler abspielen oder anhalten
review-analyse = Alle Züge
review-analyse-menu = Alle Züge hier zeigen
review-practise = Die Idee zu diesem Fehler üben
review-analyse-explained = Zeigt, was jeder Zug in der Stellung auf dem Tisch wert ist.
review-move = Zug { $number }: { $step }
review-next-move = Es folgt Zug { $number }: { $step }
review-instead = Stattdessen: { $step }
review-perfect-move = Bei perfektem Spiel: { $step }
review-graph-bar = { $number ->
    [0] Nach dem Wurf
   *[other] Nach Zug { $number }
    } würde { $name } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    } gewinnen
review-prompt = Geh die Züge durch oder klicke auf einen Würfel, um einen anderen Zug zu probieren.
review-prompt-made = Das sind die Folgen des Fehlers. Geh sie durch oder probiere einen eigenen Zug.
review-prompt-better = Das ist die bessere Zugfolge. Geh sie durch oder probiere einen eigenen Zug.
review-prompt-mistake = { $kind ->
    [decisive] Dieser Fehler kostete die Runde.
    [match] Dieser Fehler kostete die Partie.
    [win] Dieser Fehler vergab den Sieg.
   *[other] Das ist ein Fehler.
    } Am besten: { $move }. Das { $outcome ->
    [wins] gewinnt
   *[loses] verliert
    } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }.

## The summary of a match

summary-title = Flip · Bilanz der Partie
summary-won = { $name } gewinnt die Partie { $score }:{ $other }
summary-resigned = { $loser } gibt auf: { $name } gewinnt die Partie
summary-score = Es stand { $score }:{ $other }
summary-unfinished = Offene Partie, es steht { $score }:{ $other }
summary-graph = Siegchance von { $name }
summary-graph-explained =
    Die Chance zu jedem Zeitpunkt, wenn beide ab da perfekt spielen würden. Sie ändert sich mit dem Glück bei jedem
    Wurf und mit jedem Fehler.
summary-graph-ahead = { $name } im Vorteil
summary-graph-round = Runde
summary-accuracy = Genauigkeit: { $name }
summary-accuracy-explained =
    Der Durchschnitt über alle Züge eines Spielers. Der beste Zug zählt 100 %, und je 2 verschenkte Punkte halbieren
    das Ergebnis eines Zugs. Erzwungene Züge zählen nicht.
summary-lost = { $points ->
    [0] Keine Fehler
    [one] Fehler kosteten 1 Punkt
   *[other] Fehler kosteten { $points } Punkte
    }
grade-flawless = Fehlerlos
grade-excellent = Sehr gut
grade-good = Gut
grade-fair = Mäßig
grade-weak = Schwach
verdict-even-luck = Beide hatten gleich viel Glück, und { $name } gewann durch besseres Spiel.
verdict-against-luck = { $name } hatte durch Glück { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    } Vorteil, doch { $winner } gewann durch besseres Spiel.
verdict-luck-and-play = { $name } hatte durch Glück { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    } Vorteil und spielte auch besser.
verdict-luck = { $name } hatte durch Glück { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    } Vorteil. Das entschied die Partie.
verdict-idea = Hier verlor { $name } am meisten: { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    } durch { $count ->
    [one] einen Fehler
   *[other] { $count } Fehler
    }.
summary-practise = Üben
summary-practise-help = Die Idee üben, bei der am meisten verloren ging
summary-costliest = Teuerste Fehler
summary-costliest-explained =
    Die drei Züge, die am meisten Punkte gekostet haben. Deine stehen vor denen des Computers. Ihre Nummern findest du
    im Diagramm wieder.
summary-costliest-mark = Teuerster Fehler Nr. { $number }
summary-costliest-help = Einen der teuersten Fehler ansehen
summary-mistake-note = Runde { $round }, Zug { $number }, kostete { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    }
summary-mistake-explained = Vor diesem Zug hatte { $name } eine Siegchance von { $before }, danach von { $after }.
summary-review = Rückblick
summary-review-explained = Geh die Partie Zug für Zug durch, angefangen beim teuersten Fehler.
summary-play-again = Noch einmal
summary-rematch = Revanche
summary-play-on = Fortsetzen
summary-swap = Revanche mit getauschten Würfeln
summary-swap-explained = Noch einmal dieselben Würfe, aber jeder bekommt die Würfel des anderen.
summary-puzzles = Deine Fehler als Rätsel wiederholen
summary-take-back = Letzten Zug in Kopie zurücknehmen
summary-export = Als Textdatei exportieren
summary-import = In deine Partien importieren
summary-exported = Gespeichert als { $path }
summary-export-failed = Die Partie ließ sich nicht speichern: { $reason }.
summary-prompt = Klicke auf einen Fehler oder ins Diagramm, um die Stelle auf dem Tisch zu sehen.
summary-prompt-moment =
    Runde { $round }, vor Zug { $number }: { $name } hat { $chance } Siegchance. Ein Klick zeigt den Tisch.
summary-help-heading = Die Bilanz
summary-help =
    Das Diagramm zeigt zu jedem Zeitpunkt die Chance, die Partie zu gewinnen, wenn beide ab da perfekt spielen würden.
    Bei einem Glückswurf oder einem Fehler macht die Kurve einen Sprung. Klicke auf eine beliebige Stelle, um den
    Tisch zu sehen.

    Glück ist, was die Würfe bei perfektem Spiel eingebracht hätten. Der Vorsprung am Ende ist das Glück eines
    Spielers, minus die Punkte, die er durch Fehler verloren hat, plus die, die sein Gegner verloren hat.

## Your matches

archive-title = Flip · Deine Partien
archive-empty = Du hast noch keine Partien
archive-empty-text = Hier bleibt jede deiner Partien gespeichert, zum Fortsetzen oder Nachspielen.
archive-play = Partie spielen
archive-all = Alle ({ $count })
archive-unfinished = Offen ({ $count })
archive-finished = Beendet ({ $count })
archive-imported-count = Importiert ({ $count })
archive-search = Partien durchsuchen
archive-search-example = Nach Name, Stufe, Datum oder Ergebnis suchen
archive-none-found = Keine Partie passt zu dieser Suche.
archive-word-resigned = aufgegeben
archive-word-unfinished = offen
archive-imported = Importiert, ungewertet
archive-unreadable = Diese Partie lässt sich nicht lesen.
archive-pairing = { $name } gegen { $opponent }
archive-in-round = In Runde { $round }
archive-won = Gewonnen
archive-lost = Verloren
archive-resigned = Aufgegeben
archive-won-by = { $name } hat gewonnen
archive-score = { $score }:{ $other }
archive-rules = Je { $dice } Würfel, bis { $target ->
    [one] 1 Punkt
   *[other] { $target } Punkte
    }
archive-from-position = Aus aufgebauter Stellung
archive-swapped = Mit getauschten Würfeln wiederholt
archive-linked = An zwei Geräten
archive-copy = Kopie, ungewertet
archive-aided = Mit Hilfsmitteln, ungewertet
archive-continue = Fortsetzen
archive-export = Export
archive-delete = Löschen
archive-delete-question = Diese Partie löschen?
archive-delete-cost = Sie lässt sich nicht wiederherstellen. Deine Erfolge und deine Wertung bleiben, wie sie sind.
archive-choose-help = Eine Partie wählen
archive-page-help = Eine Seite nach oben oder unten
archive-ends-help = Zur ersten oder letzten Partie
archive-prompt = Wähle eine Partie und setze sie fort oder öffne den Rückblick.
archive-prompt-empty = Spiele eine Partie oder zieh eine Partiedatei ins Fenster, um sie zu importieren.
archive-prompt-searching = Die Suche läuft noch, bisher { $count } Treffer.
archive-prompt-found = { $count ->
    [0] Versuch es mit weniger Wörtern oder etwa mit „2027-01“, „gewonnen“ oder „Stufe 7“.
    [one] Eine Partie passt zu deiner Suche.
   *[other] { $count } Partien passen zu deiner Suche.
    }
archive-prompt-unconfirmed = Dein Freund muss das Ergebnis noch bestätigen. Setze die Partie mit ihm fort oder lösche sie.
archive-prompt-linked = Setze diese Partie fort und bitte deinen Freund, das auch zu tun.
archive-prompt-first-round = Setze diese Partie fort. Einen Rückblick gibt es nach der ersten Runde.
archive-help-heading = Deine Partien
archive-help =
    Jede Partie bleibt ab deinem ersten Zug gespeichert, bis du sie löschst. Sie wird nicht gewertet, wenn du ein
    Hilfsmittel oder „Rückgängig“ genutzt hast oder wenn sie als Kopie von einer anderen Partie abzweigt.

    Die Suche findet Partien, auf die alle Suchwörter passen: Namen, eine Stufe wie „Leicht“ oder „Stufe 7“, ein Datum
    wie 2027-01 oder „gewonnen“, „verloren“, „aufgegeben“, „offen“ und „importiert“.

    „Export“ speichert eine Partie als Textdatei. „Import“ nimmt eine solche Datei in diese Liste auf. Du kannst sie
    auch hierher ziehen oder einfügen. Importierte Partien zählen weder für die Wertung noch für deine Erfolge.

## Importing a match

import = Import
import-heading = Partie importieren
import-text =
    Zieh eine Partiedatei ins Fenster, füge ihren Text ein oder gib ihren Pfad an. Deine Wertung und deine Erfolge
    ändern sich dadurch nicht.
import-path = Pfad einer Partiedatei
import-paste = Einfügen
import-paste-help = Eine Partie aus der Zwischenablage importieren
import-cancel = Abbrechen
import-done = { $count ->
    [0] Diese Partie hast du schon.
    [one] Die Partie wurde importiert.
   *[other] { $count } Partien wurden importiert.
    }
import-unsaved = Die Partie ließ sich nicht speichern und wurde daher nicht importiert.
import-unreadable = { $file } lässt sich nicht lesen: { $reason }.
import-bad-file = { $file } wurde nicht importiert. { $reason }
import-bad-text = Der eingefügte Text wurde nicht importiert. { $reason }
import-fault = Zeile { $line }: { $reason }
import-fault-title = Eine Partiedatei beginnt mit der Zeile „Flip match“.
import-fault-no-round = Die erste Runde fehlt.
import-fault-heading = „{ $text }“ gehört nicht hierher.
import-fault-round-number = Hier müsste Runde { $round } folgen.
import-fault-round-unfinished = Runde { $round } ist nicht zu Ende.
import-fault-dice = Mit diesen Würfeln kann keine Runde dieser Partie beginnen.
import-fault-move = „{ $text }“ ist kein Zug.
import-fault-illegal = Der Zug „{ $move }“ ist für { $name } nicht möglich. { $reason }
import-fault-second = Hier beginnt eine zweite Partie. Importiere sie einzeln.

## The Puzzles screen

practice-title = Flip · Rätsel
practice-headline = Finde den Gewinnzug
practice-aim = In jedem Rätsel schlägt nur ein Zug den perfekten Gegner.
practice-daily = Tagesrätsel
practice-daily-new = Jeden Tag gibt es ein neues, für alle dasselbe.
practice-daily-streak = { $days ->
    [one] Das von gestern hast du gelöst. Mit diesem sind es zwei Tage in Folge.
   *[other] Du hast es { $days } Tage in Folge gelöst. Bleib heute dran.
    }
practice-daily-solved = { $days ->
    [one] Du hast es gelöst. Morgen gibt es ein neues.
   *[other] Du hast es gelöst, schon { $days } Tage in Folge.
    }
practice-daily-start = Lösen
practice-daily-again = Erneut ansehen
practice-rated = Gewertete Rätsel
practice-rated-note = Deine Rätselwertung ist { $rating }. Sie steigt mit jeder Lösung und sinkt bei falschen Zügen.
practice-rated-explained =
    Deine Rätselwertung beginnt bei 600. Sie steigt, wenn du ein Rätsel im ersten Versuch löst, und sinkt, wenn dein
    Zug den Sieg verschenkt. Ein Tipp senkt sie nie.
practice-rated-start = Nächstes Rätsel
practice-mistakes = Deine Fehler
practice-mistakes-due = { $count ->
    [one] Eine Stellung, in der du falschlagst, wartet auf einen neuen Versuch.
   *[other] { $count } Stellungen, in denen du falschlagst, warten auf einen neuen Versuch.
    }
practice-mistakes-resting = { $count ->
    [one] Für heute bist du fertig. Einer kommt morgen wieder.
   *[other] Für heute bist du fertig. { $count } kommen morgen wieder.
    }
practice-mistakes-none = Nichts zu tun. Fehler aus deinen Partien kommen hier als Rätsel wieder.
practice-mistakes-explained =
    Ein Fehler ist erledigt, wenn du an einem späteren Tag den besten Zug findest, im ersten Versuch und ohne Tipp.
practice-mistakes-start = Wiederholen
practice-grades = Schwierigkeit wählen
practice-grades-note = Je schwerer das Rätsel, desto mehr Züge bis zum Sieg.
practice-grade-help = Ein leichtes, mittleres oder schweres Rätsel starten
practice-easy = Leicht
practice-medium = Mittel
practice-hard = Schwer
practice-by-seed = Rätsel per Seed wählen
practice-seed = Seed: eine ganze Zahl
practice-seed-explained = Derselbe Seed ergibt bei gleicher Schwierigkeit immer dasselbe Rätsel.
practice-prompt = Wähle ein Rätsel. Ein angefangenes bleibt für später gespeichert.
practice-help-heading = Rätsel
practice-help =
    Ein Rätsel ist eine Stellung, in der genau ein Zug gewinnt. Finde ihn und gewinne dann die Runde gegen einen
    perfekten Gegner.

    Nur dein erster Versuch ändert deine Rätselwertung. Nimmst du einen Tipp, wird das Rätsel nicht gewertet.

    Die fünf teuersten Fehler jeder Partie kommen als Rätsel wieder, ebenso Rätsel, die du nicht löst. Erledigt sind
    sie, wenn du an einem späteren Tag den besten Zug findest, im ersten Versuch und ohne Tipp.

## A puzzle at the table

puzzle-searching = Rätsel wird gesucht…
puzzle-title-easy = Leichtes Rätsel
puzzle-title-medium = Mittleres Rätsel
puzzle-title-hard = Schweres Rätsel
puzzle-title-daily = Tagesrätsel, { $day }
puzzle-title-mistakes = { $count ->
    [0] Deine Fehler
   *[other] Deine Fehler · noch { $count }
    }
puzzle-title-exercise = { $lesson } · { $number } von { $count }
puzzle-checking = Einen Moment
puzzle-checking-text = Dein Zug wird geprüft.
puzzle-find-win = Finde den Sieg
puzzle-find-win-text = Nur einer deiner Züge gewinnt diese Runde. Welcher?
puzzle-missed-text = Dieses Rätsel hast du zuletzt nicht gelöst. Nur ein Zug gewinnt.
puzzle-find-best = Finde den besten Zug
puzzle-find-best-text = In Runde { $round } gegen { $opponent } war dein Zug hier „{ $move }“. Das kostete dich { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    }.
puzzle-try = Jetzt du
puzzle-right = Genau richtig
puzzle-right-text = Dein Zug: { $move }. { $outcome ->
    [wins] Das gewinnt bei perfektem Spiel
   *[loses] Das ist am besten, verliert bei perfektem Spiel aber trotzdem
    } mit { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkten
    }.
puzzle-better = Es geht noch besser
puzzle-wrong = Leider nicht
puzzle-wrong-text = Dein Zug: { $move }. Das ist um { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    } schlechter als der beste Zug.
puzzle-slipped = Der Sieg ist weg
puzzle-slipped-text = Mit dem Zug „{ $move }“ hast du den Sieg vergeben.
puzzle-won = Gut gespielt
puzzle-won-text = Du hast den Sieg ins Ziel gebracht.
puzzle-winning = Auf Siegkurs
puzzle-play-out = Spiele jetzt weiter und gewinne die Runde.
puzzle-any-wins = Jetzt gewinnt jeder Zug.
puzzle-some-win = { $winning ->
    [one] Jetzt gewinnt nur einer deiner { $all } möglichen Züge.
   *[other] Jetzt gewinnen { $winning } deiner { $all } möglichen Züge.
    }
puzzle-rating-changed = Deine Rätselwertung { $way ->
    [up] steigt
   *[down] sinkt
    } um { $change } auf { $rating }.
puzzle-comes-back = Diese Stellung kommt morgen wieder. Mal sehen, ob du sie dann noch kennst.
puzzle-cleared = Gleich im ersten Versuch richtig: Dieser Fehler ist endgültig erledigt.
puzzle-difficulty = Dieses Rätsel hat die Wertung { $rating }. Spieler beginnen bei 600.
puzzle-difficulty-explained =
    Je höher die Zahl, desto schwerer das Rätsel. Deine eigene Rätselwertung beginnt bei 600 und steigt, wenn du
    Rätsel löst.
puzzle-show-seed = Den Seed dieses Rätsels zeigen
puzzle-seed = Seed { $seed }
puzzle-hint = Tipp
puzzle-hint-help = Einen Tipp holen: erst die Art des Zugs, zuletzt den Zug selbst
puzzle-hint-question = Tipp nehmen?
puzzle-hint-cost =
    Mit einem Tipp ändert dieses Rätsel deine Rätselwertung nicht und kommt später unter deinen Fehlern wieder. Diese
    Frage erscheint bei keinem Rätsel mehr.
puzzle-hint-accept = Tipp zeigen
puzzle-hint-step = Tipp { $step } von { $steps }: { $hint }
puzzle-hint-pips = Nimm Wechselgeld mit insgesamt { $pips ->
    [one] 1 Auge
   *[other] { $pips } Augen
    }.
puzzle-hint-flip = Wende einen deiner Würfel.
puzzle-hint-play = Spiele einen Würfel des Gegners.
puzzle-hint-either = Entweder { $first } oder { $second }.
puzzle-hint-answer = Du musst { $move }.
puzzle-explain = Warum?
puzzle-explain-help = Auf dem Analysebrett ansehen, woran der Zug scheitert
puzzle-restart = Von vorn
puzzle-retry = Noch einmal
puzzle-new = Neues Rätsel
puzzle-next = Nächstes Rätsel
puzzle-next-mistake = Nächster Fehler
puzzle-next-exercise = Nächste Übung
puzzle-to-lesson = Fertig
puzzle-all = Alle Rätsel
puzzle-solved = Gelöst
puzzle-solved-best = Du hast den besten Zug gefunden.
puzzle-solved-days = { $days ->
    [one] Löse auch das von morgen, dann sind es zwei Tage in Folge.
   *[other] Du hast es { $days } Tage in Folge gelöst.
    }
puzzle-solved-count = Du hast { $count } Rätsel dieser Schwierigkeit gelöst.
puzzle-unsolved = Nicht gelöst
puzzle-unsolved-win = Du hättest gewinnen können.
puzzle-unsolved-best = Es gab einen besseren Zug.
puzzle-prompt-solved = Mach mit dem nächsten weiter oder öffne den Rückblick.
puzzle-prompt-unsolved = Versuch es noch einmal von vorn oder sieh dir an, woran dein Zug gescheitert ist.
puzzle-prompt-right = Das war der beste Zug. Mach mit dem nächsten Rätsel weiter oder spiele die Runde zu Ende.
puzzle-prompt-wrong = Fang von vorn an oder sieh dir an, woran der Zug scheitert.

## Reasons: why one move is better than another. The terminal shows these too.
## $who is "you", or "named" if the move is $player's against $opponent. $made is the die or the change of the worse
## move, $better that of the better move, and $back the face that a flip turns up.

reason-titled = { $idea }: { $reason }
reason-before-move = In der Stellung vor deinem Zug:
heading-flips-down = Wende keine hohen Würfel
heading-flips-lower = Wende den niedrigeren Würfel
heading-take-to-flip = Nimm Würfel zum Wenden
heading-flip-gains = Wende für Wechselgeld
heading-before-flip = Komm dem Wenden zuvor
reason-number = { $count ->
    [0] keinen
    [1] einen
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
   *[other] { $count }
    }
reason-dice = { $count ->
    [1] einen Würfel
    [2] zwei Würfel
    [3] drei Würfel
    [4] vier Würfel
    [5] fünf Würfel
    [6] sechs Würfel
   *[other] { $count } Würfel
    }
reason-gets = { $count ->
    [0] kein Wechselgeld
    [1] einen Würfel als Wechselgeld
    [2] zwei Würfel als Wechselgeld
    [3] drei Würfel als Wechselgeld
    [4] vier Würfel als Wechselgeld
   *[other] { $count } Würfel als Wechselgeld
    }
reason-nothing = nichts
reason-flipping = die { $face } wenden
reason-playing = die { $face } spielen
reason-taking = { $dice } nehmen
reason-with-change = { $who ->
    [you] { $move } (der Gegner nimmt { $change })
   *[named] { $move } ({ $opponent } nimmt { $change })
    }
reason-if-played = { $who ->
    [you] Spielst du die { $die ->
        [unflippable] gesperrte { $face }
       *[flippable] { $face }
        }
   *[named] Spielt { $player } die { $die ->
        [unflippable] gesperrte { $face }
       *[flippable] { $face }
        }
    }
reason-if-taken = { $who ->
    [you] { $play }, nimmt der Gegner { $change }.
   *[named] { $play }, nimmt { $opponent } dafür { $change }.
    }
reason-if-none-taken = { $play }, kommt sie in die Mitte.
reason-flips-one = { $who ->
    [you] Deine 1 bringt nie Wechselgeld. Gewendet wird sie zur 6, und die bringt am meisten.
   *[named] Die 1 von { $player } bringt nie Wechselgeld. Gewendet wird sie zur 6, und die bringt am meisten.
    }
reason-flips-down = { $who ->
    [you] Wendest du deine { $made }, wird aus einem hohen Würfel ein niedriger. Dir bleibt eine gesperrte { $back }.
   *[named] Das Wenden der { $made } macht aus einem hohen Würfel einen niedrigen. { $player } hat dann eine gesperrte
        { $back }.
    }
reason-flips-lower = Die { $better } wird beim Wenden zur { $back }, die { $made } nur zur { $made_back }.
reason-takes-one = { $who ->
    [you] Nimmst du { $made }, bleibt die 1 in der Mitte. Du könntest sie sonst zur 6 wenden.
   *[named] Nimmt { $player } jetzt { $made }, bleibt die 1 in der Mitte. Sie ließe sich sonst zur 6 wenden.
    }
reason-last-die = { $who ->
    [you] Für den letzten Würfel des Gegners gibt es kein Wechselgeld. Spielst du diese { $better }, gewinnst du die Runde.
   *[named] Für den letzten Würfel von { $opponent } gibt es kein Wechselgeld. Diese { $better } zu spielen, gewinnt die
        Runde.
    }
reason-no-change = { $who ->
    [you] Für die { $better } des Gegners gibt es kein Wechselgeld. Spielst du sie, hat er { $left } statt { $instead }.
   *[named] Für die { $better } gibt es kein Wechselgeld. Wird sie gespielt, hat { $opponent } noch { $left } statt
        { $instead }.
    }
reason-no-change-then = { $who ->
    [you] { $first } Dann hat er { $instead }. Für seine { $better } gibt es kein Wechselgeld: Spielst du sie, hat er
        { $left }.
   *[named] { $first } { $opponent } hat dann { $instead }. Für die { $better } gibt es kein Wechselgeld: Wird sie
        gespielt, behält { $opponent } nur { $left }.
    }
reason-more-dice = { $who ->
    [you] Nimmst du { $better }, bekommst du { $more } dazu. Nimmst du { $made }, bekommst du { $fewer }.
   *[named] Nimmt { $player } jetzt { $better }, bringt das { $more }. Nimmt { $player } aber { $made }, bringt das { $fewer }.
    }
reason-more-change = { $who ->
    [you] Spielst du die { $made }, kann der Gegner { $change } nehmen. Dann hat er { $theirs } und du hast { $own }.
        Seine { $better } bringt { $gets }.
   *[named] Wird die { $made } gespielt, kann { $opponent } dafür { $change } nehmen und hat dann { $theirs }, { $player } hat
        { $own }. Die { $better } bringt { $gets }.
    }
reason-could-wait = { $who ->
    [you] Spielst du die { $made }, kann der Gegner { $change } nehmen. Wendest du deine { $better }, bekommt er nichts,
        und du hast eine { $back }, die Wechselgeld bringt.
   *[named] Wird die { $made } gespielt, kann { $opponent } dafür { $change } nehmen. Das Wenden der { $better } verschenkt
        nichts, und { $player } hat dann eine { $back }, die Wechselgeld bringt.
    }
reason-flip-gains = { $who ->
    [you] Spielt der Gegner deine { $better }, bringt sie { $unflipped }. Zur { $back } gewendet, bringt sie { $gets }.
   *[named] Spielt { $opponent } die { $better } von { $player }, bringt sie { $unflipped }. Zur { $back } gewendet,
        bringt sie { $gets }.
    }
reason-wrong-flip = Das Wenden der { $made } bringt nichts dazu, das der { $better } schon: Als { $back } bringt sie { $gets }.
reason-flip-gains-then = { $who ->
    [you] { $first } Dann bringt deine { $better } { $unflipped }. Jetzt zur { $back } gewendet, bringt sie { $gets }.
   *[named] { $first } Die { $better } von { $player } bringt dann { $unflipped }. Jetzt zur { $back }
        gewendet, bringt sie { $gets }.
    }
reason-flip-gets-none = { $who ->
    [you] Wendest du deine { $made }, bleibt dir eine gesperrte { $back }, für die es kein Wechselgeld gibt.
   *[named] Nach dem Wenden der { $made } hat { $player } eine gesperrte { $back }, für die es kein Wechselgeld gibt.
    }
reason-flip-gains-nothing = Das Wenden der { $made } ist verschenkt. Auch als { $back } bringt sie nicht mehr Würfel zurück.
reason-change-to-flip = { $who ->
    [you] Nimmst du { $better }, lohnt sich das Wenden: Aus dem Rest der Mitte bringt eine { $back } mehr Wechselgeld
        als eine { $die }. Für { $made } gilt das nicht.
   *[named] Nimmt { $player } jetzt { $better }, lohnt sich das Wenden: Aus dem Rest der Mitte bringt eine { $back }
        mehr Wechselgeld als eine { $die }. Für { $made } gilt das nicht.
    }
reason-low-die = { $who ->
    [you] Der Gegner kann seine { $better } zur { $back } wenden, die mehr Wechselgeld bringt. Spielst du die
        { $better } jetzt, kommst du ihm zuvor.
   *[named] { $opponent } kann die { $better } zur { $back } wenden, die mehr Wechselgeld bringt. Wer die { $better }
        jetzt spielt, kommt dem zuvor.
    }
reason-low-die-then = { $who ->
    [you] { $first } Dann kann der Gegner seine { $better } zur { $back } wenden, die mehr Wechselgeld bringt. Spiele diese
        { $better } vorher.
   *[named] { $first } Dann kann { $opponent } die { $better } zur { $back } wenden, die mehr Wechselgeld bringt. Wer
        diese { $better } jetzt spielt, kommt dem zuvor.
    }
reason-higher-die = { $who ->
    [you] Spielst du die { $better } statt der { $made }, verliert der Gegner einen höheren Würfel und bekommt trotzdem
        nicht mehr Würfel zurück.
   *[named] Wird die { $better } statt der { $made } gespielt, verliert { $opponent } einen höheren Würfel und bekommt
        trotzdem nicht mehr Würfel zurück.
    }
reason-higher-change =
    Wer { $better } nimmt und nicht { $made }, bekommt bei gleich vielen Würfeln mehr Augen. Für höhere Würfel gibt es
    leichter Wechselgeld.
reason-feeds = { $who ->
    [you] Spielst du die { $better }, liegt sie in der Mitte als Wechselgeld für deine { $die } bereit.
   *[named] Wird die { $better } gespielt, liegt sie in der Mitte als Wechselgeld für die { $die } von { $player } bereit.
    }
reason-change-for-more = { $who ->
    [you] Würdest du { $better }, gäbe es Wechselgeld für { $own } deiner Würfel und für { $theirs } des Gegners.
        Würdest du { $made }, für { $made_own } von dir und { $made_theirs } von ihm.
   *[named] Würde { $player } jetzt { $better }, gäbe es Wechselgeld für { $own } der eigenen Würfel und für { $theirs }
        von { $opponent }. Würde { $player } stattdessen { $made }, für { $made_own } der eigenen und { $made_theirs }
        von { $opponent }.
    }
reason-closing-at-once = { $who ->
    [you] Würdest du { $made }, hättest du keine Würfel mehr. Würdest du { $better }, gingen sie ohne weiteres Wenden
        zuerst dem Gegner aus.
   *[named] Würde { $player } jetzt { $made }, wären alle eigenen Würfel weg. Würde { $player } aber { $better }, stünde ohne
        weiteres Wenden zuerst { $opponent } ohne Würfel da.
    }
reason-closing = { $who ->
    [you] Würdest du { $better }, gingen ohne weiteres Wenden zuerst dem Gegner die Würfel aus. Würdest du { $made },
        wären deine { $plays ->
        [one] im nächsten Zug
       *[other] binnen { $plays } Zügen
        } weg.
   *[named] Würde { $player } jetzt { $better }, stünde ohne weiteres Wenden zuerst { $opponent } ohne Würfel da. Würde
        { $player } aber { $made }, wären die eigenen { $plays ->
        [one] im nächsten Zug
       *[other] binnen { $plays } Zügen
        } weg.
    }

## The strategy lessons

strategy-idea = Die Idee
strategy-evidence-explained =
    Gemessen in 60 Partien des Computers gegen sich selbst, und zwar in Stellungen, in denen manche Züge gewinnen und
    andere verlieren.
strategy-evidence =
    Wo diese Idee zwischen einem Gewinnzug und einem Verlustzug entscheidet, liegt sie in { $good } % der Fälle richtig
    und in { $bad } % falsch.
strategy-place = Lektion { $number } von { $count }
strategy-rivals = Wenn Ideen sich widersprechen
strategy-beats = Diese Idee hat Vorrang vor „{ $rival }“. Das stimmt in { $percent } % der Fälle.
strategy-yields = „{ $rival }“ hat Vorrang vor dieser Idee. Das stimmt in { $percent } % der Fälle.
strategy-no-rival = Die anderen Ideen widersprechen dieser nur selten.
strategy-example = Beispiel
strategy-exercise = Übung { $number }
strategy-exercise-solved = Übung { $number } ✓
strategy-exercise-help = Eine Übung versuchen
strategy-puzzles = { $count ->
    [0] Mehr Rätsel
   *[other] Mehr Rätsel · { $count } ✓
    }
strategy-puzzles-help = Neue Rätsel zu dieser Idee lösen, so viele du willst
strategy-next = Nächste Lektion
strategy-prompt-example = Lies die Idee und spiele dann das Beispiel durch.
strategy-prompt-exercise = Mach mit den Übungen weiter. Jede ist schwerer als die vorige.
strategy-prompt-puzzles = Du hast alle Übungen gelöst. Übe mit weiteren Rätseln oder wähle eine andere Lektion.
strategy-skip = Ohne Beispiel weiter
strategy-done = Das ist die Idee
strategy-done-text = Jeder andere erste Zug hätte verloren.
strategy-try = Selbst probieren
strategy-prompt-done = Nutze die Idee jetzt selbst in einer anderen Stellung.
strategy-ones = Wende deine Einsen
strategy-ones-idea =
    Spielt der Gegner deine 1, bekommst du kein Wechselgeld. Wende sie zur 6, dann bringt sie dir bis zu 5 Augen zurück.
strategy-ones-evidence =
    Wenn du gewinnen kannst, ist das Wenden einer 1 in { $good } % der Fälle ein Gewinnzug, das Wenden einer 5 oder 6
    nur in { $bad } %.
strategy-ones-reminder = Ein niedriger Würfel bringt dir wenig oder kein Wechselgeld. Wo lohnt sich das Wenden am meisten?
strategy-ones-1 = Für seine 4 bekäme der Gegner zwei Würfel zurück. Wende lieber deine 1.
strategy-ones-2 = Er hat deine 6 gespielt, also bekommst du Wechselgeld. Nimm die 1 und die 2.
strategy-ones-3 = In der Mitte liegt nichts unter 4, er bekommt also nichts zurück. Spiele seine 4 und gewinne.
strategy-free = Spiele, wenn Wechselgeld fehlt
strategy-free-idea =
    Dein Gegner bekommt für einen Würfel kein Wechselgeld, wenn in der Mitte kein niedrigerer liegt. Spiele dann seine
    hohen Würfel, bevor ein niedriger dort landet.
strategy-free-evidence =
    Wenn du gewinnen kannst, ist das Spielen einer 5 oder 6 ohne Wechselgeld in { $good } % der Fälle ein Gewinnzug,
    das Spielen eines anderen Würfels in { $bad } %.
strategy-free-reminder = Welcher Würfel des Gegners bringt jetzt kein Wechselgeld?
strategy-free-1 = In der Mitte liegt nur eine 6, also bringt die 6 des Gegners nichts. Spiele sie jetzt.
strategy-free-2 = In der Mitte liegt nichts unter 4, also bringt seine 4 nichts. Spiele sie und gewinne.
strategy-count = Zähle Würfel, nicht Augen
strategy-count-idea =
    Du verlierst, wenn dir die Würfel ausgehen, egal wie viele Augen sie zeigen. Als Wechselgeld sind zwei niedrige
    Würfel meist besser als ein hoher.
strategy-count-evidence =
    Wenn du gewinnen kannst, ist es in { $good } % der Fälle ein Gewinnzug, mehr Würfel zu nehmen. Bei weniger Würfeln
    mit mehr Augen sind es { $bad } %.
strategy-count-reminder = Mit welchem Wechselgeld hast du die meisten Würfel?
strategy-count-1 = Die 5 hat mehr Augen, ist aber nur ein Würfel. Nimm beide Zweien.
strategy-count-2 = Jetzt bleibt für die 6 des Gegners nur die 5 als Wechselgeld. Spiele seine 6.
strategy-count-3 = Du hast noch einen Würfel, und seine 5 bringt kein Wechselgeld. Spiele sie und gewinne.
strategy-price = Gib wenig Wechselgeld
strategy-price-idea =
    Prüfe vor dem Spielen, welches Wechselgeld ein Würfel bringt. Bekommt dein Gegner dafür zwei oder mehr Würfel, hast
    du ihm geholfen. Bringt jeder seiner Würfel Wechselgeld, wende lieber und warte ab.
strategy-price-evidence =
    Wenn du gewinnen kannst, ist Spielen in { $good } % der Fälle ein Gewinnzug, wenn es höchstens
    einen Würfel Wechselgeld gibt, sonst nur in { $bad } %.
strategy-price-reminder = Überlege, welches Wechselgeld jeder Würfel des Gegners bringt. Welcher Zug gibt ihm am wenigsten?
strategy-price-1 = Für seine 6 bekäme der Gegner die 1 und die 3. Seine 1 bringt nichts, also spiele sie.
strategy-price-2 = Er hat deine 6 gespielt, das bringt dir reichlich Wechselgeld. Nimm beide Einsen und die 3.
strategy-price-3 = Für seine 6 ist kein Wechselgeld mehr da. Spiele sie und gewinne.
strategy-above = Wende nur für Wechselgeld
strategy-above-idea =
    Dein Würfel bringt dir nur Wechselgeld, wenn in der Mitte ein niedrigerer liegt. Fehlt der, wende deinen Würfel
    auf eine Zahl, die hoch genug ist. Bringt das nicht mehr, warte damit.
strategy-above-evidence =
    Wenn du gewinnen kannst, ist Wenden in { $good } % der Fälle ein Gewinnzug, sofern der Würfel dadurch Wechselgeld
    bringt. Bringt er danach keines, sind es nur { $bad } %.
strategy-above-reminder = Sieh dir die Mitte an. Welcher deiner Würfel brächte gewendet mehr Wechselgeld?
strategy-above-1 = Deine 2 ist niedriger als alles in der Mitte. Wende sie zur 5, die ist höher als die 4.
strategy-above-2 = Deine 5 bringt dir Wechselgeld. Nimm die 4, damit für die 5 des Gegners keines bleibt.
strategy-above-3 = In der Mitte liegt nichts unter 5, also bringt seine 5 nichts. Spiele sie und gewinne.
strategy-low = Spiele niedrige Würfel
strategy-low-idea =
    Der Gegner kann seine 1 jederzeit zur 6 wenden und seine 2 zur 5. Spiele so einen Würfel, solange er niedrig ist
    und wenig oder kein Wechselgeld bringt.
strategy-low-reminder = Welchen Würfel würde der Gegner am liebsten wenden?
strategy-low-1 = Der Gegner möchte seine 1 zur 6 wenden. Spiele sie, bevor er dazu kommt.
strategy-low-2 = Er hat deine 6 gespielt. Nimm die 1 und die 2, damit kein Wechselgeld übrig bleibt.
strategy-low-3 = Sein letzter Würfel bringt kein Wechselgeld. Spiele ihn und gewinne.
strategy-high = Spiele den höheren Würfel
strategy-high-idea =
    Bringen zwei Würfel gleich viel Wechselgeld, spiele den höheren. Deinem Gegner bleibt der niedrige, und in der
    Mitte landet ein Würfel, der schwer zu nehmen ist.
strategy-high-reminder = Welche Würfel bringen gleich viel Wechselgeld? Spiele den höheren.
strategy-high-1 = Keiner der beiden bringt etwas. In der Mitte wäre seine 3 aber Wechselgeld für seine 6. Spiele die 6.
strategy-high-2 = Seine 3 bringt immer noch kein Wechselgeld. Spiele sie und gewinne.
strategy-take = Nimm hohes Wechselgeld
strategy-take-idea =
    Kannst du nur eine bestimmte Zahl von Würfeln nehmen, nimm hohe. Sie bringen leichter Wechselgeld, wenn sie
    gespielt werden, und zählen mehr Punkte.
strategy-take-reminder = Du bekommst so oder so gleich viele Würfel. Welche bringen später selbst Wechselgeld?
strategy-take-1 = Du kannst eine 4 oder eine 5 nehmen. Die 4 brächte dir später kein Wechselgeld, also nimm eine 5.
strategy-take-2 = Die 4 des Gegners bringt kein Wechselgeld. Spiele sie.
strategy-take-3 = Er hat deine 5 gespielt, und die bringt tatsächlich Wechselgeld. Nimm eine 4.
strategy-take-4 = Spiele seine 3. Sie wird zum Wechselgeld für deine 4.
strategy-take-5 = Nimm die 3, damit für seine 4 nichts bleibt.
strategy-take-6 = Sein letzter Würfel bringt kein Wechselgeld. Spiele ihn und gewinne.
strategy-middle = Achte auf die Mitte
strategy-middle-idea =
    Der Würfel, den du spielst, bleibt als Wechselgeld für euch beide in der Mitte. Sorge dafür, dass dort Wechselgeld
    für deine Würfel liegt, aber keines für die des Gegners.
strategy-middle-reminder = Prüfe jeden Zug: Für wessen Würfel läge danach Wechselgeld in der Mitte?
strategy-middle-1 = Deine beiden Würfel bringen nichts. Spiele die 2 des Gegners: Sie wird ihr Wechselgeld.
strategy-middle-2 = Er hat deine 4 gespielt. Nimm die 2, die du bereitgelegt hast.
strategy-middle-3 = Damit bleibt kein Wechselgeld für seine 4. Spiele sie und gewinne.
strategy-closing = Rechne das Endspiel durch
strategy-closing-idea =
    Am Ende einer Runde wird meist nur noch gespielt und Wechselgeld genommen. Sind nur wenige Würfel übrig, rechne das
    ohne Wenden durch und sieh, wem sie zuerst ausgehen.
strategy-closing-reminder = Angenommen, nach diesem Zug wendet niemand mehr. Wem gehen die Würfel zuerst aus?
strategy-closing-1 = Seine 2 kostet nichts, wäre aber später Wechselgeld für seine 6. Spiele die 6 und lass ihm die 5.
strategy-closing-2 = Spiele jetzt seine 2. Danach ist er am Zug, also kannst du sie zuerst nehmen.
strategy-closing-3 = Er hat deinen letzten Würfel gespielt, wie berechnet. Nimm die 2.
strategy-closing-4 = Für seinen letzten Würfel ist kein Wechselgeld mehr da. Spiele ihn und gewinne.

## Flip's part of Records

records-heading = Flip
records-matches = Partien
records-aided-matches = Partien mit Hilfsmitteln
records-won = Gewonnen
records-lost = Verloren
records-against-computer = Du gegen { $level }
records-against-person = { $name } gegen { $opponent }
records-rating = Deine Wertung ist { $rating }. Damit ist der Computer auf Stufe { $level } ein ebenbürtiger Gegner.
records-rating-line = Deine Wertung nach jeder gewerteten Partie
records-cost = Deine Fehler kosteten dich zuletzt { $points } Punkte pro Runde. Je weniger, desto besser.
records-cost-dot = Punktverlust pro Runde in einer Partie
records-cost-line = Schnitt der letzten fünf
records-cost-ring = Mit Hilfsmitteln
records-puzzles = Rätsel
records-solved = Gelöst
records-puzzle-rating =
    Deine Rätselwertung ist { $rating }, begonnen hat sie bei 600. Sie steigt mit jeder Lösung und sinkt bei falschen Zügen.
records-streak = Du hast das Tagesrätsel zuletzt an { $days ->
    [one] 1 Tag
   *[other] { $days } Tagen in Folge
    } gelöst.
records-longest-streak = Deine längste Serie beim Tagesrätsel: { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
    }.

## Names, numbers and files

name-first = Spieler 1
name-second = Spieler 2
name-computer = Computer
percent = { $number } %
open-bad-file = { $file } lässt sich nicht öffnen. { $reason }
record-unwritable = Die Partiedatei { $file } lässt sich nicht schreiben: { $reason }.
record-ended = Die Aufzeichnung ist beendet: { $file } enthält die erste Partie, diese nicht.

## Only for screen readers. The keys are the same in every language.

die-one-of = { $die }, Würfel { $number } von { $count }
spoken-position-help = Würfel und Spielstand vom Screenreader vorlesen lassen
spoken-hand = Würfel von { $name }: { $dice }.
spoken-hand-both = Würfel von { $name }: { $dice }, und gesperrt: { $unflippable }.
spoken-hand-unflippable = Würfel von { $name }, alle gesperrt: { $dice }.
spoken-hand-empty = { $name } hat keine Würfel.
spoken-to-move = { $name } ist am Zug.
spoken-change-due = { $name } darf Wechselgeld für eine { $played } nehmen.
spoken-score = { $scores } Die Partie endet bei { $target ->
    [one] { $target } Punkt
   *[other] { $target } Punkten
    }.
spoken-last = Letzter Zug: { $told }
spoken-taken-back = Zurückgenommen.
spoken-table-keys = Eine Ziffer spielt einen Würfel des Gegners, F und eine Ziffer wendet deinen, und D liest die Würfel vor.
spoken-press = Drücke { $key }.
spoken-press-flip = Drücke F und dann { $face }.
spoken-press-take = Drücke { $dice } und dann Enter.
spoken-pick-change = Wähle mit den Zifferntasten Wechselgeld mit einer Summe unter { $played } und drücke Enter.
spoken-ready-change = Enter nimmt { $dice }. Mit den Zifferntasten wählst du anderes Wechselgeld.
spoken-only-change = Enter nimmt { $dice }. Anderes Wechselgeld gibt es nicht.
spoken-picked = Du hast { $dice } gewählt: { $total }.
spoken-move-value = { $outcome ->
    [wins] Gewinnt
   *[loses] Verliert
    } mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
    }{ $rank ->
    [best] , ein bester Zug
   *[other] {""}
    }
spoken-warning-keys = Enter nimmt den Zug zurück, und A macht ihn trotzdem.
spoken-offer-keys = Y nimmt an, und N lehnt ab.
spoken-result-keys = Weiter mit Enter.
spoken-value = { $name } würde mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
    } gewinnen.
spoken-line = { $line }: { $moves }
spoken-review-keys = Rückblick. Mit Links und Rechts gehst du die Züge durch, mit Runter zum nächsten Fehler. W liest die Zugfolgen eines Fehlers vor, und D die Würfel.
spoken-board-keys = Eine Ziffer spielt einen Würfel, F und eine Ziffer wendet einen, B macht den besten Zug, und D liest die Würfel vor.
spoken-editor-keys = Füge Würfel mit den nummerierten Schaltflächen hinzu oder tippe die Stellung ein. Die Leertaste sperrt einen Würfel und entfernt ihn beim zweiten Mal.
spoken-summary-keys = R öffnet den Rückblick, und Tab führt zu den teuersten Fehlern.
spoken-chances = Siegchance von { $name } nach dem Wurf jeder Runde: { $chances }.
spoken-chart = Das Diagramm geht von { $first } am { $from } bis { $last } am { $to }.
spoken-ladder = Als Nächstes auf der Leiter: { $level }. Besiegte Stufen: { $count } von { $top }.
spoken-row = { $number } von { $count }: { $row }
spoken-finished = { $name }, abgeschlossen
spoken-solved = { $name }, gelöst
spoken-puzzles = { $count ->
    [0] Mehr Rätsel
   *[other] Mehr Rätsel, { $count } gelöst
    }
