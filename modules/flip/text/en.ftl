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
home-aim = Leave your opponent with no dice, and score the pips on your own.
home-computer = Play the computer
home-opponent = Your next opponent
home-level = Level { $level } of { $top }
home-named-level = { $name }, level { $level } of { $top }
home-suggestion = Level { $level } would be the most even match for you.
home-play = Play against { $opponent }
home-play-help = Start a match against the computer
home-continue = Continue
home-continue-help = Continue the unfinished match
home-other = Other version
home-other-help = Two windows went on from this match. Switch to the other window's version.
home-friend = Play a friend
home-friend-note = At this machine, or on two.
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
learn-strategy-note = Each shows one idea, and then lets you try it.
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
board-no-dice = No dice left
board-middle = The middle
board-middle-empty = The middle is empty
die-in-middle = { $face } in the middle
die-in-hand = { $name }'s { $face }
die-unflippable = { $name }'s { $face }, unflippable
tag-unflippable = Unflippable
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
change-total = { $taken } of { $most ->
    [one] 1 pip
   *[other] { $most } pips
    }
change-take = Take { $dice }
change-take-nothing = Take nothing
change-take-help = Take the dice that you have picked as change
change-lose = Take nothing and lose
change-lose-help = Take no change

told-flip = { $name } flips a { $face } to a { $opposite }.
told-play = { $name } plays a { $face }.
told-take = { $name } takes { $dice }.
told-take-nothing = { $name } takes no change.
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
log-play = plays a { $face }
log-take = takes { $dice }
log-take-nothing = takes none

table-hint = Hint
table-hint-help = Show a best move
table-undo = Undo
table-redo = Redo
table-values = Show move values
table-values-help = Show on each die the points that its move wins or loses with perfect play
table-warnings = Warn me
table-warnings-help = Ask before a move that turns a win into a loss
table-fast = Faster computer
table-fast-help = Shorten the computer's pauses
table-forced = Take forced change for me
table-forced-help = Take the change for you when only one choice keeps you in the round
table-show-seed = Show the seed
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
warning-prompt = Careful: that turns a win by { $win } into a loss by { $loss }.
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
result-match-prompt = The summary comes next, and shows where the match was decided.

## Inviting and joining

invite-title = Invite a friend
invite-heading = Send this invitation to your friend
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
