## Ratings

rating-column = Rating
rating-provisional = { $rating }?
rating-gain = +{ $points }
rating-loss = −{ $points }
rating-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
rating-graph-label =
    { $count ->
        [one] From { $first } to { $last } in one game
       *[other] From { $first } to { $last } over the last { $count } games
    }
rating-change-own = Your rating
rating-change-group = { $name } ladder
rating-change-provisional = Provisional
scoreboard-explanation = Ranked by strength: who you beat and lose to counts, not how many games you play.
rated-label = Rated
rated-detail = It changes both players' ratings, if both have accounts.
rated-house-rules = Games with house rules are not rated.
rated-summary = { $settings }, rated

## Profiles

profile-title = Profile
profile-own = Your profile
profile-challenge = Challenge { $name }
profile-head-to-head-heading = Head to head
profile-never-played = You have not played each other yet
profile-ratings-heading = Ratings
profile-no-ratings = No rated games yet. Quick matches and open tables are rated, and so is a private table if its host says so.
profile-provisional-game-count =
    { $count ->
        [one] Provisional, { $count } game
       *[other] Provisional, { $count } games
    }
profile-games-heading = Recent public games

## Leaderboards

leaderboard-title = Leaderboard
leaderboard-rules = Rules
leaderboard-empty = Nobody is on this leaderboard yet. It could be you.
leaderboard-explanation = The best 100 players whose rating is no longer provisional, and who have had a rated game in the last { $days } days.
