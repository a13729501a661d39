## Errors

api-error-no-tournament = There is no such tournament, or it is in a group that you have not joined.
api-error-tournament-name = A tournament's name has 1 to 40 characters.
api-error-bad-start-time = Choose a start time in the next 30 days.
api-error-bad-schedule = A tournament needs a clock. A Swiss has 2 to 15 rounds, and ballots need English rules.
api-error-too-few-entrants = A tournament needs at least 3 players.
api-error-tournament-full = That tournament is full: it has 256 players.
api-error-entries-closed = That tournament takes no more entries.
api-error-tournament-over = That tournament is over.
api-error-not-organiser = Only the organiser can do that.
api-error-too-many-tournaments = You can be in at most 20 unfinished tournaments, and organise at most 20.
api-error-too-many-corrections = A tournament can have at most 100 corrections.
api-error-no-game-record = That game has no moves to show.

## Lists

tournament-title = Tournament
tournament-list-title = Tournaments
tournament-list-empty = Run a knockout, a league or a Swiss for 3 to 256 players. Share its link, and it runs itself.
tournament-list-detail =
    { $count ->
        [one] { $format } · { $count } player
       *[other] { $format } · { $count } players
    }
tournament-list-more = Show earlier ones
tournament-list-winner = Won by { $name }
tournament-phase-open = Open
tournament-phase-running = Playing
tournament-phase-finished = Finished
tournament-phase-cancelled = Cancelled
tournament-titles = Titles
tournament-title-detail = { $count } players · { $day }

## Creating one

tournament-new = New tournament
tournament-create = Create tournament
tournament-name = Tournament name
tournament-format = Format
tournament-knockout = Knockout
tournament-league = League
tournament-swiss = Swiss
tournament-knockout-detail = Lose a match and you are out.
tournament-league-detail = Everyone plays everyone.
tournament-swiss-detail = Nobody is knocked out. Each round you meet someone on your score.
tournament-rounds = Rounds
tournament-rounds-automatic = Auto
tournament-match-length = Each match
tournament-single = One game
tournament-double = Both colours
tournament-ballots = Three-move ballots
tournament-ballots-detail = Each match starts from one of the 156 ACF openings.
tournament-set-time = Start at a set time
tournament-set-time-detail = Otherwise you start it when everyone has entered.
tournament-start-time = Start time
tournament-start-time-hint = In your time zone. Each player sees their own.

## Its page

tournament-starts-at = Starts { $time }
tournament-starts-by-organiser = Starts when the organiser says
tournament-round-of = Round { $round } of { $total }
tournament-final = Final
tournament-semi-finals = Semi-finals
tournament-quarter-finals = Quarter-finals
tournament-winner = { $name } wins
tournament-no-winner = Finished with no winner
tournament-cancelled-by-organiser = The organiser cancelled this tournament
tournament-cancelled-too-few = Cancelled: fewer than 3 players had entered
tournament-cancelled-expired = Cancelled: nobody started it within 30 days
tournament-own-entered = You are in. Your game opens by itself.
tournament-own-waiting = Your next game opens by itself.
tournament-own-bye = You have a bye this round.
tournament-own-eliminated = You are out. Stay and watch!
tournament-own-withdrawn = You are withdrawn.
tournament-own-rank = Your place: { $rank } of { $total }
tournament-play = Play { $name }
tournament-enter = Enter tournament
tournament-start = Start tournament
tournament-withdraw = Withdraw
tournament-withdraw-title = Withdraw from this tournament?
tournament-withdraw-detail = Once it has started, you forfeit your remaining games and cannot come back.
tournament-cancel = Cancel tournament
tournament-cancel-title = Cancel this tournament?
tournament-cancel-detail = Games under way are called off, and nobody wins the title.
tournament-keep = Go back
tournament-export-pdn = Games (PDN)
tournament-export-csv = Table (CSV)
tournament-share-message = { $winner } has won { $name } on Crowncap.
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }

## Regulations

tournament-regulations = How it works
tournament-fact-organiser = Organiser
tournament-fact-group = Group
tournament-fact-games = Games
tournament-fact-scoring = Scoring
tournament-fact-ties = Ties
tournament-fact-no-shows = No-shows
tournament-fact-late-entry = Late entry
tournament-scoring = 2 points a win, 1 a draw
tournament-scoring-swiss = 2 points a win, 1 a draw. A bye counts as a win.
tournament-ties-knockout = A level match gets one more game. The lower seed moves first, and a draw sends the higher seed through.
tournament-ties-league = Head-to-head (H2H), Sonneborn-Berger (SB), wins, then seed
tournament-ties-swiss = Buchholz (BH), Sonneborn-Berger (SB), wins, then seed
tournament-no-shows-live = Make your first move within 3 minutes or forfeit. Two in a row withdraw you.
tournament-no-shows-slow = Make your first move in time or forfeit. Two in a row withdraw you.
tournament-late-entry-swiss = Until half of the rounds are played, with no points for those missed
tournament-late-entry-none = None after the start

## Crosstable and bracket

tournament-view = Show
tournament-standings = Standings
tournament-bracket = Bracket
tournament-games = Games
tournament-column-player = Player
tournament-column-points = Pts
tournament-column-head-to-head = H2H
tournament-column-buchholz = BH
tournament-column-sonneborn-berger = SB
tournament-column-wins = Wins
tournament-column-round = R{ $round }
tournament-cell-opponent = v { $rank }
tournament-bye = Bye
tournament-withdrawn = Withdrawn
tournament-undecided = To be decided
tournament-live = Live
tournament-page-of = Page { $page } of { $total }
tournament-columns-of = Columns { $page } of { $total }
tournament-previous-page = Previous page
tournament-next-page = Next page
tournament-previous-round = Previous round
tournament-next-round = Next round
tournament-previous-columns = Previous columns
tournament-next-columns = Next columns

## A match

tournament-match-title = { $first } v { $second }
tournament-game = Game { $number }
tournament-tie-break = Tie-break
tournament-first-mover = { $name } moves first
tournament-ballot = Ballot: { $moves }
tournament-watch = Watch
tournament-replay = Replay
tournament-result-running = Being played
tournament-result-win = { $name } won
tournament-result-draw = Draw
tournament-result-forfeit = { $name } forfeited
tournament-result-both-forfeit = Both forfeited
tournament-corrected = Set by the organiser
tournament-correct = Correct result
tournament-correct-detail = Everyone will see that you changed it. Ratings do not change.
tournament-correct-knockout-detail = If someone else now goes through, the matches that followed are played again.
tournament-corrections = Corrections
tournament-correction = Round { $round }, { $first } v { $second }: { $result }
tournament-correction-detail = Set by { $name }. Before: { $previous }

## At a table

tournament-back = Back to the tournament
tournament-next-game = Play your next game
tournament-next-game-ready = Your next game has started.
tournament-next-game-short = Next game
