### Model-translated from English.

api-error-group-name = Name must be 1 to 40 characters. No mix two alphabet inside one word.
api-error-no-group = You no dey dat group, or dem don delete am.
api-error-no-group-link = Dat link no dey open any group again. Tell one member make e send you di new one.
api-error-group-full = Dat group don full: e get 500 members.
api-error-too-many-groups = You dey 20 groups, and e no fit pass like dat. Comot for one first.
api-error-removed-from-group = Dem don comot you from dat group, so dis link no go work for you.
api-error-not-group-admin = Your role for dis group no allow you do dat one.
api-error-no-player = No player dey answer dat name.

groups-title = Groups
groups-empty = Who be di real oga?
groups-empty-detail = Open group for your friends, send dem di link, make una settle di matter for one ladder.
groups-join-hint = If you wan join group, open di link wey one of di members send you.
group-new = New group
group-name-label = Group name
group-create = Create group
group-create-detail = After dis, you go get link wey you fit share. Na only members go see inside.
group-settings-heading = Rules and clock
group-settings-change-label = Change di rules and clock
group-member-count =
    { $count ->
        [1] { $count } member
       *[other] { $count } members
    }
group-join-title = Dem invite you
group-preview-caption = Come join di ladder
group-join = Join group
group-join-detail = Di members go see your name, your results for di group, and wen you dey online.
group-invitation-message = Come join { $name } for Crowncap, make we know who be oga: { $link }

group-counts = { $members } members, { $online } dey online
group-only-member = Na only you dey here for now. Send di link give your friends.
group-games-heading = Games wey dey go on
group-game-players = { $first } vs { $second }
group-game-watch = Watch
group-results-heading = Latest results
group-result-win = { $winner } beat { $loser }
group-result-draw = { $first } and { $second } play draw
group-find-member = Find member
list-show-more = Show more
ladder-heading = Ladder
ladder-online = Online
ladder-online-only = Only who dey online
ladder-challenge = Challenge
ladder-no-games = Neva play
ladder-tally =
    { $draws ->
        [0] { $wins } W, { $losses } L
       *[other] { $wins } W, { $draws } D, { $losses } L
    }
ladder-explanation = Na dis group challenges and tournaments dey give di rating. Rating wey get ? neva sure: e need more games.

group-settings-title = Group settings
group-save = Save changes
group-cancel = Cancel
group-link-heading = Link
group-replace-link = Change di link
group-replace-link-question = You wan change di link?
group-replace-link-detail = Di old link no go work again. Everybody wey don join go still dey.
group-role-owner = Owner
group-role-admin = Admin
group-manage = Manage
group-manage-label = Manage { $name }
group-make-admin = Make am admin
group-dismiss-admin = Comot am as admin
group-hand-over = Hand over di group
group-hand-over-detail = { $name } go become di owner, you go become admin. Na only dat pesin fit give you di group back.
group-hand-over-confirm = Hand over
group-remove-member = Comot am from di group
group-remove-member-detail = If you comot any member, di link wey dey now no go work for am again.
group-leave = Comot for di group
group-leave-question = You wan comot for di group?
group-leave-member = You fit use di link join again, and your rating for here go dey wait for you.
group-leave-owner = Di admin wey first join go become di owner. If admin no dey, na di member wey first join go take over.
group-leave-last = Na you be di last member, so if you comot, we go delete di group and im ladder.
group-delete = Delete di group
group-delete-question = You wan delete di group?
group-delete-detail = We go delete { $name } and im ladder for everybody, and nobody go fit bring am back. Each player go still get im own games.
