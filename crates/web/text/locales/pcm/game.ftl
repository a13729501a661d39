### Model-translated from English.

side-cream = Cream
side-red = Red
side-to-move =
    { $side ->
        [cream] Na Cream turn
       *[red] Na Red turn
    }
# A man is an "ordinary seed" where it contrasts with a king, since "seed" covers both.
piece-cream-man = cream seed
piece-cream-king = cream king
piece-red-man = red seed
piece-red-king = red king

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
level-master = Master
level-easy-summary = E dey dash seed anyhow.
level-normal-summary = Una go drag am well.
level-hard-summary = E dey think far, dey set trap.
level-expert-summary = E hard make e miss set-up.
level-master-summary = Full power. Shine your eye.

rule-set-naija = Naija Draft
rule-set-classic = Classic Checkers
rule-set-english = Classic, chop by force
rule-set-flying = Flying Kings
rule-set-flying-most = Flying Kings, chop di highest
rule-set-pool = Pool
rule-set-brazilian = Brazilian
rule-set-russian = Russian
rule-set-street = Naija Street 10×10
rule-set-international = International 10×10
rule-set-with-house-rules = { $name }, area rules
rule-set-naija-summary = Street rules: king dey fly, chop if you like.
rule-set-classic-summary = King dey waka one box, chop if you like.
rule-set-english-summary = King dey waka one box, you must chop.
rule-set-flying-summary = King dey fly, you must chop.
rule-set-flying-most-summary = King dey fly, you must chop di highest.
rule-set-pool-summary = King dey fly, e dey land to chop again.
rule-set-brazilian-summary = King dey fly, chop di highest, draw dey quick.
rule-set-russian-summary = Seed wey turn king as e dey chop go fly dey go.
rule-set-street-summary = Di big board: king dey fly, you must chop.
rule-set-international-summary = Di world game: you must chop di highest.

result-draw = Draw
result-you-win = You don win
result-named-wins = { $name } don win
result-with-reason = { $verdict }. { $reason }
result-you-no-pieces = Your seed don finish.
result-you-no-move = You no get move again.
result-you-gave-up = You don give up.
result-you-out-of-time = Your time don finish.
result-you-left = You comot for di game.
result-named-no-pieces = { $name } no get seed again.
result-named-no-move = { $name } no get move again.
result-named-gave-up = { $name } don give up.
result-named-out-of-time = Time don finish for { $name }.
result-named-left = { $name } comot for di game.
result-draw-repetition = Di same position show three times.
result-draw-agreement = Di two sides gree say na draw.
result-draw-left = One player comot, di oda one come take draw.

route-landings = { $landings }, den { $to }
route-step = { $from } go { $to }
route-step-crowned = { $from } go { $to }, e turn king
route-capture = { $from } go { $landings }, e chop { $count } seed
route-capture-crowned = { $from } go { $landings }, e chop { $count } seed, come turn king
