## Errors

api-error-group-name = A name has 1 to 40 characters. A word cannot mix alphabets.
api-error-no-group = You are not in that group, or it has been deleted.
api-error-no-group-link = That link no longer opens a group. Ask a member for the new one.
api-error-group-full = That group is full: it has 500 members.
api-error-too-many-groups = You are in 20 groups, which is the most. Leave one first.
api-error-removed-from-group = You were removed from that group, so this link does not work for you.
api-error-not-group-admin = Your role in this group does not allow that.
api-error-no-player = No player has that name.

## The list of groups, and making or joining one

groups-title = Groups
groups-empty = Who is really the boss?
groups-empty-detail = Make a group for your friends, send them its link, and settle it on one ladder.
groups-join-hint = To join a group, open the link that one of its members sends you.
group-new = New group
group-name-label = Group name
group-create = Create group
group-create-detail = Next you get a link to share. Only members see inside.
group-settings-heading = Rules and clock
group-settings-change-label = Change the rules and clock
group-member-count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
group-join-title = You are invited
group-preview-caption = Join the ladder
group-join = Join group
group-join-detail = Its members will see your name, your results there, and when you are online.
group-invitation-message = Join { $name } on Crowncap, and show us who is the boss: { $link }

## A group's page

group-counts = { $members } members, { $online } online
group-only-member = It is only you so far. Send the link to your friends.
group-games-heading = Games under way
group-game-players = { $first } v { $second }
group-game-watch = Watch
group-results-heading = Recent results
group-result-win = { $winner } beat { $loser }
group-result-draw = { $first } drew with { $second }
group-find-member = Find a member
list-show-more = Show more
ladder-heading = Ladder
ladder-online = Online
ladder-online-only = Online only
ladder-challenge = Challenge
ladder-no-games = No games yet
ladder-tally =
    { $draws ->
        [0] { $wins } W, { $losses } L
       *[other] { $wins } W, { $draws } D, { $losses } L
    }
ladder-explanation = Rated from this group's challenges and tournaments. A rating with ? is provisional: it needs more games.

## A group's settings

group-settings-title = Group settings
group-save = Save changes
group-cancel = Cancel
group-link-heading = Link
group-replace-link = Replace the link
group-replace-link-question = Replace the link?
group-replace-link-detail = The old link stops working. Everyone who has joined stays.
group-role-owner = Owner
group-role-admin = Admin
group-manage = Manage
group-manage-label = Manage { $name }
group-make-admin = Make an admin
group-dismiss-admin = Dismiss as admin
group-hand-over = Hand the group over
group-hand-over-detail = { $name } becomes the owner, and you become an admin. Only they can give it back.
group-hand-over-confirm = Hand over
group-remove-member = Remove from the group
group-remove-member-detail = The present link will no longer work for a member who is removed.
group-leave = Leave the group
group-leave-question = Leave the group?
group-leave-member = You can join again by its link, and your rating here will be waiting.
group-leave-owner = The admin who joined first becomes the owner. If there is no admin, the member who joined first does.
group-leave-last = You are its last member, so the group and its ladder are deleted.
group-delete = Delete the group
group-delete-question = Delete the group?
group-delete-detail = { $name } and its ladder go for everyone, for good. Each player keeps their own games.
