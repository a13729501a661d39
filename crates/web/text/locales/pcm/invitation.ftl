### Model-translated from English.

api-error-needs-account = You need account wey get password to do dat one.
api-error-bad-link = Dat link no complete, or e no dey work again.

anonymous-name = { $name } (guest)
anonymous-section-heading = Keep your games
anonymous-add-password = Put password
anonymous-add-password-detail = Make your games dey for any phone, and make you fit host your own table.
anonymous-sign-in-detail = Open account, or sign in to your own. Your games go follow you enter.
anonymous-handover = Carry am go your browser
anonymous-handover-detail = Na inside chat app you open am? Carry your seat follow body.
anonymous-keep-account = No delete am

invite-title = Invite
invite-heading = { $name } say make you come play
invite-detail = Na draft. You no need account, you no need install anytin.
invite-your-name = Your name
invite-playing-as = You dey play as { $name }.
invite-only-watch = Just watch
invite-have-account = I get account
invite-name-length = Type your name, make e be 2 to 20 letters.
invite-name-letters = Use Latin or Cyrillic letters type your name, but no mix dem.
invite-name-taken = Pesin don dey use dat name for dis table. Add initial, or pick anoda one.
invite-too-many = Too many pipo just use dis link. Try again after ten minutes, or sign in.
invite-full = Dis table don full
invite-over = Dis game don finish
invite-players = { $host } vs { $guest }
invite-watch = Watch
invite-see-game = See how e take end
invite-own-game = Play your own game
invite-own-seat-hint = Na you get one of di seats? Go back to di app wey you take siddon, den tap “Carry am go your browser”. Or, if you get password:
invite-unreachable = Network no dey. We dey try again…
invite-bad-link = Dat link no complete. Tell your friend make e send am again.
invite-expired = Dis invite don expire. Tell your friend make e send new one.

handover-title = Carry am go your browser
handover-send-heading = Carry your seat follow body
handover-send-detail = Games wey you play for chat app browser no dey show for any oda browser.
handover-send-menu = Open dis app menu, den choose “Open in browser”. Or copy di link, go paste am for Chrome or Safari.
handover-send-warning = Di link go work only once, and e go expire after 15 minutes. No give anybody: anybody wey open am go dey play as you.
handover-receive-heading = Bring { $name } games come here
handover-receive-detail = Dem go continue for dis browser.
handover-merge-detail = Dem go enter di account wey sign in for here, { $name }.
handover-expired = Dat link don expire, or pesin don use am. Go back to where you siddon, den tap “Carry am go your browser” again.
