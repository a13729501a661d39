### Model-translated from English.

rating-column = Rating
rating-provisional = { $rating }?
rating-gain = +{ $points }
rating-loss = −{ $points }
rating-game-count = { $count } game
rating-graph-label =
    { $count ->
        [1] From { $first } go { $last } for one game
       *[other] From { $first } go { $last } for di last { $count } game
    }
rating-change-own = Your rating
rating-change-group = { $name } ladder
rating-change-provisional = Neva sure
scoreboard-explanation = Na by who strong pass: wetin count na who you beat and who beat you, no be how many games you play.
rated-label = Rated
rated-detail = E go change di two players rating, if both of dem get account.
rated-house-rules = Games wit area rules no dey count for rating.
rated-summary = { $settings }, rated

profile-title = Profile
profile-own = Your profile
profile-challenge = Challenge { $name }
profile-head-to-head-heading = Head to head
profile-never-played = Una two neva play before
profile-ratings-heading = Ratings
profile-no-ratings = Rated game neva dey. Quick match and table wey open for everybody dey count for rating. Private table sef go count if di host talk so.
profile-provisional-game-count = Neva sure, { $count } game
profile-games-heading = Latest public games

leaderboard-title = Leaderboard
leaderboard-rules = Rules
leaderboard-empty = Nobody neva enter dis leaderboard. E fit be you.
leaderboard-explanation = Di best 100 players wey dia rating don sure, and wey play rated game inside di last { $days } days.
