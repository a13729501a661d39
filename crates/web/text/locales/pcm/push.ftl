### Model-translated from English.

push-your-move = Na your turn
push-your-move-body = { $name } dey wait for you.
push-sat-down = Your friend don come
push-sat-down-body = { $name } don siddon for your table.
push-time-running-out = Time don dey finish
push-hours-left-body =
    { $count ->
        [1] E remain like { $count } hour make you play your move against { $name }.
       *[other] E remain like { $count } hours make you play your move against { $name }.
    }
push-minutes-left-body =
    { $count ->
        [1] E remain { $count } minute make you play your move against { $name }.
       *[other] E remain { $count } minutes make you play your move against { $name }.
    }
push-won = You don win
push-won-body = You don beat { $name }.
push-lost = Game don finish
push-lost-body = Na { $name } win una game.
push-drawn = Na draw
push-drawn-body = You and { $name } play draw.
push-called-off = Game don cancel
push-called-off-body = Your game wit { $name } no count.
push-challenged = Pesin challenge you
push-challenged-body = { $name } wan play wit you.
push-accepted = Dem don gree for your challenge
push-accepted-body = Your game wit { $name } don start.
push-paired = Your tournament game don ready
push-paired-body = You go face { $name } for { $tournament }.

notifications-title = Notifications
notifications-offer = Make we tell you wen e reach your turn?
notifications-offer-waiting = Make we tell you wen your friend siddon?
notifications-accept = Yes, tell me
notifications-how = See how
notifications-not-now = No be now
notifications-reason = Slow games dey continue even wen you no dey. Crowncap fit tell dis device wen e reach your turn, make you no go lose because time finish.
notifications-turn-on = On notifications
notifications-turn-off = Off all of dem
notifications-legend = Tell dis device about
notifications-your-move = Your turn
notifications-challenge = Challenges
notifications-sat-down = Friend wey siddon
notifications-time = Time wey dey finish
notifications-result = Results
notifications-tournament = Tournament games

notifications-plain-http = Notifications need secure address. Open Crowncap for address wey start wit https, or ask di pesin wey dey run dis site make e give you one.
notifications-not-installed = For iPhone or iPad, na only di app wey you install fit show notification. For Safari, choose Share, den Add to Home Screen. Open Crowncap from there, den sign in.
notifications-unsupported = Dis browser no get notifications. If e dey inside anoda app or for private mode, open Crowncap for normal tab for Chrome, Firefox or Safari.
notifications-denied = Di browser don block notifications for dis site. Allow dem for di site settings wey dey near di address, den reload.
notifications-nudge-instead = For now, you and your friend fit dey buzz each oda for WhatsApp after una move.
nudge-button = Buzz am for WhatsApp
nudge-your-move = Oya, na your turn! { $link }
nudge-challenge = I don challenge you, come make we play draft. { $link }

api-error-unknown-push-service = Dis browser no get notification service wey Crowncap fit reach. Try again later, or use Chrome, Firefox, Edge or Safari.
api-error-bad-push-keys = Di notification keys for dis browser no correct.
