### Playing

## The launcher's card

flip = Flip
flip-screen = Flip · { $name }
card-blurb = A dice game for two. Win by leaving your opponent with no dice.
card-play = Play
card-beside-continue = Matches and puzzles
card-daily = Today's puzzle
card-daily-solved = Today's puzzle ✓
unfinished-match = Round { $round }, { $own } to { $theirs } against { $opponent }
unfinished-linked = Round { $round }, { $own } to { $theirs } against { $opponent }, on two machines
unfinished-unrolled = A match on two machines that has not begun
unfinished-unconfirmed = A result that { $friend } has yet to confirm
unfinished-puzzle = { $kind ->
    [Easy] Easy puzzle, as you left it
    [Medium] Medium puzzle, as you left it
    [Hard] Hard puzzle, as you left it
   *[daily] The daily puzzle, as you left it
    }

## The first screen

home-slogan = Flip yours. Play theirs.
home-aim = Leave your opponent with no dice, and score the pips on your own dice.
home-computer = Play the computer
home-opponent = Your opponent
# The opponent that is chosen on the ladder. $top is the number of levels.
home-level = Level { $level } of { $top }{ $state ->
    [beaten] , beaten
   *[other] {""}
    }
home-named-level = { $name }, level { $level } of { $top }{ $state ->
    [beaten] , beaten
   *[other] {""}
    }
home-play = Play against { $opponent }
home-play-help = Start a match against the computer
home-continue = Continue
home-continue-help = Continue the unfinished match
home-other = Other version
home-other-help = Two windows went on from this match. Switch to the other window's version.
home-friend = Play a friend
home-friend-note = On one machine, or on two.
home-learn = Learn
home-learn-note = The rules, and then strategy.
home-puzzles = Puzzles
home-puzzles-note = Find the one move that wins.
home-puzzles-due = { $count ->
    [one] You have a mistake to try again.
   *[other] You have { $count } mistakes to try again.
    }
home-matches = Your matches
home-matches-note = Continue or review any of them.
home-prompt = Start a match against the computer, or choose something else.
home-prompt-unfinished = Continue your match, or start a new one. Every match is kept.
home-prompt-newcomer = New to Flip? Choose Learn for a one-minute lesson, or start a match.

# A tag over the level to play next, and a mark under the level that matches the player's rating.
ladder-next = Next
ladder-you = You
ladder-beaten = { $count } of { $top } levels beaten
ladder-stars = Beat a level without aids to earn its star.
ladder-unrated = Finish a match to get a rating.
rating-told = Your rating is { $way ->
    [up] now { $rating }, up { $change }
    [down] now { $rating }, down { $change }
   *[same] { $rating }
    }: { $level }{ $state ->
    [provisional] {" "}(provisional)
   *[settled] {""}
    }
# These two are $level above: the computer level that the rating matches.
rating-level = about level { $level }
rating-below-levels = below level 1
rating-explained = { $state ->
    [provisional] Your rating is provisional until you have played a few more matches, and may
   *[settled] Your rating may
    } be about { $uncertainty } points off. A level is 100 points. It goes by your scores, and by how often you find a best move.

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-perfect = Perfect
level-number = Level { $level }
level-never-ahead = This opponent never thinks ahead.
level-sometimes-ahead = This opponent thinks ahead only some of the time.
level-three-ahead = This opponent thinks at least three turns ahead.
level-eight-ahead = This opponent thinks at least eight turns ahead.
level-flawless = This opponent makes no mistakes.

## A match's options

options = Options: { $dice } dice each, { $target ->
    [one] 1 point
   *[other] { $target } points
    } to win
options-help = Show or hide the options
options-name = Your name
options-friend-name = Your friend's name
options-dice = Dice each
options-target = Points to win
options-target-explained = The usual match is to { $usual } points. For a short one, try { $short }.
options-fewer = Fewer points
options-more = More points
options-bad-target = The points to win must be a number from 1 to 9999.
options-seed = Seed
options-seed-random = Random
seed-explained = A seed is a number that decides the rolls. The same seed always rolls the same dice.

## Playing a friend

friend-here = At this machine
friend-here-note = The two of you take turns in this window.
friend-start = Start the match
friend-apart = On two machines
friend-apart-note = One of you invites, and the other joins.
friend-invite = Invite
friend-invite-help = Invite a friend at another machine to a match
friend-join = Join
friend-join-help = Join a friend's match with their invitation
friend-choose-address = Choose the address at which your friend can reach you.
friend-prompt = Start a match here, or play over a network with a friend at another machine.

## Learning

learn-rules = The rules
learn-rules-note = Play one short round, with each step explained.
learn-lesson = Take the lesson
learn-finished = { $lesson } ✓
learn-strategy = Strategy lessons
learn-begun = { $lesson } ({ $solved }/{ $count })
learn-strategy-note = Each shows one idea, and then lets you practise it.
learn-strategy-help = Take a strategy lesson
learn-explore = Explore
learn-board = Analysis board
learn-board-note = Set up any dice, and see what each move is worth.
learn-prompt = Choose a lesson. Those that you have finished have a tick.
learn-prompt-newcomer = Start with the rules. The lesson takes about a minute.

lesson-title = Learn to play
lesson-step = Step { $step } of { $count }
lesson-finished = Finished
lesson-flip = Flip a die
lesson-flip-teaching =
    You win a round by leaving your opponent with no dice.

    On your turn you may flip one of your own dice to its opposite face.
lesson-flip-prompt = Your dice are at the bottom. Choose your 1 to flip it to a 6.
lesson-play = Play a die
lesson-play-teaching =
    A die that you have flipped is unflippable, and shows a padlock.

    Instead of flipping, you may play one of your opponent's dice into the middle. Then all of
    yours can be flipped again.
lesson-play-prompt = Choose the computer's 2 to play it into the middle.
lesson-change = Take change
lesson-change-teaching =
    When a die of yours is played, you may take dice back from the middle. They are called change.

    They must add up to less than the die played. For your 6, that is 5 at most.
lesson-change-prompt = Choose the 2 and the 3 in the middle, and then take them.
lesson-win = Win the round
lesson-win-teaching =
    Taking change is not a turn, so you move next.

    Nothing in the middle is less than 3, so the computer gets no change for its last die.
lesson-win-prompt = Play the computer's last die to win the round.
lesson-scoring = Scoring
lesson-scoring-teaching =
    The winner of a round scores the pips on their own dice.

    In a match each player rolls five dice, and the lower total starts. The first to 50 points wins.
lesson-result = That is all of Flip
lesson-result-detail = You win the round, and score the { $points } pips on your dice.
lesson-start-match = Play the easy computer
lesson-end-prompt = Now try a real match, or go back for a strategy lesson.
lesson-wrong-move = That is allowed in a match, but for now use the dice in the gold ring.

## The board

board-computer = Computer · { $level }
board-you = { $name } (you)
board-pips = { $count ->
    [one] 1 pip
   *[other] { $count } pips
    }
board-pips-explained = Pips are the spots on the dice. The winner of a round scores their own pips as points.
board-target = / { $target }
board-target-points = / { $target ->
    [one] 1 point
   *[other] { $target } points
    }
# For screen readers. $dice is a list such as "2, 3, 3".
board-middle-holds = The middle holds { $dice }
board-player = { $name } has { $pips ->
    [one] 1 pip
   *[other] { $pips } pips
    }
board-player-score = { $name } has { $pips ->
    [one] 1 pip
   *[other] { $pips } pips
    }, and { $score } of { $target ->
    [one] 1 point
   *[other] { $target } points
    }
board-no-dice = No dice left
board-middle = The middle
board-middle-empty = The middle is empty
die-in-middle = { $face } in the middle
# For screen readers. $die is one of the names above or below, and $effect is a tag such as "Flip to 2".
die-with-use = { $die }. { $effect }
die-in-hand = { $name }'s { $face }
die-unflippable = { $name }'s { $face }, unflippable
tag-unflippable = Unflippable until next play
tag-flip = Flip to { $face }
tag-play = Play
tag-play-change = { $most ->
    [0] Play: no change
   *[other] Play: up to { $most } in change
    }
status-your-turn = Your turn
status-thinking = Thinking
status-change = Takes change
status-stuck = Stuck
status-away = Away
status-waiting = Waiting
status-won = { $points ->
    [one] +1 point
   *[other] +{ $points } points
    }

turn-number-help = Play a die of that number, or pick one as change
turn-flip-help = Followed by a number, flip your die of that number
turn-flip-prompt = Press the number of the die to flip.
turn-wait = Wait for { $name }.
turn-click = { $name }: click your own die to flip it, or your opponent's to play it.
turn-click-only-play = { $name }: your dice are all unflippable, so click your opponent's to play one.
turn-keys = { $name }: choose a die with the { $device ->
    [pad] D-pad
   *[keys] arrows
    }. { $key } flips your own, or plays theirs.
turn-click-change = { $name }: click dice in the middle that add up to less than { $played }, and take them.
turn-keys-change = { $name }: use { $key } to pick dice that add up to less than { $played }, and take them.
# $dice is change such as "a 2" or "1 + 3".
turn-ready-change = { $name }: take { $dice }, or pick other change from the middle.
turn-only-change = { $name }: take { $dice }, the only change there is.
change-total = { $taken } of { $most ->
    [one] 1 pip
   *[other] { $most } pips
    }
change-take = Take { $dice }
change-one-die = a { $face }
change-take-nothing = Take nothing
change-take-help = Take the dice that you have picked as change
change-lose = Take nothing and lose
change-lose-help = Take no change

told-flip = { $name } flips a { $face } to a { $opposite }.
told-play = { $name } plays { $owner }'s { $face }.
told-take = { $name } takes { $dice }.
told-take-nothing = { $name } takes no change.
# $told is one of the sentences above.
told-forced = { $told } The move was forced.
told-resumed = Match resumed. { $told }
told-first = { $name } moves first.
told-roll = { $name } rolled fewer pips, and moves first.
told-roll-after-tie = After a tie, { $name } rolled fewer pips, and moves first.

refused-no-die-to-flip = You have no { $face } to flip.
refused-unflippable = Your { $face } is unflippable until you play one of your opponent's dice.
refused-no-die-to-play = Your opponent has no { $face } to play.
refused-no-unflippable-die = Your opponent has no unflippable { $face }.
refused-not-in-middle = The middle does not hold { $dice }.
refused-too-much = Too much change: those dice add up to { $pips }, and it must be less than { $played }.
refused-no-change = There is no change to take now. Flip your own die, or play your opponent's.
refused-change-first = First take your change for the { $face }, even if it is nothing.
refused-round-over = The round is over.
refused-no-roll = The next round cannot start yet.
refused-match-over = The match is over.

## The table

table-round = Round { $round }
table-goal = Leave your opponent with no dice to win the round.
table-rated = Rated match
table-rated-explained = The result counts for your rating, unless you use an aid or Undo.
table-unrated = Not rated
table-unrated-explained = Only a match against the computer, from its first roll, counts for your rating.
table-aided = Not rated: aid used
table-aided-explained = A hint, move values, Warn me or Undo was used, so the result does not count for a rating.
table-copy = Not rated: a copy
table-copy-explained = This match goes on from a moment of another one, which keeps its own result.
table-seed = Seed { $seed }
table-values-note = Each figure is the points that the move wins (+) or loses (−) with perfect play. A star marks the best.
table-continue-last = Continue last match
log-heading = Moves
log-empty = No moves yet.
log-scroll = Scroll the moves
log-flip = flips { $face } to { $opposite }
log-play = plays their { $face }
log-play-yours = plays your { $face }
log-take = takes { $dice }
log-take-nothing = takes none

table-hint = Hint
table-hint-help = Show a best move
table-undo = Undo
table-redo = Redo
table-values = Show move values
table-values-help = Show on each die the points that its move wins or loses with perfect play
table-warn = Warn me before a losing move
table-warn-help = Ask before a move that turns a win into a loss, or gives the match away
table-fast = Shorter computer pauses
table-fast-help = Shorten the computer's pauses
table-forced = Make forced moves for me
table-forced-help = Make the move for you when there is no other, or when only one keeps you in the round
table-show-seed = Show the seed that decides the rolls
table-resign = Resign
table-resign-help = Give the match up

resign-heading = Resign as { $name }?
resign-text = Resigning loses the match.
resign-confirm = Yes, resign
unrate-heading = Stop rating this match?
unrate-hint = If you take a hint, this match will not count for your rating.
unrate-undo = If you undo a move, this match will not count for your rating.
unrate-values = Move values show what each move wins or loses. With them, this match will not count for your rating.
unrate-warnings = Warn me stops you before a losing move. With it, this match will not count for your rating.
unrate-confirm = Go on unrated

hint-working = Looking for the best move…
hint-flip = Hint: flip your { $face }. With perfect play you { $outcome ->
    [win] win
   *[lose] still lose
    } the round by { $points }.
hint-play = Hint: play their { $face }. With perfect play you { $outcome ->
    [win] win
   *[lose] still lose
    } the round by { $points }.
hint-take = Hint: take { $dice }. With perfect play you { $outcome ->
    [win] win
   *[lose] still lose
    } the round by { $points }.
hint-take-nothing = Hint: take nothing. With perfect play you { $outcome ->
    [win] win
   *[lose] still lose
    } the round by { $points }.
warning-checking = Checking that move…
warning-banner = That gives the win away
warning-banner-match = That gives the match away
warning-prompt = Careful: that turns a win by { $win } into a loss by { $loss }.
warning-prompt-match = Careful: that loses the round by { $loss }, and the match with it.
# Both numbers are points.
warning-prompt-short = Careful: that wins by only { $win }, and you need { $needed } to win the match now.
warning-take-back = Take it back
warning-insist = Do it anyway
computer-failed = The computer could not choose a move.
computer-retry = Let it try again

result-round = { $name } wins the round
result-match = { $name } wins the match
result-scores = { $first } has { $first_score ->
    [one] 1 point
   *[other] { $first_score } points
    }, and { $second } has { $second_score }.
result-resigned = { $name } has resigned.
result-congratulations = Congratulations! { $result }
result-next = Next round
result-next-help = Go on to the next round
result-review = Review
result-review-help = Review the round that has just ended
result-summary = Summary
result-again = Play again
result-round-prompt = Start the next round, or review this one to see where it was decided.
first-win-heading = Your first win against { $level }!
first-win-text = { $count ->
    [one] That is your first star on the ladder of { $top } levels.
   *[other] You have now beaten { $count } of the { $top } levels.
    }
first-win-continue = Continue
result-match-prompt = The summary comes next, and shows where the match was decided.

## Inviting and joining

invite-title = Invite a friend
invite-heading = Send this invitation to your friend
invite-heading-here = First choose an address below
invite-terms = { $name } hosts, with { $dice } dice each and { $target ->
    [one] 1 point
   *[other] { $target } points
    } to win
invite-copy = Copy the invitation
invite-copied = Copied ✓
invite-long = { $start } and more: use Copy
invite-change-address = Change the address that your friend connects to
invite-own-address = If you share a network or a VPN, choose your address on it
invite-no-address = This machine has no such address.
invite-public = { $address } (public)
invite-forwarded = Otherwise, forward a port on your router and type its address
invite-example = Your router's address, as ADDRESS or ADDRESS:PORT
invite-use = Use
invite-use-help = Put the typed address in the invitation
invite-prompt = Your friend opens Flip, chooses Play a friend and Join, and pastes the invitation.
invite-prompt-copied = Copied. Send it to your friend, and play begins when they join.
invite-prompt-here = This invitation works only on this machine. Choose an address that your friend can reach.
invite-still-waiting = { $problem } Still waiting.
reach-here = Only this machine can reach { $address }.
reach-network = A friend on the same network or VPN can reach { $address }.
reach-internet = Anyone on the internet can reach { $address }.
reach-forwarded = { $address } must lead to TCP port { $port } at { $own }.
reach-forwarded-here = { $address } must lead to TCP port { $port } on this machine.
network-needs =
    The two machines talk directly, with no server between them. That takes one network, a VPN, or a
    port forwarded to the host.

join-title = Join a friend
join-heading = Your friend's match
join-invitation = Invitation
join-example = { $device ->
    [pad] Type it here
   *[keys] Paste it with { $key }, or type it
    }
join-paste = Paste the invitation
join-paste-button = Paste
join-cancel = Cancel
join-cancel-help = Stop trying to join
join-leads-to = This invitation connects to { $address }.
join-connecting = Connecting to { $address }.
join-trying-again = { $problem } Trying again.
join-prompt-empty = Ask your friend to choose Play a friend and Invite, and to send you the invitation.
join-prompt = Join while your friend has the invitation open.
join-prompt-waiting = Wait for your friend's machine to answer.

## A match on two machines. The terminal shows some of these too.

linked-friend = Your friend
linked-here = { $name } is here
linked-away = { $name } is away
linked-left = { $name } has left
linked-stopped = Not connected
linked-no-aids = Aids such as hints are off until the match ends.
linked-aided = A move was taken back, so this match is recorded as aided.
linked-unsaved = The latest moves could not be saved, so the match lasts only while it stays open here.
linked-result-saved = The result is saved, and is passed on when both have the match open.
linked-saved = Every move is saved, and play goes on when both have the match open.
linked-try-again = Try again
linked-invitation-help = Show the invitation, or change its address
linked-take-back = Take back
linked-take-back-help = Ask to take your last move back
linked-rematch = Rematch
linked-rematch-help = Offer a rematch
linked-accept = Accept
linked-accept-help = Accept your friend's offer
linked-decline = Decline
linked-decline-help = Decline your friend's offer
offer-take-back = { $name } asks to take back a move.
offer-rematch = { $name } offers a rematch.
offer-take-back-brief = Allow a take-back?
offer-rematch-brief = A rematch?
offer-ended = The offer has ended, because { $name } has left.
offer-waiting = Waiting for the answer.
offer-take-back-declined = { $name } declines the take-back.
offer-rematch-declined = { $name } declines the rematch.
offer-taken-back = { $name }'s move is taken back.
linked-prompt-offer = { $offer } Accept or decline.
linked-prompt-answered = { $answer } It is your turn.
linked-prompt-stopped = The link has stopped, and the match stays as it was. Try again, or go back.
linked-prompt-summary = Open the summary to see where the match was decided.
linked-prompt-over = Open the summary to see where the match was decided, or offer a rematch.
linked-prompt-answer = Wait for { $name } to answer.
linked-prompt-ready = { $name } is ready for the next round.
linked-prompt-roll = The next round starts when you have both chosen Next round.
linked-prompt-away = Wait for { $name } to come back, or go back and continue later.
linked-prompt-not-ready = Wait for { $name } to be ready.

## What can go wrong between two machines. The terminal shows these too.

problem-refused = { $address } refused the connection: nobody is hosting there now.
problem-no-answer = { $address } does not answer. It takes one network, a VPN or a forwarded port, and an open firewall.
problem-unreachable = Could not reach { $address }: { $reason }.
problem-stray = A stray connection was turned away.
problem-other-invitation = Someone with another invitation was turned away.
problem-other-guest = Someone who is not your guest was turned away.
fault-closed = The connection was lost.
fault-silent = The other side does not answer.
fault-left = Your friend has left.
fault-not-flip = What answers at that address is not a game of Flip.
fault-version = The other side runs another version of Flipstack: protocol { $theirs }, not { $ours }. The older one must be upgraded.
fault-wrong-secret = The host there does not know this invitation. Ask for a new one.
fault-used-invitation = The match has another guest: the invitation has been used. Ask for a new one.
fault-other-host = What answers at that address has the invitation, but is not the host of this match.
fault-too-long = The other side sent a message that is too long.
fault-damaged = A message was damaged on the way.
fault-malformed = The other side sent a malformed message.
fault-illegal-move = The other side sent an illegal move: { $choice }.
fault-breach = The other side broke the rules. { $reason }
fault-refused = The other side refused a message of ours.
fault-diverged = The two records differ: the invitation has been used, or a save is out of date.
fault-replaced = This match has been opened in another window.
hosting-port-in-use = Port { $port } is in use on this machine.
hosting-not-ours = { $address } is not an address of this machine.
hosting-public = This machine's address, { $address }, is public. To listen there, give --host { $address }
hosting-was-public = This match was hosted at a public address. To listen there again, choose it under Invitation, or give --continue --host { $address }
hosting-several = This machine has several addresses and no default route. Give --host with one of: { $addresses }
hosting-other = Could not listen on { $address }: { $reason }.
bad-address-machine = An address is written as 192.168.1.20, or as a name such as home.example.org.
bad-address-port = A port is a number from 0 to 65535, after the address and a colon.
bad-invitation-character = An invitation has only letters and digits, and no { $character }.
bad-invitation-mistyped = That is not an invitation. Is a character wrong or missing?
bad-invitation-other-version = That invitation is from another version of Flipstack.
bad-request-out-of-turn = It is not your turn.
bad-request-awaiting-answer = Wait for the answer to your offer.
bad-request-nothing-to-take-back = You have no move in this round to take back.
bad-request-friend-away = Your friend is not here.
bad-request-no-offer = There is no offer to answer.
bad-request-no-result = A rematch can be offered once both have the result.
bad-request-out-of-place = That does not fit the match as it stands.
bad-request-name = A name is 1 to 16 characters of plain text.
bad-request-terms = A match has 2 to 6 dice each, and a target from 1 to 9999.
bad-request-false-share = Its share of the dice is not the one that it committed to.

## Help at the table

help-rules = Rules
help-rules-text =
    Each player rolls five dice, and the lower total moves first. You win the round by leaving your
    opponent with no dice, and score the pips on your own. The first to 50 points wins the match. On
    your turn you must flip or play.

    Flip: turn one of your own dice to its opposite face, which is 7 minus its value. It is then
    unflippable, and shows a padlock, until you next play.

    Play: put one of your opponent's dice in the middle. They take change: any dice from the middle,
    or none, that add up to less than the die played. Then it is their turn, unless they are left
    with no dice.
help-aids = Aids
help-aids-text =
    Hint, Warn me and move values are aids. A match against the computer counts for your rating
    unless you use an aid or Undo. You are asked before the first of them.
help-linking = Two machines
help-linking-text =
    One player chooses Play a friend and then Invite. The other chooses Join, and pastes the
    invitation. It holds the host's address and a secret, and admits only the first to use it. The
    link is encrypted, and neither side can choose or foresee a roll.

    Every move is saved on both machines. After a break the link comes back by itself, or when both
    continue the match. Aids are off until the match ends. If you make a move instead of answering
    an offer, you decline it.

### Studying

## Shared by the review, the summary and the analysis board

analysis-flip = flip a { $face }
analysis-play = play a { $face }
analysis-play-unflippable = play an unflippable { $face }
analysis-take = take { $dice }
analysis-take-nothing = take nothing
# A move in as few letters as can be, for long lines of play. $dice is a sum such as 1+2.
analysis-brief-flip = flip { $face }
analysis-brief-play = play { $face }
analysis-brief-play-unflippable = play unflippable { $face }
analysis-brief-take = take { $dice }
analysis-brief-take-nothing = take none
analysis-numbered = { $number }. { $move }
# One player's two moves in a row: "take 1+2, play 5".
analysis-change-and-move = { $change }, { $move }
analysis-round-won = { $name } wins the round and scores { $points ->
    [one] 1 point
   *[other] { $points } points
    }.
analysis-working = Working out every move…
analysis-earlier = Earlier
analysis-later = Later
analysis-step-help = Go one move back or forward
analysis-play-on = Play on from here
analysis-play-on-explained = Starts a copy of the match from this moment. The match itself stays as it is.
analysis-status-move = To move
analysis-status-won = Wins
analysis-mistake = { $name } chose to { $move }, which cost { $points ->
    [one] 1 point
   *[other] { $points } points
    }.
analysis-luck = Luck favoured { $name } by { $points ->
    [one] 1 point
   *[other] { $points } points
    }.
analysis-luck-even = Luck favoured neither player.
analysis-luck-explained =
    Luck is what the dice that were rolled would have scored if both players had played perfectly.
analysis-lost = { $points ->
    [0] { $name } made no mistakes.
    [one] { $name } lost 1 point by mistakes.
   *[other] { $name } lost { $points } points by mistakes.
    }
analysis-lost-explained =
    A mistake costs the difference between the best move and the move that was made. The opponent can give those
    points back with mistakes of their own.

## The analysis board

analysis-title = Flip · Analysis board
analysis-moves = { $name }'s moves, best first
# Beside that heading when the other player is to move. $name is the player at the bottom.
analysis-moves-side = Points are { $name }'s, so the lowest is best
analysis-values = Points that { $name } wins (+) or loses (−)
analysis-values-explained =
    Every value on this screen is for the player at the bottom, whoever is to move, and has the colour of the player
    who wins. It assumes perfect play after the move.
analysis-move-label = { $move }, after which { $name } wins by { $points ->
    [one] 1 point
   *[other] { $points } points
    }
# What a screen reader says for a move in the list.
analysis-list-move = Move { $number }, { $name }: { $move }
analysis-list-valued = Move { $number }, { $name }: { $move }, after which { $winner } wins by { $points ->
    [one] 1 point
   *[other] { $points } points
    }
analysis-list-mistake = Move { $number }, { $name }: { $move }, a mistake that costs { $points ->
    [one] 1 point
   *[other] { $points } points
    }
analysis-was-made = { $move } (as played)
analysis-why = Explain move { $number }
analysis-best = Best move
analysis-best-explained = Makes the best move for the player whose turn it is. It has a gold ring.
analysis-leave = Back to the main line
analysis-next-variation = Next variation
analysis-delete = Delete this line
analysis-set-up = Set up a position
analysis-show-text = Show the position as text
analysis-text = Position: { $position }
analysis-text-before-play = Position: { $position }, then { $move }
analysis-copy = Copy the position
analysis-copied = Copied { $position }
analysis-cannot-copy = A position cannot be copied while change is due, or after the round has ended.
analysis-paste = Paste a position
analysis-not-pasted = That is not a position. { $reason }
analysis-line = With perfect play from here, { $name } wins by { $points ->
    [one] 1 point
   *[other] { $points } points
    }:
analysis-line-over = The round is over.
analysis-line-turn = { $number }. { $name }: { $moves }
analysis-prompt = Try a move for either player: click a die, or a move under the table.
analysis-prompt-flip = Press the number of the die to flip.
analysis-prompt-variation = This variation starts at move { $number }. The list keeps it, and no match is changed.
analysis-help-heading = Review and analysis
analysis-help =
    Click any move in the list to go there. Make a move for either player to start a variation, which the list keeps
    under the move that it replaces. Nothing here changes a match or a record.

    A value is the points that the player at the bottom wins (+) or loses (−) if both then play perfectly. It has the
    colour of the player who wins. The best moves for the player whose turn it is have gold rings.

    A mistake has a cross. The table plays what it allowed, and then the better move. Step through those lines with
    the arrows, or make a move of your own at any point.

## Setting up a position

analysis-editor-title = Flip · Set up a position
analysis-editor-prompt =
    Add dice with the numbered buttons. Click a die to make it unflippable, and again to remove it.
analysis-editor-add = Add a die for { $name }
analysis-editor-add-middle = Add a die to the middle
analysis-editor-add-label = { $place }: { $face }
analysis-editor-first = Who moves first
analysis-editor-clear = Remove all dice
analysis-editor-done = Analyse
analysis-editor-text = The position as text
analysis-editor-text-note =
    First the dice of the player to move, then the opponent's, then the middle (- if it is empty). Unflippable dice
    follow a slash.
analysis-editor-help =
    Add dice with the numbered buttons, or type or paste a position, such as 11355 346/6 2 or 12345 23456 -. A
    position holds at most 12 dice.
analysis-error-parts = A position is three groups of dice with spaces between them, such as 11355 346/6 2.
analysis-error-die = '{ $sign }' is not a die. Dice are the digits 1 to 6.
analysis-error-slash = A player's dice can have only one slash, and the middle has none.
analysis-error-empty = Each player needs at least one die.
analysis-error-too-many = A position holds at most { $most } dice, and this one has { $count }.

## The review of a round

review-title = Flip · Review
review-round = Round { $round } of { $rounds }
review-earlier-round = Earlier round
review-later-round = Later round
review-round-help = Go to the round before or after
review-decided-by-move = Move { $number } decided the round.
review-decided-by-roll = The roll decided the round.
# Each of these two follows one of the two above.
review-match-lost = Move { $number } gave the match away.
review-match-missed = Move { $number } missed winning the match.
review-account = Luck and totals
review-next-mistake = Next mistake
review-mistake-help = Go to the next mistake
review-earlier-mistake = Go to the mistake before
review-start-help = Go to the start of the round
review-end-help = Go to the end of the line
review-cost = Move { $number }: { $name } lost { $points ->
    [one] 1 point
   *[other] { $points } points
    }
# These two label the lines of play that follow a mistake, and the best move.
review-line-made = Mistake
review-line-better = Better
review-watch = Watch
review-pause = Pause
review-watch-help = Play or pause a mistake's two lines
review-analyse = All moves
review-analyse-menu = Show every move here
review-practise = Practise this mistake's idea
review-analyse-explained = Shows what each move is worth in the position on the table.
review-move = Move { $number }: { $step }
# $step is a sentence such as "Ann flips a 2 to a 5."
review-next-move = Next, move { $number }: { $step }
review-instead = Instead: { $step }
review-perfect-move = With perfect play: { $step }
review-graph-bar = { $number ->
    [0] After the roll
   *[other] After move { $number }
    }, { $name } would win by { $points ->
    [one] 1 point
   *[other] { $points } points
    }
review-prompt = Step through the moves, or click a die to try another move.
review-prompt-made = This is what the mistake allowed. Step through it, or try a move of your own.
review-prompt-better = This is the better line. Step through it, or try a move of your own.
review-prompt-mistake = { $kind ->
    [decisive] This mistake lost the round.
    [match] This mistake gave the match away.
    [win] This mistake gave away a win.
   *[other] This is a mistake.
    } The best move is to { $move }, which { $outcome ->
    [wins] wins
   *[loses] loses
    } by { $points ->
    [one] 1 point
   *[other] { $points } points
    }.

## The summary of a match

summary-title = Flip · Match summary
summary-won = { $name } wins the match, { $score } to { $other }
summary-resigned = { $loser } resigns: { $name } wins the match
summary-score = The score was { $score } to { $other }
summary-unfinished = An unfinished match, at { $score } to { $other }
summary-graph = { $name }'s chance of winning the match
summary-graph-explained =
    The chance at each moment, if both played perfectly from then on. It changes with the luck of each roll, and
    with each mistake.
summary-graph-ahead = { $name } is favourite
summary-graph-round = Round
summary-accuracy = { $name }'s accuracy
summary-accuracy-explained =
    The average score of a player's moves. A best move scores 100%, and the score halves with every 2 points that a
    move gives away. Forced moves do not count.
summary-lost = { $points ->
    [0] No mistakes
    [one] Mistakes cost 1 point
   *[other] Mistakes cost { $points } points
    }
# How well someone played, beside their accuracy. The terminal shows these and the verdicts too.
grade-flawless = Flawless
grade-excellent = Excellent
grade-good = Good
grade-fair = Fair
grade-weak = Weak
verdict-even-luck = Luck favoured neither player, and { $name } won by better play.
verdict-against-luck = Luck favoured { $name } by { $points ->
    [one] 1 point
   *[other] { $points } points
    }, but { $winner } won by better play.
verdict-luck-and-play = Luck favoured { $name } by { $points ->
    [one] 1 point
   *[other] { $points } points
    }, and { $name } also played better.
verdict-luck = Luck favoured { $name } by { $points ->
    [one] 1 point
   *[other] { $points } points
    }, and that decided the match.
# Under the title of an idea, such as "Flip your ones".
verdict-idea = Missing this idea cost { $name } most: { $points ->
    [one] 1 point
   *[other] { $points } points
    }, in { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
    }.
summary-practise = Practise
summary-practise-help = Practise the idea that cost most
summary-costliest = Costliest mistakes
summary-costliest-explained =
    The three moves that lost the most points. Yours come before the computer's. Their numbers mark them on the
    graph.
summary-costliest-mark = Costliest mistake { $number }
summary-costliest-help = Review one of the costliest mistakes
summary-mistake-note = Round { $round }, move { $number }, cost { $points ->
    [one] 1 point
   *[other] { $points } points
    }
summary-mistake-explained = This move changed { $name }'s chance of winning from { $before } to { $after }.
summary-review = Review
summary-review-explained = Step through the match, starting at its costliest mistake.
summary-play-again = Play again
summary-rematch = Rematch
summary-play-on = Play on
summary-swap = Rematch with the dice swapped
summary-swap-explained = The same rolls again, but each player gets the dice that the other had.
summary-puzzles = Retry your mistakes as puzzles
summary-take-back = Undo the last move, in a copy
summary-export = Export as a text file
summary-import = Import into your matches
summary-exported = Saved as { $path }
summary-export-failed = The match could not be saved: { $reason }.
summary-prompt = Click a mistake or the graph to see that moment on the table.
summary-prompt-moment =
    Round { $round }, before move { $number }: { $name }'s chance of winning is { $chance }. Click to see the table.
summary-help-heading = The summary
summary-help =
    The graph shows the chance of winning the match at each moment, if both played perfectly from then on. It jumps
    at a lucky roll and at a mistake. Click it anywhere to see the table.

    Luck is what the rolls would have scored with perfect play. A player's final lead is their luck, less the points
    that they lost by mistakes, plus those that their opponent lost.

## Your matches

archive-title = Flip · Your matches
archive-empty = You have no matches yet
archive-empty-text = Every match that you play is kept here, to continue or to review.
archive-play = Play a match
archive-all = All ({ $count })
archive-unfinished = Unfinished ({ $count })
archive-finished = Finished ({ $count })
archive-imported-count = Imported ({ $count })
archive-search = Search your matches
archive-search-example = Search by name, level, date or result
archive-none-found = No match fits this search.
# A search finds a match by these words, which its row does not show.
archive-word-resigned = resigned
archive-word-unfinished = unfinished
archive-imported = Imported, not rated
archive-unreadable = This match cannot be read.
archive-pairing = { $name } against { $opponent }
archive-in-round = In round { $round }
archive-won = Won
archive-lost = Lost
archive-resigned = You resigned
archive-won-by = { $name } won
archive-score = { $score } to { $other }
archive-rules = { $dice } dice each, first to { $target ->
    [one] 1 point
   *[other] { $target } points
    }
archive-from-position = From a set position
archive-swapped = Replayed with each other's dice
archive-linked = On two machines
archive-copy = A copy, not rated
archive-aided = Aids used, not rated
archive-continue = Continue
archive-export = Export
archive-delete = Delete
archive-delete-question = Delete this match?
archive-delete-cost = It cannot be brought back. Your records and your rating stay as they are.
archive-choose-help = Choose a match
archive-page-help = Go a page up or down
archive-ends-help = Go to the first or the last match
archive-prompt = Choose a match, then continue it or review it.
archive-prompt-empty = Play a match, or drop a match file on the window to import it.
archive-prompt-searching = Still searching, with { $count } found so far.
archive-prompt-found = { $count ->
    [0] Try fewer words, or a date such as 2027-01, a result such as won, or level 7.
    [one] One match fits your search.
   *[other] { $count } matches fit your search.
    }
archive-prompt-unconfirmed = Your friend has not confirmed this result yet. Continue the match together, or delete it.
archive-prompt-linked = Continue this match, and ask your friend to do the same.
archive-prompt-first-round = Continue this match. You can review it once its first round is over.
archive-help-heading = Your matches
archive-help =
    Every match is kept from your first move until you delete it. A match is not rated if you used an aid or Undo in
    it, or if it is a copy that went on from a moment of another match.

    A search finds the matches that have all of its words: names, a level such as Easy or level 7, a date such as
    2027-01, or won, lost, resigned, unfinished or imported.

    Export saves a match as a text file. Import adds such a file to this list, and so does dropping or pasting it
    here. An imported match counts for no rating or record.

## Importing a match

import = Import
import-heading = Import a match
import-text =
    Drop a match file on the window, paste its text, or type its path. It changes neither your rating nor your records.
import-path = The path of a match file
import-paste = Paste
import-paste-help = Import a match from the clipboard
import-cancel = Cancel
import-done = { $count ->
    [0] That match is among your matches already.
    [one] The match is imported.
   *[other] { $count } matches are imported.
    }
import-unsaved = The match could not be saved, so it is not imported.
import-unreadable = { $file } cannot be read: { $reason }.
# $reason is import-fault.
import-bad-file = { $file } is not imported. { $reason }
import-bad-text = The pasted text is not imported. { $reason }
import-fault = Line { $line }: { $reason }
# "Flip match" is the same in every language.
import-fault-title = A match file starts with the line "Flip match".
import-fault-no-round = The first round is missing.
import-fault-heading = "{ $text }" does not belong here.
import-fault-round-number = Round { $round } should come next.
import-fault-round-unfinished = Round { $round } is not over.
import-fault-dice = These dice cannot start a round of this match.
import-fault-move = "{ $text }" is not a move.
import-fault-illegal = { $name } cannot { $move }. { $reason }
import-fault-second = A second match starts here. Import one at a time.

## The Puzzles screen

practice-title = Flip · Puzzles
practice-headline = Find the move that wins
practice-aim = In each puzzle, only one move beats a perfect opponent.
practice-daily = Today's puzzle
practice-daily-new = There is a new one every day, the same for everyone.
practice-daily-streak = { $days ->
    [one] You solved yesterday's. Solve this one for two days in a row.
   *[other] You have solved it { $days } days in a row. Keep that going today.
    }
practice-daily-solved = { $days ->
    [one] You have solved it. There is a new one tomorrow.
   *[other] You have solved it, which makes { $days } days in a row.
    }
practice-daily-start = Solve it
practice-daily-again = See it again
practice-rated = Rated puzzles
practice-rated-note = Your puzzle rating is { $rating }. Solving a puzzle raises it, and a wrong move lowers it.
practice-rated-explained =
    Your puzzle rating starts at 600. It rises when you solve a puzzle at the first try, and falls when your move
    gives the win away. A hint never lowers it.
practice-rated-start = Next puzzle
practice-mistakes = Your mistakes
practice-mistakes-due = { $count ->
    [one] One position that you got wrong is waiting for another try.
   *[other] { $count } positions that you got wrong are waiting for another try.
    }
practice-mistakes-resting = { $count ->
    [one] You are done for today. One comes back tomorrow.
   *[other] You are done for today. { $count } come back tomorrow.
    }
practice-mistakes-none = None is waiting. Mistakes from your matches come back here as puzzles.
practice-mistakes-explained =
    A mistake is cleared when you find the best move on a later day, at the first try and with no hint.
practice-mistakes-start = Retry them
practice-grades = Choose a difficulty
practice-grades-note = A harder puzzle takes more turns to win.
practice-grade-help = Start an easy, medium or hard puzzle
practice-easy = Easy
practice-medium = Medium
practice-hard = Hard
practice-by-seed = Choose a puzzle by its seed
practice-seed = Seed: any whole number
practice-seed-explained = The same seed and difficulty always give the same puzzle.
practice-prompt = Choose a puzzle. One that you leave unfinished is kept for later.
practice-help-heading = Puzzles
practice-help =
    A puzzle is a position in which exactly one move wins. Find that move, then win the round against a perfect
    opponent.

    Only your first try at a puzzle changes your puzzle rating. A puzzle in which you take a hint is not rated.

    The five costliest mistakes of each match come back as puzzles, and so do the puzzles that you miss. One is
    cleared when you find the best move on a later day, at the first try and with no hint.

## A puzzle at the table

puzzle-searching = Finding a puzzle…
puzzle-title-easy = Easy puzzle
puzzle-title-medium = Medium puzzle
puzzle-title-hard = Hard puzzle
puzzle-title-daily = Daily puzzle, { $day }
puzzle-title-mistakes = { $count ->
    [0] Your mistakes
   *[other] Your mistakes · { $count } to go
    }
puzzle-title-exercise = { $lesson } · { $number } of { $count }
puzzle-checking = One moment
puzzle-checking-text = Your move is being checked.
puzzle-find-win = Find the win
puzzle-find-win-text = Only one of your moves wins this round. Which is it?
puzzle-missed-text = You missed this puzzle before. Only one move wins.
puzzle-find-best = Find the best move
puzzle-find-best-text = In round { $round } against { $opponent } you chose to { $move } here, which cost you { $points ->
    [one] 1 point
   *[other] { $points } points
    }.
puzzle-try = Now you try
puzzle-right = That is the move
puzzle-right-text = You chose to { $move }. With perfect play that { $outcome ->
    [wins] wins
   *[loses] is best, though it still loses
    } by { $points ->
    [one] 1 point
   *[other] { $points } points
    }.
puzzle-better = Better, but not best
puzzle-wrong = Not that one
puzzle-wrong-text = You chose to { $move }, which is { $points ->
    [one] 1 point
   *[other] { $points } points
    } worse than the best move.
puzzle-slipped = The win is gone
puzzle-slipped-text = You lost the win when you chose to { $move }.
puzzle-won = Well played
puzzle-won-text = You kept the win to the end.
puzzle-winning = Still winning
puzzle-play-out = Now play on, and win the round.
puzzle-any-wins = Now any move wins.
puzzle-some-win = { $winning ->
    [one] Now only one of your { $all } possible moves wins.
   *[other] Now { $winning } of your { $all } possible moves win.
    }
puzzle-rating-changed = Your puzzle rating is now { $rating }, { $way ->
    [up] up
   *[down] down
    } { $change }.
puzzle-comes-back = This position comes back tomorrow, to see if you remember it.
puzzle-cleared = You were right at the first try, so this mistake is cleared for good.
puzzle-difficulty = This puzzle is rated { $rating }. Players start at 600.
puzzle-difficulty-explained =
    The higher the number, the harder the puzzle. Your own puzzle rating starts at 600, and rises as you solve
    puzzles.
puzzle-show-seed = Show the seed that made this puzzle
puzzle-seed = Seed { $seed }
puzzle-hint = Hint
puzzle-hint-help = Get a hint: first the kind of move, and at last the move itself
puzzle-hint-question = Take a hint?
puzzle-hint-cost =
    With a hint, this puzzle neither raises nor lowers your puzzle rating, and it comes back later among your
    mistakes. You will not be asked again, in any puzzle.
puzzle-hint-accept = Show the hint
puzzle-hint-step = Hint { $step } of { $steps }: { $hint }
puzzle-hint-pips = Take change that adds up to { $pips ->
    [one] 1 pip
   *[other] { $pips } pips
    }.
puzzle-hint-flip = Flip one of your dice.
puzzle-hint-play = Play one of your opponent's dice.
puzzle-hint-either = Either { $first } or { $second }.
puzzle-hint-answer = The move is to { $move }.
# A button that opens the analysis board.
puzzle-explain = See why
puzzle-explain-help = Watch why that move fails, on the analysis board
puzzle-restart = Start again
puzzle-retry = Try again
puzzle-new = New puzzle
puzzle-next = Next puzzle
puzzle-next-mistake = Next mistake
puzzle-next-exercise = Next exercise
puzzle-to-lesson = Finish
puzzle-all = All puzzles
puzzle-solved = Solved
puzzle-solved-best = You found the best move.
puzzle-solved-days = { $days ->
    [one] Solve tomorrow's too, for two days in a row.
   *[other] You have solved it { $days } days in a row.
    }
puzzle-solved-count = You have solved { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
    } of this difficulty.
puzzle-unsolved = Not solved
puzzle-unsolved-win = You could have won.
puzzle-unsolved-best = There was a better move.
puzzle-prompt-solved = Go on to the next one, or review this one.
puzzle-prompt-unsolved = Try again from the start, or see why your move failed.
puzzle-prompt-right = That was the best move. Go on to the next one, or play this round to its end.
puzzle-prompt-wrong = Start again, or see why that move fails.

## Reasons: why one move is better than another. The terminal shows these too.
## $who is "you", or "named" if the move is $player's against $opponent. $made is the die or the change of the worse
## move, $better that of the better move, and $back the face that a flip turns up.

reason-titled = { $idea }: { $reason }
# Above a reason, once the table has moved on.
reason-before-move = With the dice as they were before your move:
# Headings that stand in for a lesson's title, where the title would not have avoided the mistake.
heading-flips-down = Do not flip high dice
heading-flips-lower = Flip the lower die
heading-take-to-flip = Take a die worth flipping
heading-flip-gains = Flip to get change
heading-before-flip = Play the die that they would flip
# A count of dice with no noun, as in "to your two". Use words, because digits stand for the faces of dice.
reason-number = { $count ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
   *[other] { $count }
    }
# What a player has, or is left with.
reason-dice = { $count ->
    [1] one die
    [2] two dice
    [3] three dice
    [4] four dice
    [5] five dice
    [6] six dice
   *[other] { $count } dice
    }
# What a die gets when it is played.
reason-gets = { $count ->
    [0] no change
    [1] one die as change
    [2] two dice as change
    [3] three dice as change
    [4] four dice as change
   *[other] { $count } dice as change
    }
# In place of the dice taken as change.
reason-nothing = nothing
# A move, as the subject of a sentence or following "after".
reason-flipping = flipping the { $face }
reason-playing = playing the { $face }
reason-taking = taking { $dice }
# $move is reason-playing, and this stands in its place where change is taken.
reason-with-change = { $who ->
    [you] { $move } (they take { $change })
   *[named] { $move } ({ $opponent } takes { $change })
    }
# The clause that is $play in the next two. One of those is $first in each message whose key ends in "then".
reason-if-played = { $who ->
    [you] If you play their { $die ->
        [unflippable] unflippable { $face }
       *[flippable] { $face }
        }
   *[named] If { $player } plays the { $die ->
        [unflippable] unflippable { $face }
       *[flippable] { $face }
        }
    }
reason-if-taken = { $who ->
    [you] { $play }, they take { $change }.
   *[named] { $play }, { $opponent } takes { $change }.
    }
reason-if-none-taken = { $play }, it joins the middle.

reason-flips-one = { $who ->
    [you] Your 1 can never get change. A flip makes it a 6, the die that gets the most.
   *[named] { $player }'s 1 can never get change. A flip makes it a 6, the die that gets the most.
    }
reason-flips-down = { $who ->
    [you] Flipping your { $made } turns a high die into a low one. You are left with an unflippable { $back }.
   *[named] Flipping the { $made } turns a high die into a low one. { $player } is left with an unflippable { $back }.
    }
reason-flips-lower =
    Flipping the { $better } makes a { $back }. Flipping the { $made } makes only a { $made_back }.
reason-takes-one = { $who ->
    [you] Taking { $made } leaves the 1 in the middle. In your hand it would be one flip from a 6.
   *[named] Taking { $made } leaves the 1 in the middle. In { $player }'s hand it would be one flip from a 6.
    }
reason-last-die = { $who ->
    [you] The middle has no change for their last die, so playing that { $better } wins the round.
   *[named] The middle has no change for { $opponent }'s last die, so playing that { $better } wins the round.
    }
reason-no-change = { $who ->
    [you] The middle has no change for their { $better }, so playing it leaves them with { $left } instead of { $instead }.
   *[named] The middle has no change for the { $better }, so playing it leaves { $opponent } with { $left } instead of
        { $instead }.
    }
reason-no-change-then = { $who ->
    [you] { $first } Then they have { $instead }. Their { $better } gets no change, so playing it leaves them { $left }.
   *[named] { $first } Then { $opponent } has { $instead }. The { $better } gets no change, so playing it leaves
        { $left }.
    }
reason-more-dice = { $who ->
    [you] Taking { $better } adds { $more } to your hand. Taking { $made } adds { $fewer }.
   *[named] Taking { $better } adds { $more } to { $player }'s hand. Taking { $made } adds { $fewer }.
    }
reason-more-change = { $who ->
    [you] Playing their { $made } lets them take { $change }, so they have { $theirs } to your { $own }. Their
        { $better } gets { $gets }.
   *[named] Playing the { $made } lets { $opponent } take { $change }, so { $opponent } has { $theirs } to
        { $player }'s { $own }. The { $better } gets { $gets }.
    }
reason-could-wait = { $who ->
    [you] Playing their { $made } lets them take { $change }. Flipping your { $better } gives them nothing, and leaves
        you a { $back } that gets change.
   *[named] Playing the { $made } lets { $opponent } take { $change }. Flipping the { $better } gives nothing away,
        and leaves { $player } a { $back } that gets change.
    }
reason-flip-gains = { $who ->
    [you] If they play your { $better }, it gets { $unflipped }. Flipped to a { $back }, it gets { $gets }.
   *[named] If { $opponent } plays { $player }'s { $better }, it gets { $unflipped }. Flipped to a { $back }, it gets
        { $gets }.
    }
reason-wrong-flip = Flipping the { $made } gains no change. Flipping the { $better } does: as a { $back } it gets { $gets }.
reason-flip-gains-then = { $who ->
    [you] { $first } Then your { $better } gets { $unflipped }. Flipped to a { $back } now, it gets { $gets }.
   *[named] { $first } Then { $player }'s { $better } gets { $unflipped }. Flipped to a { $back } now, it gets
        { $gets }.
    }
reason-flip-gets-none = { $who ->
    [you] Flipping your { $made } leaves you an unflippable { $back }, and the middle has no change for it.
   *[named] Flipping the { $made } leaves { $player } an unflippable { $back }, and the middle has no change for it.
    }
reason-flip-gains-nothing =
    Flipping the { $made } uses up its flip for nothing. As a { $back } it gets no more dice as change than it did.
reason-change-to-flip = { $who ->
    [you] Taking { $better } gives you a useful flip: from what is left in the middle, a { $back } gets more change than
        a { $die }. Taking { $made } gives you no such flip.
   *[named] Taking { $better } gives { $player } a useful flip: from what is left in the middle, a { $back } gets more
        change than a { $die }. Taking { $made } gives no such flip.
    }
reason-low-die = { $who ->
    [you] They can flip their { $better } to a { $back }, which gets more change. Playing the { $better } now takes it
        away first.
   *[named] { $opponent } can flip the { $better } to a { $back }, which gets more change. Playing the { $better } now
        takes it away first.
    }
reason-low-die-then = { $who ->
    [you] { $first } Then they can flip their { $better } to a { $back }, which gets more change. Playing that
        { $better } now takes it away first.
   *[named] { $first } Then { $opponent } can flip the { $better } to a { $back }, which gets more change. Playing that
        { $better } now takes it away first.
    }
reason-higher-die = { $who ->
    [you] Their { $better } gets no more dice as change than their { $made }, and playing it takes away the higher die.
   *[named] The { $better } gets no more dice as change than the { $made }, and playing it takes the higher die from
        { $opponent }.
    }
reason-higher-change =
    Taking { $better } brings more pips than taking { $made }, for the same number of dice. Higher dice get change
    more easily.
reason-feeds = { $who ->
    [you] Playing their { $better } puts it in the middle, where it is change for your { $die }.
   *[named] Playing the { $better } puts it in the middle, where it is change for { $player }'s { $die }.
    }
# $own and $theirs count dice after the better move, and $made_own and $made_theirs after the other.
reason-change-for-more = { $who ->
    [you] After { $better }, the middle has change for { $own } of your dice and { $theirs } of theirs.
        After { $made }, it has change for { $made_own } of yours and { $made_theirs } of theirs.
   *[named] After { $better }, the middle has change for { $own } of { $player }'s dice and { $theirs } of
        { $opponent }'s. After { $made }, it has change for { $made_own } of { $player }'s and { $made_theirs } of
        { $opponent }'s.
    }
reason-closing-at-once = { $who ->
    [you] After { $made } you have no dice. After { $better }, with no more flips, they run out first.
   *[named] After { $made } { $player } has no dice. After { $better }, with no more flips, { $opponent } runs out
        first.
    }
# $plays counts the plays of both players.
reason-closing = { $who ->
    [you] With no more flips, { $better } makes them run out of dice first. After { $made } instead, you run out
        { $plays ->
        [one] on the next play
       *[other] within { $plays } plays
        }.
   *[named] With no more flips, { $better } makes { $opponent } run out of dice first. After { $made } instead,
        { $player } runs out { $plays ->
        [one] on the next play
       *[other] within { $plays } plays
        }.
    }

## The strategy lessons

strategy-idea = The idea
strategy-evidence-explained =
    Measured in 60 matches of the computer against itself, at the moments when some moves would win and others would
    lose.
strategy-evidence =
    Where this idea chooses between a winning move and a losing one, it is right { $good }% of the time and wrong
    { $bad }%.
strategy-place = Lesson { $number } of { $count }
strategy-rivals = When ideas disagree
# $rival is the title of another lesson.
strategy-beats = Follow this idea rather than “{ $rival }”. It is then right { $percent }% of the time.
strategy-yields = Follow “{ $rival }” rather than this idea. That is right { $percent }% of the time.
strategy-no-rival = The other ideas seldom disagree with this one.
strategy-example = Worked example
strategy-exercise = Exercise { $number }
strategy-exercise-solved = Exercise { $number } ✓
strategy-exercise-help = Try an exercise
strategy-puzzles = { $count ->
    [0] More puzzles
   *[other] More puzzles · { $count } ✓
    }
strategy-puzzles-help = Solve new puzzles about this idea, as many as you like
strategy-next = Next lesson
strategy-prompt-example = Read the idea, then play through the example.
strategy-prompt-exercise = Go on with the exercises. Each is harder than the one before.
strategy-prompt-puzzles = You have solved every exercise. Practise with more puzzles, or take another lesson.
strategy-skip = Skip the example
strategy-done = That is the idea
strategy-done-text = Any other first move would have lost.
strategy-try = Try one yourself
strategy-prompt-done = Now use the idea yourself, in another position.

strategy-ones = Flip your ones
strategy-ones-idea =
    When your opponent plays your 1, you get no change. Flip it to a 6, and it can bring you up to 5 pips of change.
strategy-ones-evidence =
    When you can win, flipping a 1 is a winning move { $good }% of the time. For flipping a 5 or 6 it is only
    { $bad }%.
strategy-ones-reminder = A low die brings you little or no change when it is played. Where does a flip gain most?
strategy-ones-1 = Playing their 4 would give them two dice as change. Flip your 1 instead.
strategy-ones-2 = They played your 6, so you get change. Take the 1 and the 2.
strategy-ones-3 = The middle has no die lower than 4, so they get no change. Play their 4 to win.

strategy-free = Play when there is no change
strategy-free-idea =
    Your opponent gets no change for a die if the middle holds nothing lower. Play their high dice then, before a
    low die lands there.
strategy-free-evidence =
    When you can win, playing a 5 or 6 that gets no change is a winning move { $good }% of the time. For playing any
    other die it is { $bad }%.
strategy-free-reminder = Which of their dice gets no change now?
strategy-free-1 = The middle holds only a 6, so their 6 gets no change. Play it now.
strategy-free-2 = The middle has no die lower than 4, so their 4 gets no change. Play it to win.

strategy-count = Count dice, not pips
strategy-count-idea =
    You lose when you run out of dice, however many pips they show. As change, two low dice are usually better than
    one high die.
strategy-count-evidence =
    When you can win, taking more dice is a winning move { $good }% of the time. For taking fewer dice with more
    pips it is { $bad }%.
strategy-count-reminder = Which change leaves you with the most dice?
strategy-count-1 = The 5 has more pips, but it is only one die. Take both 2s.
strategy-count-2 = Now the only change for their 6 is the 5. Play their 6.
strategy-count-3 = You still have a die, and their 5 gets no change. Play it to win.

strategy-price = Give little change
strategy-price-idea =
    Before you play a die, see what change it would bring. If your opponent gets two dice or more for it, you have
    helped them. When every play gives change, wait with a flip.
strategy-price-evidence =
    When you can win, a play that gives at most one die as change is a winning move { $good }% of the time. For one
    that gives more it is only { $bad }%.
strategy-price-reminder = Work out the change that each of their dice would bring. Which move gives them least?
strategy-price-1 = Their 6 would bring them the 1 and the 3. Their 1 brings nothing, so play it.
strategy-price-2 = They played your 6, and that brings you plenty of change. Take both 1s and the 3.
strategy-price-3 = The middle has no change left for their 6. Play it to win.

strategy-above = Flip only to get change
strategy-above-idea =
    Your die brings you change only if the middle holds a lower one. If it holds none, flip your die to a number
    that is high enough. If a flip gets no more change, keep it for later.
strategy-above-evidence =
    When you can win, a flip that lets a die get change is a winning move { $good }% of the time. For a flip that
    leaves it with none it is only { $bad }%.
strategy-above-reminder = Look at the middle. Which of your dice would get more change once it is flipped?
strategy-above-1 = Your 2 is lower than every die in the middle. Flip it to a 5, which is higher than the 4.
strategy-above-2 = Your 5 brings you change. Take the 4, so that none is left for their 5.
strategy-above-3 = The middle has no die lower than 5, so their 5 gets no change. Play it to win.

strategy-low = Play their low dice
strategy-low-idea =
    Their 1 is one flip from a 6, and their 2 is one flip from a 5. Play such a die while it is low and gets little
    or no change.
strategy-low-reminder = Which of their dice would they most like to flip?
strategy-low-1 = They would like to flip their 1 to a 6. Play it before they can.
strategy-low-2 = They played your 6. Take the 1 and the 2, so that no change is left.
strategy-low-3 = Their last die gets no change. Play it to win.

strategy-high = Play the higher die
strategy-high-idea =
    When two plays give as much change, play the higher die. Your opponent is left with the low one, and the middle
    gains a die that is hard to take.
strategy-high-reminder = Which plays give the same change? Choose the higher die.
strategy-high-1 = Neither die gets change. But their 3 in the middle would be change for their 6, so play the 6.
strategy-high-2 = Their 3 still gets no change. Play it to win.

strategy-take = Take high change
strategy-take-idea =
    When you can take only so many dice, take high ones. They get change more easily when they are played, and they
    score more.
strategy-take-reminder = These choices bring as many dice. Which will get change when it is played?
strategy-take-1 = You can take a 4 or a 5. A 4 would get no change when they play it, so take a 5.
strategy-take-2 = Their 4 gets no change. Play it.
strategy-take-3 = They played your 5, and it does get change. Take a 4.
strategy-take-4 = Play their 3, which will be change for your 4.
strategy-take-5 = Take the 3, so that none is left for their 4.
strategy-take-6 = Their last die gets no change. Play it to win.

strategy-middle = Mind the middle
strategy-middle-idea =
    The die that you play stays in the middle, as change for both of you. Leave a middle that has change for your
    dice, and none for theirs.
strategy-middle-reminder = After each play, whose dice would get change from the middle?
strategy-middle-1 = Your dice get no change. Play their 2, which will be change for either of your dice.
strategy-middle-2 = They played your 4. Take the 2 that you put there.
strategy-middle-3 = That left no change for their 4. Play it to win.

strategy-closing = Count the closing exchange
strategy-closing-idea =
    A round usually ends with both players playing dice and taking change. When few dice are left, count that
    through with no flips, and see who runs out first.
strategy-closing-reminder = Suppose that nobody flips after this move. Who runs out of dice first?
strategy-closing-1 = Their 2 is free, but it would be change for their 6 later. Play the 6, and let them take the 5.
strategy-closing-2 = Now play their 2. It is their turn next, so you will be the first to take it.
strategy-closing-3 = They played your last die, as you counted. Take the 2.
strategy-closing-4 = No change is left for their last die. Play it to win.

## Flip's part of Records

records-heading = Flip
records-matches = Matches
records-aided-matches = Matches with aids or Undo
records-won = Won
records-lost = Lost
records-against-computer = You against { $level }
records-against-person = { $name }'s results against { $opponent }
records-rating = Your rating is { $rating }, which makes level { $level } of the computer an even match for you.
records-rating-line = Your rating after each rated match
records-cost = Your mistakes have lately cost you { $points } points a round. Lower is better.
records-cost-dot = Points lost a round, in one match
records-cost-line = Average of the last five
records-cost-ring = With aids
records-puzzles = Puzzles
records-solved = Solved
records-puzzle-rating = Your puzzle rating is { $rating }. It started at 600. Solving a puzzle raises it, and a wrong move lowers it.
records-streak = You have solved the daily puzzle on { $days ->
    [one] 1 day
   *[other] { $days } days
    } in a row up to now.
records-longest-streak = Your longest run of daily puzzles is { $days ->
    [one] 1 day
   *[other] { $days } days
    }.

## Names, numbers and files

# The names of players who have given none, and of the computer.
name-first = Player 1
name-second = Player 2
name-computer = Computer
# $number may be "<1" or ">99".
percent = { $number }%
# $reason is import-fault.
open-bad-file = { $file } cannot be opened. { $reason }
record-unwritable = Could not write match file { $file }: { $reason }.
record-ended = Recording has ended: { $file } keeps the first match, and not this one.

## Only for screen readers. The keys are the same in every language.

# One of several dice that are alike.
die-one-of = { $die }, die { $number } of { $count }
spoken-position-help = Have a screen reader say the dice and the score
# $dice and $unflippable list faces, such as "1, 3, 5".
spoken-hand = { $name }'s dice: { $dice }.
spoken-hand-both = { $name }'s dice: { $dice }, and unflippable { $unflippable }.
spoken-hand-unflippable = { $name }'s dice: unflippable { $dice }.
spoken-hand-empty = { $name } has no dice.
spoken-to-move = { $name } to move.
# $played is the face of the die that was played.
spoken-change-due = { $name } to take change for a { $played }.
# $scores is result-scores.
spoken-score = { $scores } The match is to { $target ->
    [one] { $target } point
   *[other] { $target } points
    }.
# $told is one or two sentences such as told-flip.
spoken-last = Last turn: { $told }
# After Undo, or a take-back. The dice follow.
spoken-taken-back = Taken back.
spoken-table-keys = A number plays your opponent's die, F and a number flips yours, and D says the dice.
spoken-press = Press { $key }.
spoken-press-flip = Press F, and then { $face }.
spoken-press-take = Press { $dice }, and then Enter.
spoken-pick-change = Pick change that adds up to less than { $played } with the number keys, and press Enter.
# $dice is change such as "a 2" or "1 + 3", and $total is change-total.
spoken-ready-change = Enter takes { $dice }. The number keys pick other change.
spoken-only-change = Enter takes { $dice }, the only change there is.
spoken-picked = Picked { $dice }: { $total }.
# A move's value for the player who makes it.
spoken-move-value = { $outcome ->
    [wins] Wins
   *[loses] Loses
    } by { $points ->
    [one] { $points } point
   *[other] { $points } points
    }{ $rank ->
    [best] , a best move
   *[other] {""}
    }
spoken-warning-keys = Enter takes it back, and A does it anyway.
spoken-offer-keys = Y accepts, and N declines.
spoken-result-keys = Enter goes on.
# With perfect play from here.
spoken-value = { $name } would win by { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
# $line is review-line-made or review-line-better.
spoken-line = { $line }: { $moves }
spoken-review-keys = Review. Left and Right step through the moves, Down goes to the next mistake, W says a mistake's lines, and D says the dice.
spoken-board-keys = A number plays a die, F and a number flips one, B makes the best move, and D says the dice.
spoken-editor-keys = Add dice with the numbered buttons, or type the position. Space on a die makes it unflippable, and then removes it.
spoken-summary-keys = R reviews the match, and Tab leads to its costliest mistakes.
# $chances is a list such as "50%, 71%".
spoken-chances = { $name }'s chance of winning after each round's roll: { $chances }.
# $from and $to are dates.
spoken-chart = The graph goes from { $first } on { $from } to { $last } on { $to }.
spoken-ladder = Next on the ladder: { $level }. Levels beaten: { $count } of { $top }.
# A row of a list, with its place.
spoken-row = { $number } of { $count }: { $row }
# In place of the tick after a lesson, an exercise, and a count of puzzles.
spoken-finished = { $name }, finished
spoken-solved = { $name }, solved
spoken-puzzles = { $count ->
    [0] More puzzles
   *[other] More puzzles, { $count } solved
    }
