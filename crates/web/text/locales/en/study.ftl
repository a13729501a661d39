### Replays, review, analysis and the position editor. $side, $mover and $opponent are sides' names.

engine-unavailable = Fetching the computer. Check your connection

## Stepping through a game

moves-label = Moves
moves-empty = No moves yet
moves-earlier = Earlier moves
moves-later = Later moves
moves-start = Start
moves-end = End
moves-first-position = The first position
moves-turn-of = Turn { $ply } of { $total }
study-analyse = Analyse

## A link that cannot be opened. $name is a field of the link, and $error is a sentence.

link-error-title = Faulty link
link-error = This link cannot be opened. { $error }
link-error-too-long = A link has at most { $limit } bytes.
link-error-newer = It was made by a newer Crowncap: reload this page to update.
link-error-rules = There is no rule set “{ $value }”.
link-error-draw = There is no { $value }-move draw rule.
link-error-field = Its “{ $name }” field cannot be read: “{ $value }”.
link-error-ply = Its turn { $ply } is faulty. { $error }
link-error-outcome = Its result is not the one that its moves lead to.
link-error-game-over = The game is already over.
link-error-move-too-long = The move is too long.
link-error-move-unreadable = “{ $move }” is not a move: write one as c3-d4, 11-15 or c1xa3xc5.
link-error-move-illegal = { $move } is not a legal move here.
link-error-move-ambiguous = { $move } fits more than one capture: list every landing square.

## Review

review-title = Review
review-no-moves = No move was played, so there is nothing to review.
review-in-progress = Reviewing…
review-progress-label = Reviewed
review-accuracy = Accuracy
review-percentage = { $percent }%
review-graph-label = Who was winning
review-graph-turn = Turn { $ply }
review-graph-chances = Turn { $ply }: { $side }'s chances are { $percent }%
review-next-error = Next error
review-summary = Summary
review-key-moments = What decided it
review-no-errors = The computer found no error by either side.
review-grade-find = Good find
review-grade-slip = Slip
review-grade-mistake = Mistake
review-grade-blunder = Blunder
review-grade-heading = { $grade }.
review-better-heading = { $move } is better.
review-find = The only good move here: any other was a mistake.
review-only-move = The only move.
review-best-move = The computer's choice too.
review-sound-move = A sound move.
review-show-why = Show why
review-better-move = Better move
review-back-to-game = Back to game
review-played-line = What the move leads to
review-better-line = The better move
review-retry-prompt = Find a better move for { $side }
review-retry-waiting = Make your move on the board.
review-retry-checking = Checking…
review-retry-same-move = That is the move from the game.
review-retry-better-exists = There is a better move than that.
review-retry-accepted = Yes, that is a good move.
review-retry-accepted-status = Well played

## Why a move is an error. $move is the better move. $given and $taken are numbers of caps, spelled
## by review-cap-count, and $count is the one that the word "cap" agrees with. $effect is one of the
## clauses in the next section.

review-cap-count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
review-caps =
    { $count ->
        [one] { $spelled } cap
       *[other] { $spelled } caps
    }
review-loses-caps =
    { $count ->
        [one] This lets { $opponent } take { $taken } cap for nothing.
       *[other] This lets { $opponent } take { $taken } caps for nothing.
    }
review-loses-exchange =
    { $count ->
        [one] This lets { $opponent } give { $given } cap and take { $taken }.
       *[other] This lets { $opponent } give { $given } caps and take { $taken }.
    }
review-allows = After this, { $effect }.
review-allows-later = Within { $moves } moves, { $effect }.
review-misses = This misses { $move }. In that line, { $effect }.
review-gain = From here, { $effect }.
review-with-crowning = { $sentence } { $side } crowns a king on the way.
review-positional = The computer prefers { $move }, and rates { $mover }'s position higher after it.

## What $side achieves in a line against $other. $caps is a review-caps.

effect-win-no-pieces = { $side } wins by leaving { $other } with no caps
effect-win-no-move = { $side } wins by leaving { $other } with no move
effect-repetition = { $side } draws by repetition
effect-move-count = { $side } holds out for a draw by move count
effect-breakthrough = { $side } breaks through and crowns a king
effect-sacrifice-to-crown = { $side } gives up { $caps } to break through and crown a king
effect-ending = { $side } reaches a won ending, with { $caps } against { $count }
effect-no-safe-move = { $other } runs out of safe moves
effect-one-safe-move = { $other } is squeezed down to one safe move
effect-capture = { $side } takes { $caps } for nothing
effect-exchange = { $side } gives { $caps } and takes { $taken }
effect-shot = { $side } wins { $caps } with a { $taken }-for-{ $given } shot
effect-in-and-out = { $side } wins { $caps } with an in-and-out shot
effect-fork = { $side } attacks two caps at once from { $square }, and wins { $caps }
effect-breeches = { $side }'s king steps between two caps on { $square }, the breeches, and wins { $caps }
effect-attack = { $side } attacks a cap on { $square } and wins { $caps }: { $other } has no safe reply
effect-trapped-king = { $side } traps a king on { $square }, and wins { $caps }
effect-trapped-man = { $side } traps a man on { $square }, and wins { $caps }
effect-zugzwang = { $other } runs out of safe moves, and loses { $caps }
effect-manoeuvre = { $side } wins { $caps }

## Analysis

analysis-title = Analysis
analysis-more = More
analysis-best-moves = Best moves
analysis-score-even = Even
analysis-score-wins-in = { $side } wins in { $moves }
analysis-score-lead = { $side } +{ $whole }.{ $tenths }
analysis-players = Players
analysis-result-void = Both players forfeited
analysis-next-moves = Choice of next move
analysis-main-move = { $move }, main line
analysis-variation-move = { $move }, variation
analysis-back-to-game = Back to game
analysis-too-deep = Not done: variations nest at most { $limit } deep.
analysis-too-large = Not added: a game has at most { $limit } moves.
analysis-illegal-move = Not added: that move is not legal here.
analysis-too-much-text = Not saved: a study's comments have at most { $limit } bytes.
analysis-edit = Edit
analysis-undo = Undo
analysis-redo = Redo
analysis-promote = Promote variation
analysis-delete = Delete from here
analysis-comment = Comment
analysis-marks = Mark
analysis-mark-brilliant = Brilliant move
analysis-mark-good = Good move
analysis-mark-interesting = Interesting move
analysis-mark-doubtful = Doubtful move
analysis-mark-mistake = Mistake
analysis-mark-blunder = Blunder
analysis-tools = Tools
analysis-engine = Engine
analysis-engine-switch = Engine on
analysis-think-longer = Deeper
analysis-depth = Depth { $depth }
analysis-turn-board = Turn the board
analysis-play-from-here = Play the computer from here
analysis-review-game = Review this game
analysis-share = Share or export
analysis-open-file = Open a PDN file
analysis-game-link = Link to the game
analysis-game-link-too-long = This game is too long for a link. With its comments and variations it takes { $size } bytes, and a link holds { $limit }. Save it as a PDN file, which keeps everything.
analysis-position-link = Link to the position
analysis-pdn = PDN
analysis-copy = Copy
analysis-save-file = Save as a PDN file

## Studies

studies-title = Your studies
studies-none = No studies yet. Comment on a move on the analysis board, and the study is kept here.
studies-new = New study
studies-save = Keep as a study
studies-name = Name of the study
studies-untitled = Untitled study
studies-detail = { $rules } · { $date }
studies-saved = Saved in Your studies.
studies-unsaved = Any change here keeps this in Your studies.
studies-too-many = This browser keeps at most { $limit } studies. Delete some to make room.
studies-missing-title = Study not found
studies-missing = A study is kept only in the browser that made it, and this one is not here. Ask for its link or its PDN file.
studies-delete-named = Delete { $title }
studies-delete-question = Delete this study?
studies-delete-warning = “{ $title }” and its comments cannot be brought back.
studies-delete = Delete
studies-keep = Keep it

## The opening explorer

explorer-title = Openings
explorer-open = Explore its openings
explorer-source = Games to explore
explorer-own-games = Your games
explorer-file = The open file
explorer-indexing = Indexing games
explorer-no-file = No file is open.
explorer-no-games = No game of { $rules } here reached this position.
explorer-too-deep = The explorer covers the first { $count } moves of each game.
explorer-moves = Moves played
explorer-move =
    { $count ->
        [one] { $count } game. Cream won { $cream }, { $drawn } drawn, Red won { $red }.
       *[other] { $count } games. Cream won { $cream }, { $drawn } drawn, Red won { $red }.
    }
explorer-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
explorer-ballot = Ballot { $number }
explorer-barred-ballot = Ballot { $number }, barred

## The position editor

editor-title = Set up a position
editor-prompt = Tap to place a cap, or to lift it.
editor-unplayable = Each side needs a cap, and the side to move needs a move.
editor-piece = Place
editor-turn = To move
editor-rules = Rules
editor-fen = FEN
editor-clear = Clear
editor-reset = Reset
editor-play = Play
