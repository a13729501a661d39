### Model-translated from English.

challenges-heading = Challenges
challenge-tag-answer = Answer am
challenge-tag-sent = E don go
challenge-tag-declined = No gree
challenge-title = Challenge
challenge-link = Challenge { $name }
challenge-offer-heading = Play wit { $name }
challenge-send = Send challenge
challenge-needs-account = You need account before you fit send challenge. Your games go follow you enter.
challenge-create-account = Open account
challenge-received-heading = { $name } wan play wit you
challenge-accept = I gree
challenge-decline = I no gree
challenge-sent-heading = We dey wait for { $name }
challenge-sent-slow = You no need wait for here. Di challenge go last one week, and game go start once di pesin gree.
challenge-sent-live = No comot for dis page: once di pesin gree, game go start. Di challenge go last 15 minutes.
challenge-withdraw = Cancel challenge
challenge-declined = Di pesin no gree for your challenge.
challenge-dismiss = OK
challenge-ended = Dis challenge don close.

block-button = Block { $name }
block-title = You wan block dis player?
block-warning = Una two no go fit challenge each oda, siddon for each oda table or jam for quick match. Any game wey una don start go continue.
block-cancel = Cancel
block-confirm = Yes, block am
block-done = You don block dis player.
block-undo = Unblock
block-undo-label = Unblock { $name }
blocks-title = Players wey you block
blocks-explanation = Dis players no fit challenge you, siddon for your table or jam you for quick match.
blocks-empty = You neva block anybody. If you wan block player, tap im name for your old games.

api-error-no-challenge = You no get any challenge like dat.
api-error-own-account = Na your own name be dat.
api-error-blocked = You no fit play wit dat player, because one of una don block di oda one.
api-error-too-many-challenges = Di challenges wey you send wey nobody gree for don too plenty. Try again tomorrow.
api-error-too-many-blocks = You no fit block pass 500 players. Unblock one first.
api-error-pair-at-table-limit = One of una dey too many tables. Try again wen one game don finish.
