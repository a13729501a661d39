### Push notifications. Each has a title and a body, and $name is the opponent.

push-your-move = Your move
push-your-move-body = { $name } is waiting for you.
push-sat-down = Your friend is here
push-sat-down-body = { $name } has sat down at your table.
push-time-running-out = Time is running out
push-hours-left-body =
    { $count ->
        [one] You have about { $count } hour to move against { $name }.
       *[other] You have about { $count } hours to move against { $name }.
    }
push-minutes-left-body =
    { $count ->
        [one] You have { $count } minute to move against { $name }.
       *[other] You have { $count } minutes to move against { $name }.
    }
push-won = You won
push-won-body = You beat { $name }.
push-lost = Game over
push-lost-body = { $name } won your game.
push-drawn = A draw
push-drawn-body = Your game with { $name } was drawn.
push-called-off = Game called off
push-called-off-body = Your game with { $name } does not count.
push-challenged = A challenge
push-challenged-body = { $name } wants to play you.
push-accepted = Challenge accepted
push-accepted-body = Your game with { $name } has begun.
push-paired = Your tournament game is ready
push-paired-body = You play { $name } in { $tournament }.

## Turning notifications on

notifications-title = Notifications
notifications-offer = Hear when it is your move?
notifications-offer-waiting = Hear when your friend sits down?
notifications-accept = Notify me
notifications-how = See how
notifications-not-now = Not now
notifications-reason = Slow games go on while you are away. Crowncap can tell this device when it is your move, so that you do not lose on time.
notifications-turn-on = Turn on notifications
notifications-turn-off = Turn all off
notifications-legend = Tell this device about
notifications-your-move = Your move
notifications-challenge = Challenges
notifications-sat-down = A friend sitting down
notifications-time = Time running out
notifications-result = Results
notifications-tournament = Tournament games

## Where push cannot work

notifications-plain-http = Notifications need a secure address. Open Crowncap at one that begins with https, or ask whoever runs this site for one.
notifications-not-installed = An iPhone or iPad notifies only from the installed app. In Safari, choose Share, then Add to Home Screen. Open Crowncap from there and sign in.
notifications-unsupported = This browser has no notifications. If it is inside another app or in private mode, open Crowncap in an ordinary tab of Chrome, Firefox or Safari.
notifications-denied = Notifications are blocked for this site. Allow them in the browser’s site settings, beside the address, then reload.
notifications-nudge-instead = Until then, you and your friend can nudge each other on WhatsApp after a move.
nudge-button = Nudge on WhatsApp
nudge-your-move = Your move! { $link }
nudge-challenge = I have challenged you to draughts. { $link }

## Errors

api-error-unknown-push-service = This browser has no notification service that Crowncap can reach. Try again later, or in Chrome, Firefox, Edge or Safari.
api-error-bad-push-keys = This browser’s notification keys are not valid.
