### Model-translated from English.

engine-unavailable = Di computer dey load. Check your network

moves-label = Moves
moves-empty = Move neva dey
moves-earlier = Moves before
moves-later = Moves after
moves-start = Start
moves-end = End
moves-first-position = Di first position
moves-turn-of = Turn { $ply } out of { $total }
study-analyse = Analyse

link-error-title = Link get fault
link-error = Dis link no fit open. { $error }
link-error-too-long = Link no fit pass { $limit } bytes.
link-error-newer = Na Crowncap wey new pass dis one make am: reload dis page make e update.
link-error-rules = No rule set dey wey dem dey call “{ $value }”.
link-error-draw = Draw rule of { $value } move no dey.
link-error-field = We no fit read im “{ $name }” field: “{ $value }”.
link-error-ply = Turn { $ply } inside am get fault. { $error }
link-error-outcome = Di result no match di moves wey dey inside.
link-error-game-over = Di game don finish already.
link-error-move-too-long = Di move too long.
link-error-move-unreadable = “{ $move }” no be move: write am like c3-d4, 11-15 or c1xa3xc5.
link-error-move-illegal = Di rules no allow { $move } for here.
link-error-move-ambiguous = { $move } fit mean more than one chop: write every box wey di seed go land.

review-title = Review
review-no-moves = Nobody play any move, so notin dey to review.
review-in-progress = We dey review am…
review-progress-label = Where review don reach
review-accuracy = Accuracy
review-percentage = { $percent }%
review-graph-label = Who bin dey win
review-graph-turn = Turn { $ply }
review-graph-chances = Turn { $ply }: { $side } chance na { $percent }%
review-next-error = Next error
review-summary = Summary
review-key-moments = Wetin decide di game
review-no-errors = Computer no see error from any side.
review-grade-find = Sharp move
review-grade-slip = Small mistake
review-grade-mistake = Mistake
review-grade-blunder = Big mistake
review-grade-heading = { $grade }.
review-better-heading = { $move } better pass.
review-find = Na only dis move good for here: any oda one for be mistake.
review-only-move = Na only dis move dey.
review-best-move = Na wetin computer sef for play.
review-sound-move = Dis move make sense.
review-show-why = Show why
review-better-move = Better move
review-back-to-game = Back to game
review-played-line = Wetin di move go cause
review-better-line = Di move wey better pass
review-retry-prompt = Find move wey better pass for { $side }
review-retry-waiting = Play your move for di board.
review-retry-checking = We dey check…
review-retry-same-move = Na di same move from di game be dat.
review-retry-better-exists = Move dey wey better pass dat one.
review-retry-accepted = Yes, na good move be dat.
review-retry-accepted-status = You sabi play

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
review-caps = { $spelled } seed
review-loses-caps = Dis move go make { $opponent } chop { $taken } seed for free.
review-loses-exchange = Dis move go make { $opponent } give { $given } seed, come chop { $taken }.
review-allows = After dis move, { $effect }.
review-allows-later = Inside { $moves } move, { $effect }.
review-misses = Dis move miss { $move }. Wit dat one, { $effect }.
review-gain = From here, { $effect }.
review-with-crowning = { $sentence } As e dey go, { $side } go get king.
review-positional = Computer prefer { $move }: e see say { $mover } go stand better after dat one.

effect-win-no-pieces = { $side } go win, as seed no go remain for { $other }
effect-win-no-move = { $side } go win, as { $other } no go get move again
effect-repetition = { $side } go repeat di position take get draw
effect-move-count = { $side } go hold on till move count bring draw
effect-breakthrough = { $side } go break enter, come turn king
effect-sacrifice-to-crown = { $side } go give { $caps } take break enter, come turn king
effect-ending = { $side } go reach endgame wey e go win, wit { $caps } against { $count }
effect-no-safe-move = { $other } no go get any safe move again
effect-one-safe-move = na only one safe move go remain for { $other }
effect-capture = { $side } go chop { $caps } for free
effect-exchange = { $side } go give { $caps }, come chop { $taken }
# A "set-up" is a shot, and "gain" is the net count of seeds, unlike "chop".
effect-shot = { $side } go use { $taken }-for-{ $given } set-up gain { $caps }
effect-in-and-out = { $side } go use in-and-out set-up gain { $caps }
effect-fork = { $side } go attack two seed at once from { $square }, come gain { $caps }
effect-breeches = { $side } king go enter between two seed for { $square }, wey dem dey call breeches, come gain { $caps }
effect-attack = { $side } go attack di seed for { $square }, come gain { $caps }: { $other } no get any safe answer
effect-trapped-king = { $side } go trap di king for { $square }, come gain { $caps }
effect-trapped-man = { $side } go trap di seed for { $square }, come gain { $caps }
effect-zugzwang = { $other } no go get any safe move again, and e go lose { $caps }
effect-manoeuvre = { $side } go gain { $caps }

analysis-title = Analysis
analysis-more = More
analysis-best-moves = Best moves
analysis-score-even = E balance
analysis-score-wins-in = { $side } go win inside { $moves }
analysis-score-lead = { $side } +{ $whole }.{ $tenths }
analysis-players = Players
analysis-result-void = Di two players lose by walkover
analysis-next-moves = Choose di next move
analysis-main-move = { $move }, main line
analysis-variation-move = { $move }, variation
analysis-back-to-game = Back to game
analysis-too-deep = E no work: variation inside variation no fit deep pass { $limit } levels.
analysis-too-large = We no add am: one game no fit pass { $limit } move.
analysis-illegal-move = We no add am: di rules no allow dat move for here.
analysis-too-much-text = E no save: di comments for one study no fit pass { $limit } bytes.
analysis-edit = Edit
analysis-undo = Undo
analysis-redo = Redo
analysis-promote = Promote variation
analysis-delete = Delete from here
analysis-comment = Comment
analysis-marks = Mark
analysis-mark-brilliant = Move wey choke
analysis-mark-good = Good move
analysis-mark-interesting = Interesting move
analysis-mark-doubtful = Move wey get as e be
analysis-mark-mistake = Mistake
analysis-mark-blunder = Big mistake
analysis-tools = Tools
analysis-engine = Engine
analysis-engine-switch = Engine dey on
analysis-think-longer = Go deep
analysis-depth = Depth { $depth }
analysis-turn-board = Turn di board
analysis-play-from-here = Play wit computer from here
analysis-review-game = Review dis game
analysis-share = Share or export
analysis-open-file = Open PDN file
analysis-game-link = Link for di game
analysis-game-link-too-long = Dis game too long for link. Wit im comments and variations, e reach { $size } bytes, and link no fit carry pass { $limit }. Save am as PDN file, dat one go keep everytin.
analysis-position-link = Link for di position
analysis-pdn = PDN
analysis-copy = Copy
analysis-save-file = Save as PDN file

studies-title = Your studies
studies-none = Study neva dey. Put comment for any move for di analysis board, and we go keep di study for here.
studies-new = New study
studies-save = Keep am as study
studies-name = Name of di study
studies-untitled = Study wey no get name
studies-detail = { $rules } · { $date }
studies-saved = E don save for Your studies.
studies-unsaved = If you change anytin for here, e go save for Your studies.
studies-too-many = Dis browser no fit keep pass { $limit } studies. Delete some make space dey.
studies-missing-title = We no see di study
studies-missing = Study dey stay only for di browser wey make am, and dis one no dey here. Ask for di link or di PDN file.
studies-delete-named = Delete { $title }
studies-delete-question = You wan delete dis study?
studies-delete-warning = If you delete “{ $title }” and im comments, you no go ever fit get dem back.
studies-delete = Delete
studies-keep = No delete am

explorer-title = Openings
explorer-open = Check im openings
explorer-source = Games wey you wan check
explorer-own-games = Your games
explorer-file = File wey open
explorer-indexing = We dey sort di games
explorer-no-file = You neva open any file.
explorer-no-games = No { $rules } game for here reach dis position.
explorer-too-deep = Na only di first { $count } move of each game di explorer dey cover.
explorer-moves = Moves wey dem play
explorer-move = { $count } game. Cream win { $cream }, { $drawn } na draw, Red win { $red }.
explorer-game-count = { $count } game
explorer-ballot = Ballot { $number }
explorer-barred-ballot = Ballot { $number }, dem ban am

editor-title = Arrange position
editor-prompt = Tap to put seed, or to comot am.
editor-unplayable = Each side must get seed, and di side wey go play must get move.
editor-piece = Wetin to put
editor-turn = Who go play
editor-rules = Rules
editor-fen = FEN
editor-clear = Clear
editor-reset = Reset
editor-play = Play
