## Clocks

clock-none-summary = No clock
clock-detail-without-increment = { $minutes } min each, for the whole game
clock-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
clock-days-detail =
    { $count ->
        [one] { $count } day a move
       *[other] { $count } days a move
    }
clock-custom = Custom
clock-custom-label = { $minutes } min + { $seconds } s
clock-custom-minutes = Minutes each
clock-custom-increment = Seconds added

## Lists

duration-hours = { $count } h
slow-games-own-turn = Your move
slow-games-other-turn = Their move
slow-games-time-left = { $time } left
slow-games-move-saved = Move saved
slow-games-more =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }
slow-games-offline = No connection. You can still move, and it is sent when you are back.

## At the table

slow-games-next = Next game
slow-games-offline-turn = Your move. It is sent when you are back online.
slow-games-show-scoreboard = Show the scoreboard
slow-games-host-can-leave = You need not wait: it begins when your friend sits down, any time this week.
claim-question-silence = { $name } has not moved for a week

## Errors

api-error-too-many-slow-games = A player can have 50 slow games and invitations. Finish or close one first.
