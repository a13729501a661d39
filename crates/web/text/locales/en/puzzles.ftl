### Puzzles.

puzzles-title = Puzzles
puzzles-loading = Fetching the puzzles…
puzzles-download-failed = These puzzles could not be fetched. Check your connection.
puzzles-rules-label = Puzzles for
puzzles-rating-label = Your puzzle rating
puzzles-solve = Solve a puzzle
puzzles-retry = Retry one you missed
puzzles-solved-total = { $count } solved
puzzles-solved-count = { $solved } of { $total }
puzzles-themes = By theme
puzzles-daily = Daily puzzle
puzzles-daily-no-streak = Solve it to start a streak
puzzles-daily-solved = Solved. { $count }-day streak
puzzles-daily-keep-streak = Solve it to keep your { $count }-day streak
puzzles-missed-wins = Your missed wins
puzzles-missed-searching = Looking through your last games…
puzzles-missed-none = None yet. Wins that you let slip come back here.
puzzles-missed-count =
    { $count ->
        [one] { $count } position to put right
       *[other] { $count } positions to put right
    }
puzzles-missed-empty = Nothing to put right. When you let a win slip in a game, it comes back here.
puzzle-title = Puzzle { $number }
puzzle-missing-title = Not found
puzzle-missing = There is no such puzzle.
puzzle-task =
    { $count ->
        [one] Find the winning line: { $count } move.
       *[other] Find the winning line: { $count } moves.
    }
puzzle-missed-title = Your missed win
puzzle-missed-task = You had a win here. Find it this time.
puzzle-rules = { $name }. { $summary }
puzzle-keep-going = Yes. Keep going.
puzzle-checking = Checking…
puzzle-solved = Solved. Well played.
# $theme is the name of the puzzle's theme, and $change has its sign.
puzzle-solved-theme = Solved: { $theme }.
puzzle-solved-rated = Solved: { $theme }. Rating { $rating } ({ $change })
puzzle-solved-daily = Solved: { $theme }. { $count }-day streak!
puzzle-analyse = Analyse
puzzle-next = Next puzzle

## Themes

theme-capture = The right jump
theme-shot = Give and take
theme-fork = Double attack
theme-attack = No escape
theme-trap = Trapped cap
theme-zugzwang = No safe move
theme-breakthrough = Breakthrough
theme-manoeuvre = Quiet build-up

## The run

run-title = Three-minute run
run-invitation = How many can you solve?
run-rules = { $rules }. The puzzles get harder, and a wrong move costs { $seconds } seconds.
run-start = Start the clock
run-again = Run again
run-skip = Skip (−{ $seconds } s)
run-score = { $count } solved
run-result = Last run: { $count } solved
run-best = Your best is { $count }
run-missed = The ones you missed
