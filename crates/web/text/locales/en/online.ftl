### The online screens. $name is a player's name, and $code a table's code.

online-title = Play online
online-connecting = Connecting…
online-reconnecting = Reconnecting…
online-unreachable = No connection.
online-unreachable-detail = This page carries on by itself when the network is back.
online-play-offline = Play offline
online-play-offline-meanwhile = Play offline meanwhile
online-notice = Notice
online-update = Update
online-play-here = Play here
online-find-game = Find a game
online-switched = Another tab has changed the account. This browser is now signed in as { $name }.
online-continue-as = Continue as { $name }
online-player-computer = Computer ({ $level })
online-player-former = Former player
duration-seconds = { $count } s
duration-minutes = { $count } min

## Fields

field-username = Username
field-username-hint = The name that other players see.
field-password = Password
field-password-hint = At least 8 characters.
field-current-password = Current password
field-new-password = New password
field-recovery-code = Recovery code
field-recovery-code-hint = You were given it with your account.
field-table-code = Table code
field-show = Show
field-hide = Hide

## Signing in

sign-in-heading = Play a friend, anywhere
sign-in-detail = Free, with no e-mail or phone number.
sign-in-invited = Your invitation to table { $code }
sign-in-invited-detail = Pick a name or sign in to go there.
sign-in-revoked = You have been signed out
sign-in-revoked-detail = Sign in to carry on.
sign-in-revoked-at-table = Sign in now to get back to table { $code }. A game under way there does not wait for you.
sign-in-submit = Sign in
sign-in-create = Create account
sign-in-forgot = Forgot your password?
sign-in-remembered = I remember it now
sign-in-set-password = Set new password
recovery-heading = { $name }, keep this code safe
recovery-advice = If you forget your password, it is the only way back in. Take a screenshot or write it down: it is not shown again once you continue.
recovery-copy = Copy
recovery-continue = Continue

## The account page

account-title = Account
account-signed-in-as = Signed in as
account-sign-out = Sign out
account-password = Change password
account-password-warning = This signs you out everywhere else, and gives you a new recovery code.
account-password-submit = Save new password
account-password-changed = Password changed. You are signed out everywhere else.
account-recovery = New recovery code
account-recovery-warning = The old code stops working.
account-recovery-submit = Show new code
account-delete = Delete account
account-delete-warning = Your name, games and scores go for good, and you give up any game under way.
account-delete-submit = Yes, delete it

## The online home page

online-account-link = Account: { $name }
online-private-table = Private table
online-private-table-detail = Send a friend the link
online-open-table = Open a table
online-open-table-detail = Your rules, and anyone can sit
online-join = Join
online-watch-instead = Watch instead
own-tables-heading = Your tables
own-table-vacant = Waiting for a player
own-table-code = Table { $code }
own-table-carry-on = Carry on
lobby-heading = Open tables
lobby-loading = Looking…
lobby-empty = Nobody is waiting just now. Open a table, and it shows here for everyone.
lobby-waiting = Waiting { $duration }
# $rules is a list of short descriptions.
lobby-house-rules = House rules: { $rules }
new-table-explanation = Your table is then listed for everyone. If quick match sends you an opponent, the game starts by itself.
new-table-submit = Open table

## Quick match

quick-match-title = Quick match
quick-match-detail = Play whoever is waiting
quick-match-board = Quick match board
quick-match-board-8 = 8×8
quick-match-board-10 = 10×10
quick-match-searching = Looking for an opponent…
quick-match-searching-detail = The game starts by itself, on the board that you pick.
quick-match-computer = Play the computer instead
quick-match-stop = Stop looking
quick-match-ended = This search has ended without an opponent.
quick-match-retry = Look again

## The friends scoreboard

scoreboard-heading = Friends scoreboard
scoreboard-empty = Finish a game at a private table, and see here who is the boss.
scoreboard-rank = #
scoreboard-player = Player
scoreboard-won = Won
scoreboard-drawn = Drawn
scoreboard-lost = Lost
scoreboard-boss = Boss
scoreboard-more = More friends
scoreboard-lead =
    { $draws ->
        [0] You lead { $wins }–{ $losses }
       *[other] You lead { $wins }–{ $losses }, { $draws } drawn
    }
scoreboard-level =
    { $draws ->
        [0] You are level { $wins }–{ $losses }
       *[other] You are level { $wins }–{ $losses }, { $draws } drawn
    }
scoreboard-trail =
    { $draws ->
        [0] You trail { $wins }–{ $losses }
       *[other] You trail { $wins }–{ $losses }, { $draws } drawn
    }

## Past games

past-games-heading = Past games
past-games-older = Older games
past-game-title = Past game
past-game-detail = { $rules } · { $date }
past-game-unreadable = The moves of this game cannot be read.
past-game-won = Won
past-game-won-on-time = Won on time
past-game-lost = Lost
past-game-lost-on-time = Lost on time
past-game-lost-away = Lost while away
past-game-draw-claimed = Draw claimed

## Clocks

clock-legend = Clock
clock-none = None
clock-none-detail = No clock: take your time
clock-minutes = { $minutes } min
clock-detail = { $minutes } min each, plus { $seconds } s a move
clock-of-side =
    { $side ->
        [cream] Cream's clock
       *[red] Red's clock
    }

## Invitations

invitation-play = Come and play draughts with me! Table code { $code }: { $link }
invitation-watch = Come and watch this game of draughts! Table code { $code }: { $link }
invitation-friends-watch = Let friends watch
invitation-others-watch = Let others watch
invitation-copy-code = Copy code
invitation-copy-link = Copy link
invitation-whatsapp = WhatsApp
invitation-whatsapp-label = Share to WhatsApp
invitation-qr = QR code
invitation-qr-title = Scan to join this table
invitation-qr-alt = QR code of the link below

## A table before its game

table-title = Table
table-open-title = Open table
table-settings-summary = { $rules } · { $clock }
table-guest-sat-title = ● { $name } sat down
table-seat-host = Host
table-seat-ready = Ready
table-seat-away = Away for now
table-seat-free = Free seat
table-seat-free-private = Send the code
table-seat-free-open = Listed in the lobby
table-seat-free-visitor = Yours, if you like the rules
table-remove-guest = Remove
table-add-computer = Add computer
table-level-title = How strong?
table-change-rules = Change
table-change-rules-label = Change rules
table-rules-title = Pick the rules
table-rules-done = Done
table-sit-down = Sit down
table-waiting-for-host = Waiting for { $name } to start…
table-close = Close table
table-leave = Leave table
table-leave-short = Leave
table-leaving = Leaving…
table-full-watching = That table is full. You are watching.
table-started-watching = This game has already started. You are watching.
table-opponent-walked-out = { $name } left before the game began. The seat is free again.
table-not-sent = Not sent: no connection. Try again in a moment.
table-slow-down = Easy! Wait a moment.

## A table that has ended

table-own-expired = Your table has expired, because nothing happened at it for a while. You can open another.
table-own-closed = You have closed this table.
table-not-joinable = This table is waiting for a quick match, so its code gives no seat.
table-seat-forfeited = The game ended before both sides had moved, so your seat is free for somebody else.

## A game at a table

table-your-move = Your move
table-your-move-title = ● Your move
table-premove-set = Premove set. Tap the board to cancel
table-player-to-move = { $name } to move
table-watching = Watching: { $name } to move
table-move-queued = Your move goes as soon as you are back
table-called-off = Called off, and not counted
table-called-off-in = Called off in { $time }
# Joins two of the status line's sentences, which have no full stop of their own.
table-two-sentences = { $first }. { $second }
table-away-for = Away for { $time }
table-win-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
table-draw-count = { $count } drawn
table-draw-offered = Draw offered
table-draw-offered-by = { $name } offers a draw
table-draw-accept = Accept draw
table-draw-decline = Play on
table-draw-declined = No draw yet. Play on.
table-give-up-title = Give up?
table-give-up-warning = { $name } will win this game.
table-give-up-uncounted = Nobody has moved yet, so the game will not count.
table-give-up-confirm = Yes, give up
table-show-result = Result
claim-open = Claim
claim-question = { $name } has been gone { $duration }
claim-wait = Keep waiting
claim-draw = Claim a draw
claim-win = Claim the win
claim-lost = You were away too long, so { $name } claimed the win.
rematch-request-sent = Waiting for { $name }…
rematch-request-received = { $name } wants a rematch
rematch-opponent-absent = { $name } has gone for now
rematch-player-left = { $name } has left the table
rematch-table-closed = This table has closed

## Banter, in Nigerian Pidgin and English

banter-title = Banter
banter-mute = Mute banter
banter-no-wahala = No wahala
banter-i-don-chop-you = I don chop you
banter-well-played = Well played
banter-oya-play = Oya, play
banter-e-choke = E choke!
banter-good-game = Good game

## Why a request failed

api-error-network = No connection. Check your network and try again.
api-error-terms-changed = The host has just changed the rules or the clock. Look at them before you sit down.
api-error-name-length = A username has 2 to 20 characters.
api-error-name-letters = A username can have Latin or Cyrillic letters, but not both, with digits, spaces and . _ -
api-error-name-taken = That username is taken, or looks too much like one that is.
api-error-password-short = A password needs at least 8 characters.
api-error-password-long = A password can have at most 256 characters.
api-error-password-common = That password is too common or too easy to guess. Try a few words together.
api-error-wrong-sign-in = Wrong username or password.
api-error-wrong-password = That is not your password.
api-error-wrong-recovery = Wrong username or recovery code.
api-error-signed-out = You are signed out. Sign in to carry on.
api-error-account-changed = Another tab has signed in to a different account.
api-error-banned = This account has been banned from online play by the people who run this site.
api-error-bad-code = A table code is four or six letters.
api-error-no-table = No table has that code. Check the letters with your friend.
api-error-table-full = That table is full.
api-error-table-started = The game at that table has already started.
api-error-table-expired = That table has expired, because nothing happened at it for a while.
api-error-table-closed = The host has closed that table.
api-error-removed = The host has removed you from this table.
api-error-table-worn = This table has had a long day. Open a new one.
api-error-not-seated = You have no seat at this table.
api-error-not-host = Only the host can do that.
api-error-no-opponent = Nobody is in the other seat yet.
api-error-needs-clock = Games with strangers always have a live clock.
api-error-no-game = There is no such game among yours.
api-error-not-your-turn = It is not your turn.
api-error-illegal-move = That move is not legal here.
api-error-stale = The game has moved on since then.
api-error-still-playing = Finish the game or give up first.
api-error-offered-already = Make a move before you offer a draw again.
api-error-opponent-here = Your opponent has not been gone long enough.
api-error-malformed = The server could not read that message.
api-error-too-long = That message is too long.
api-error-wrong-origin = That request came from another site.
api-error-outdated = Crowncap has been updated. Update to carry on: your game is safe.
api-error-slow-down = Too many tries. Wait a minute, then try again.
api-error-too-many-codes = Too many wrong codes. Wait a minute, then try again.
api-error-too-many-tables = You are at too many tables. Finish or leave one first.
api-error-too-many-sockets = Crowncap is open in too many other tabs.
api-error-busy = The server is busy. Try again in a moment.
