### The game's own terms. $side is "cream" or "red".

side-cream = Cream
side-red = Red
side-to-move =
    { $side ->
        [cream] Cream to move
       *[red] Red to move
    }
piece-cream-man = cream man
piece-cream-king = cream king
piece-red-man = red man
piece-red-king = red king

## Levels

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
level-master = Master
level-easy-summary = Leaves caps hanging.
level-normal-summary = A fair fight.
level-hard-summary = Thinks ahead, and sets traps.
level-expert-summary = Rarely misses a shot.
level-master-summary = Full strength. Good luck.

## Rule sets

rule-set-naija = Naija Draughts
rule-set-classic = Classic Checkers
rule-set-english = Classic, forced jumps
rule-set-flying = Flying Kings
rule-set-flying-most = Flying Kings, take the most
rule-set-pool = Pool
rule-set-brazilian = Brazilian
rule-set-russian = Russian
rule-set-street = Naija Street 10×10
rule-set-international = International 10×10
rule-set-with-house-rules = { $name }, house rules
rule-set-naija-summary = Street rules: kings fly, jump if you like.
rule-set-classic-summary = Kings take one step, jump if you like.
rule-set-english-summary = Kings take one step, you must jump.
rule-set-flying-summary = Kings fly, you must jump.
rule-set-flying-most-summary = Kings fly, you must take the most.
rule-set-pool-summary = Kings fly, and land to jump again.
rule-set-brazilian-summary = Kings fly, take the most, quick draws.
rule-set-russian-summary = A man crowned mid-jump flies on.
rule-set-street-summary = The big board: kings fly, you must jump.
rule-set-international-summary = The world game: you must take the most.

## Results. $name is a player's name or a side's.

result-draw = Draw
result-you-win = You win
result-named-wins = { $name } wins
result-with-reason = { $verdict }. { $reason }
result-you-no-pieces = You have no caps left.
result-you-no-move = You have no move left.
result-you-gave-up = You gave up.
result-you-out-of-time = You ran out of time.
result-you-left = You left the game.
result-named-no-pieces = { $name } has no caps left.
result-named-no-move = { $name } has no move left.
result-named-gave-up = { $name } gave up.
result-named-out-of-time = { $name } ran out of time.
result-named-left = { $name } left the game.
result-draw-repetition = The same position came up three times.
result-draw-agreement = Both sides agreed to a draw.
result-draw-left = One player left, and the other took a draw.

## A move, for screen readers. $from and $to are squares, and $landings is a list of them.

route-landings = { $landings }, then { $to }
route-step = { $from } to { $to }
route-step-crowned = { $from } to { $to }, crowned
route-capture =
    { $count ->
        [one] { $from } to { $landings }, taking { $count } cap
       *[other] { $from } to { $landings }, taking { $count } caps
    }
route-capture-crowned =
    { $count ->
        [one] { $from } to { $landings }, taking { $count } cap, crowned
       *[other] { $from } to { $landings }, taking { $count } caps, crowned
    }
