### Model-translated from English.

online-title = Play online
online-connecting = E dey connect…
online-reconnecting = E dey connect back…
online-unreachable = Network no dey.
online-unreachable-detail = Dis page go continue by imsef once network come back.
online-play-offline = Play offline
online-play-offline-meanwhile = Play offline for now
online-notice = Notice
online-update = Update
online-play-here = Play for here
online-find-game = Find game
online-switched = Anoda tab don change di account. Na { $name } sign in for dis browser now.
online-continue-as = Continue as { $name }
online-player-computer = Computer ({ $level })
online-player-former = Player wey don comot
duration-seconds = { $count } sec
duration-minutes = { $count } min

field-username = Username
field-username-hint = Di name wey oda players go see.
field-password = Password
field-password-hint = Make e reach 8 characters or pass.
field-current-password = Password wey you dey use now
field-new-password = New password
field-recovery-code = Recovery code
field-recovery-code-hint = We give you dis code wen you open your account.
field-table-code = Table code
field-show = Show
field-hide = Hide

sign-in-heading = Play wit your friend, anywhere
sign-in-detail = Na free. You no need e-mail or phone number.
sign-in-invited = Dem invite you come table { $code }
sign-in-invited-detail = Pick name or sign in make you go there.
sign-in-revoked = We don sign you out
sign-in-revoked-detail = Sign in make you continue.
sign-in-revoked-at-table = Sign in now now make you go back to table { $code }. If game dey go on there, e no go wait for you.
sign-in-submit = Sign in
sign-in-create = Open account
sign-in-forgot = You forget your password?
sign-in-remembered = I don remember am
sign-in-set-password = Set new password
recovery-heading = { $name }, keep dis code well well
recovery-advice = If you forget your password, na only dis code fit open your account again. Screenshot am or write am down: once you continue, we no go show am again.
recovery-copy = Copy
recovery-continue = Continue

account-title = Account
account-signed-in-as = You sign in as
account-sign-out = Sign out
account-password = Change password
account-password-warning = Dis one go sign you out for every oda place, and e go give you new recovery code.
account-password-submit = Save new password
account-password-changed = Password don change. We don sign you out for every oda place.
account-recovery = New recovery code
account-recovery-warning = Di old code no go work again.
account-recovery-submit = Show new code
account-delete = Delete account
account-delete-warning = We go delete your name, games and scores, and you no go ever fit get dem back. Any game wey you dey play now go count say you give up.
account-delete-submit = Yes, delete am

online-account-link = Account: { $name }
online-private-table = Private table
online-private-table-detail = Send di link give your friend
online-open-table = Open one table
online-open-table-detail = Na your rules, anybody fit siddon
online-join = Join
online-watch-instead = Just watch
own-tables-heading = Your tables
own-table-vacant = E dey wait for player
own-table-code = Table { $code }
own-table-carry-on = Continue
lobby-heading = Tables wey open
lobby-loading = We dey check…
lobby-empty = Nobody dey wait now. Open one table, and everybody go see am for here.
lobby-waiting = Don wait { $duration }
lobby-house-rules = Area rules: { $rules }
new-table-explanation = Everybody go see your table for di list. If quick match bring opponent come, game go start by imsef.
new-table-submit = Open di table

quick-match-title = Quick match
quick-match-detail = Play anybody wey dey wait
quick-match-board = Board for quick match
quick-match-board-8 = 8×8
quick-match-board-10 = 10×10
quick-match-searching = We dey find opponent…
quick-match-searching-detail = Game go start by imsef, for di board wey you pick.
quick-match-computer = Or play wit computer
quick-match-stop = Stop di search
quick-match-ended = Di search don end, and we no see opponent.
quick-match-retry = Find again

scoreboard-heading = Friends scoreboard
scoreboard-empty = Play one game finish for private table, den come see who be oga for here.
scoreboard-rank = #
scoreboard-player = Player
scoreboard-won = Win
scoreboard-drawn = Draw
scoreboard-lost = Lose
scoreboard-boss = Oga
scoreboard-more = More friends
scoreboard-lead =
    { $draws ->
        [0] You dey lead { $wins }–{ $losses }
       *[other] You dey lead { $wins }–{ $losses }, { $draws } draw
    }
scoreboard-level =
    { $draws ->
        [0] Una dey level { $wins }–{ $losses }
       *[other] Una dey level { $wins }–{ $losses }, { $draws } draw
    }
scoreboard-trail =
    { $draws ->
        [0] You dey behind { $wins }–{ $losses }
       *[other] You dey behind { $wins }–{ $losses }, { $draws } draw
    }

past-games-heading = Old games
past-games-older = More old games
past-game-title = Old game
past-game-detail = { $rules } · { $date }
past-game-unreadable = We no fit read di moves for dis game.
past-game-won = Win
past-game-won-on-time = Win by clock
past-game-lost = Lose
past-game-lost-on-time = Lose by clock
past-game-lost-away = Lose as you no dey
past-game-draw-claimed = Draw by claim

clock-legend = Clock
clock-none = No clock
clock-none-detail = Clock no dey: take your time
clock-minutes = { $minutes } min
clock-detail = { $minutes } min each, plus { $seconds } sec for every move
clock-of-side =
    { $side ->
        [cream] Cream clock
       *[red] Red clock
    }

invitation-play = Come make we play draft! Table code na { $code }: { $link }
invitation-watch = Come watch dis draft game! Table code na { $code }: { $link }
invitation-friends-watch = Make friends watch
invitation-others-watch = Make oda pipo watch
invitation-copy-code = Copy code
invitation-copy-link = Copy link
invitation-whatsapp = WhatsApp
invitation-whatsapp-label = Share am for WhatsApp
invitation-qr = QR code
invitation-qr-title = Scan am make you come dis table
invitation-qr-alt = QR code for di link wey dey under

table-title = Table
table-open-title = Table wey open
table-settings-summary = { $rules } · { $clock }
table-guest-sat-title = ● { $name } don siddon
table-seat-host = Host
table-seat-ready = Don ready
table-seat-away = No dey for now
table-seat-free = Empty seat
table-seat-free-private = Send di code
table-seat-free-open = E dey show for lobby
table-seat-free-visitor = Na your own, if you like di rules
table-remove-guest = Comot am
table-add-computer = Add computer
table-level-title = Make e strong reach how?
table-change-rules = Change
table-change-rules-label = Change rules
table-rules-title = Pick di rules
table-rules-done = OK
table-sit-down = Siddon
table-waiting-for-host = We dey wait make { $name } start…
table-close = Close table
table-leave = Comot for table
table-leave-short = Comot
table-leaving = You dey comot…
table-full-watching = Dat table don full. Na watch you dey watch.
table-started-watching = Dis game don start already. Na watch you dey watch.
table-opponent-walked-out = { $name } comot before game start. Di seat don free again.
table-not-sent = E no go: network no dey. Wait small, den try again.
table-slow-down = Take am easy! Wait small.

table-own-expired = Your table don expire, because e don tey wey anytin happen there. You fit open anoda one.
table-own-closed = You don close dis table.
table-not-joinable = Dis table dey wait for quick match, so you no fit use di code siddon.
table-seat-forfeited = Di game end before di two sides play move, so anoda pesin fit take your seat.

table-your-move = Na your turn
table-your-move-title = ● Na your turn
table-premove-set = Premove don set. Tap di board to cancel
table-player-to-move = Na { $name } turn
table-watching = You dey watch: na { $name } turn
table-move-queued = We go send your move once you connect back
table-called-off = Game don cancel, e no count
table-called-off-in = Game go cancel after { $time }
table-two-sentences = { $first }. { $second }
table-away-for = No dey for { $time } now
table-win-count = { $count } win
table-draw-count = { $count } draw
table-draw-offered = You don ask for draw
table-draw-offered-by = { $name } dey ask for draw
table-draw-accept = I gree
table-draw-decline = Continue
table-draw-declined = No draw for now. Continue game.
table-give-up-title = You wan give up?
table-give-up-warning = Na { $name } go win dis game.
table-give-up-uncounted = Nobody neva move, so di game no go count.
table-give-up-confirm = Yes, I give up
table-show-result = Result
claim-open = Claim
claim-question = E don reach { $duration } wey { $name } comot
claim-wait = I go still wait
claim-draw = Claim draw
claim-win = Claim di win
claim-lost = You comot too tey, so { $name } don claim di win.
rematch-request-sent = We dey wait for { $name }…
rematch-request-received = { $name } want rematch
rematch-opponent-absent = { $name } no dey for now
rematch-player-left = { $name } don comot for di table
rematch-table-closed = Dis table don close

banter-title = Yabis
banter-mute = Mute yabis
banter-no-wahala = No wahala
banter-i-don-chop-you = I don chop you
banter-well-played = You sabi play
banter-oya-play = Oya, play
banter-e-choke = E choke!
banter-good-game = Correct game

api-error-network = Network no dey. Check am, den try again.
api-error-terms-changed = Di host just change di rules or di clock. Look dem well before you siddon.
api-error-name-length = Username must be 2 to 20 characters.
api-error-name-letters = Username fit get Latin or Cyrillic letters (no mix dem), numbers, space and . _ -
api-error-name-taken = Pesin don take dat username, or e too resemble anoda pesin own.
api-error-password-short = Password must reach 8 characters.
api-error-password-long = Password no fit pass 256 characters.
api-error-password-common = Dat password too common, or e too easy to guess. Try join some words togeda.
api-error-wrong-sign-in = Di username or password no correct.
api-error-wrong-password = No be your password be dat.
api-error-wrong-recovery = Di username or recovery code no correct.
api-error-signed-out = You don sign out. Sign in make you continue.
api-error-account-changed = Anoda tab don sign in to different account.
api-error-banned = Di pipo wey dey run dis site don ban dis account, so e no fit play online.
api-error-bad-code = Table code na four or six letters.
api-error-no-table = No table get dat code. Confirm di letters from your friend.
api-error-table-full = Dat table don full.
api-error-table-started = Game don start already for dat table.
api-error-table-expired = Dat table don expire, because e don tey wey anytin happen there.
api-error-table-closed = Di host don close dat table.
api-error-removed = Di host don comot you from dis table.
api-error-table-worn = Dis table don try for today. Open new one.
api-error-not-seated = You no get seat for dis table.
api-error-not-host = Na only di host fit do dat one.
api-error-no-opponent = Nobody neva siddon for di oda seat.
api-error-needs-clock = Game wit pesin wey you no know must get live clock.
api-error-no-game = You no get any game like dat.
api-error-not-your-turn = No be your turn.
api-error-illegal-move = Di rules no allow dat move for here.
api-error-stale = Di game don pass dat place.
api-error-still-playing = Finish di game or give up first.
api-error-offered-already = Play one move before you ask for draw again.
api-error-opponent-here = E neva tey reach since your opponent comot.
api-error-malformed = Di server no fit read dat message.
api-error-too-long = Dat message too long.
api-error-wrong-origin = Na from anoda site dat request come.
api-error-outdated = New Crowncap don land. Update make you continue: notin go do your game.
api-error-slow-down = You don try too many times. Wait one minute, den try again.
api-error-too-many-codes = Di wrong codes don too plenty. Wait one minute, den try again.
api-error-too-many-tables = You dey too many tables. Finish one or comot for one first.
api-error-too-many-sockets = Crowncap dey open for too many oda tabs.
api-error-busy = Di server dey busy. Wait small, den try again.
