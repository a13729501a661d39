### Model-translated from English.

clock-none-summary = No clock
clock-detail-without-increment = { $minutes } min each, for di whole game
clock-days =
    { $count ->
        [1] { $count } day
       *[other] { $count } days
    }
clock-days-detail =
    { $count ->
        [1] { $count } day for each move
       *[other] { $count } days for each move
    }
clock-custom = Your own
clock-custom-label = { $minutes } min + { $seconds } sec
clock-custom-minutes = Minutes each
clock-custom-increment = Extra seconds

duration-hours = { $count } hr
slow-games-own-turn = Na your turn
slow-games-other-turn = Na dia turn
slow-games-time-left = { $time } remain
slow-games-move-saved = Move don save
slow-games-more = { $count } more game
slow-games-offline = Network no dey. You still fit move, and we go send am once you connect back.

slow-games-next = Next game
slow-games-offline-turn = Na your turn. We go send your move once you come back online.
slow-games-show-scoreboard = Show di scoreboard
slow-games-host-can-leave = You no need wait: game go start wen your friend siddon, any time dis week.
claim-question-silence = { $name } neva move for one week now

api-error-too-many-slow-games = One player no fit get pass 50 slow games and invites. Finish one or close one first.
