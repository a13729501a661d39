### Choosing rules, and what they say.

rules-legend = Rules
rules-more = More rules
rules-done = Done
rules-unknown-id = There are no rules called “{ $id }”.
rules-take-the-most-detail = The biggest capture is forced.
rules-common = A jump that has begun is finished. You lose with no caps or no move. A game is drawn by agreement, when a position comes up a third time, or slowly, when no cap is taken and no man moves.
rules-endgame-counts = Also drawn after
house-rules-title = House rules
house-rules-intro = Play { $name } the way your street does.
house-rules-differences = Different from { $name }
# Marks the setting that the named rules have.
house-rules-standard = Standard
house-rules-reset = Reset

## A switch is a rule that house rules can change, and a setting is one of its choices.

switch-capturing = Jumping
switch-men = Men
switch-kings = Kings
switch-far-row = Far row, mid-jump
switch-landing = A flying king lands
setting-list = { $first } · { $second }
setting-optional = Jump if you like
setting-optional-detail = You may step instead, with no penalty.
setting-forced = You must jump
setting-forced-detail = If there are several jumps, pick any.
setting-most = You must take the most
setting-most-detail = Only the jump that takes the most caps will do.
setting-back = Men jump backwards too
setting-back-detail = They still step forwards only.
setting-no-back = Men jump forwards only
setting-no-back-detail = Only a king can take a cap behind it.
setting-fly = Kings fly
setting-fly-detail = They slide and jump any distance along a diagonal.
setting-no-fly = Kings take one step
setting-no-fly-detail = One square at a time, in any direction.
setting-crown-stops = Crowning ends the turn
setting-crown-stops-detail = A man that jumps to the far row is crowned, and stops.
setting-crown-passes = No crown in passing
setting-crown-passes-detail = If it can jump on from the far row, it does so as a man.
setting-crown-jumps = A new king jumps on
setting-crown-jumps-detail = A man is crowned on the far row, and goes on as a king.
setting-land-any = Kings land anywhere
setting-land-any-detail = On any free square behind the cap they take.
setting-land-on = Kings land to jump again
setting-land-on-detail = If one landing square leads to another jump, they must use it.

## The table of a rule set: topics and their answers.

fact-board = Board
fact-board-eight = 8×8
fact-board-ten = 10×10
fact-board-mirrored = 10×10, mirrored
fact-jumping-forced = You must
fact-jumping-optional = Your choice
fact-which = Which jump
fact-which-most = The biggest
fact-which-any = Any
fact-men = Men jump
fact-men-back = Forwards and back
fact-men-forward = Forwards only
fact-kings-short = One square
fact-kings-fly = Fly
fact-kings-land-on = Fly, and land to jump again
fact-far-row-stops = Crowned, and stops
fact-far-row-passes = Jumps on as a man
fact-far-row-jumps = Crowned, and jumps on
fact-first-move = First move
fact-slow-draw-moves =
    { $count ->
        [one] After { $count } move each
       *[other] After { $count } moves each
    }

## The condition of a draw by count: a rule, and also the reason on a result.

draw-no-progress =
    { $count ->
        [one] { $count } move each with no capture and no man moved.
       *[other] { $count } moves each with no capture and no man moved.
    }
draw-lone-king-two =
    { $count ->
        [one] { $count } move each with a lone king against one or two caps that include a king.
       *[other] { $count } moves each with a lone king against one or two caps that include a king.
    }
draw-lone-king-three =
    { $count ->
        [one] { $count } move each with a lone king against three caps that include a king.
       *[other] { $count } moves each with a lone king against three caps that include a king.
    }
draw-long-diagonal =
    { $count ->
        [one] { $count } move each with a lone king holding the long diagonal against three caps.
       *[other] { $count } moves each with a lone king holding the long diagonal against three caps.
    }
draw-four-or-five =
    { $count ->
        [one] { $count } move each with four or five caps, a king on each side, and no capture or crowning.
       *[other] { $count } moves each with four or five caps, a king on each side, and no capture or crowning.
    }
draw-six-or-seven =
    { $count ->
        [one] { $count } move each with six or seven caps, a king on each side, and no capture or crowning.
       *[other] { $count } moves each with six or seven caps, a king on each side, and no capture or crowning.
    }
draw-three-kings =
    { $count ->
        [one] { $count } move by three kings against a lone king.
       *[other] { $count } moves by three kings against a lone king.
    }

## The countdown under the board. It has one line on a phone.

countdown-repeated = Same position twice: a third time draws
countdown-or-repetition =
    { $count ->
        [one] Draw in { $count } move, or if a position comes a third time
       *[other] Draw in { $count } moves, or if a position comes a third time
    }
countdown-no-progress =
    { $count ->
        [one] Draw in { $count } move unless a cap is taken or a man moves
       *[other] Draw in { $count } moves unless a cap is taken or a man moves
    }
countdown-lone-king =
    { $count ->
        [one] Draw in { $count } move if the lone king holds out
       *[other] Draw in { $count } moves if the lone king holds out
    }
countdown-long-diagonal =
    { $count ->
        [one] Draw in { $count } move if the king keeps the long diagonal
       *[other] Draw in { $count } moves if the king keeps the long diagonal
    }
countdown-material =
    { $count ->
        [one] Draw in { $count } move unless a cap is taken or crowned
       *[other] Draw in { $count } moves unless a cap is taken or crowned
    }
