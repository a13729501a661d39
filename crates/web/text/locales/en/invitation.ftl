## Errors

api-error-needs-account = That needs an account with a password.
api-error-bad-link = That link is incomplete or no longer valid.

## Anonymous accounts

anonymous-name = { $name } (guest)
anonymous-section-heading = Keep your games
anonymous-add-password = Add a password
anonymous-add-password-detail = Keep your games on any phone, and host your own tables.
anonymous-sign-in-detail = Create an account or sign in to yours. Your games come with you.
anonymous-handover = Move to your browser
anonymous-handover-detail = Opened inside a chat app? Take your seat with you.
anonymous-keep-account = Keep it

## The invitation page

invite-title = Invitation
invite-heading = { $name } invites you to play
invite-detail = Draughts. No account, and nothing to install.
invite-your-name = Your name
invite-playing-as = You are playing as { $name }.
invite-only-watch = Just watch
invite-have-account = I have an account
invite-name-length = Type your name, in 2 to 20 letters.
invite-name-letters = Type your name in Latin or Cyrillic letters, but not both.
invite-name-taken = That name is in use at this table. Add an initial, or pick another.
invite-too-many = Too many people have just used this link. Try again in ten minutes, or sign in.
invite-full = This table is full
invite-over = This game is over
invite-players = { $host } against { $guest }
invite-watch = Watch
invite-see-game = See how it ended
invite-own-game = Play a game of your own
invite-own-seat-hint = Is one of the seats yours? Go back to the app where you sat down, and tap “Move to your browser”. Or, if you have a password:
invite-unreachable = No connection. Trying again…
invite-bad-link = That link is incomplete. Ask your friend to send it again.
invite-expired = This invitation has expired. Ask your friend for a new one.

## Carrying an anonymous account to another browser

handover-title = Move to your browser
handover-send-heading = Take your seat with you
handover-send-detail = A chat app’s own browser keeps its games to itself.
handover-send-menu = Open this app’s menu and choose “Open in browser”. Or copy the link, and paste it into Chrome or Safari.
handover-send-warning = The link works once, for 15 minutes. Keep it to yourself: whoever opens it plays as you.
handover-receive-heading = Bring over the games of { $name }
handover-receive-detail = They carry on in this browser.
handover-merge-detail = They move to the account that is signed in here, { $name }.
handover-expired = That link has expired or has been used. Go back to where you sat down, and tap “Move to your browser” again.
