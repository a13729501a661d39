### Challenges and blocks.

challenges-heading = Challenges
challenge-tag-answer = Answer
challenge-tag-sent = Sent
challenge-tag-declined = Declined
challenge-title = Challenge
challenge-link = Challenge { $name }
challenge-offer-heading = Play { $name }
challenge-send = Send challenge
challenge-needs-account = Sending a challenge takes an account. Your games come with you.
challenge-create-account = Create account
challenge-received-heading = { $name } wants to play you
challenge-accept = Accept
challenge-decline = Decline
challenge-sent-heading = Waiting for { $name }
challenge-sent-slow = You need not wait here. The challenge lasts a week, and the game begins when it is accepted.
challenge-sent-live = Stay on this page: the game begins as soon as it is accepted. The challenge lasts 15 minutes.
challenge-withdraw = Withdraw challenge
challenge-declined = Your challenge was declined.
challenge-dismiss = OK
challenge-ended = This challenge is no longer open.

## Blocks

block-button = Block { $name }
block-title = Block this player?
block-warning = Neither of you can then challenge the other, sit at the other’s table or meet in a quick match. Games under way carry on.
block-cancel = Cancel
block-confirm = Yes, block
block-done = You have blocked this player.
block-undo = Unblock
block-undo-label = Unblock { $name }
blocks-title = Blocked players
blocks-explanation = These players cannot challenge you, sit at your table or meet you in a quick match.
blocks-empty = Nobody is blocked. To block a player, tap their name in your past games.

## Errors

api-error-no-challenge = There is no such challenge among yours.
api-error-own-account = That is your own name.
api-error-blocked = You cannot play that player, because one of you has blocked the other.
api-error-too-many-challenges = You have sent too many challenges that were not accepted. Try again tomorrow.
api-error-too-many-blocks = You can block at most 500 players. Unblock one first.
api-error-pair-at-table-limit = One of you is at too many tables. Try again when a game has finished.
