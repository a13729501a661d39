### Model-translated from English.

fen-too-long = FEN no fit pass { $limit } bytes.
fen-turn = FEN must start wit W or B to show who go move, no be “{ $text }”.
fen-list = List of seed must start wit W or B, but “{ $text }” no start like dat.
fen-listed-twice =
    { $side ->
        [cream] Di list of Cream seed show two times.
       *[red] Di list of Red seed show two times.
    }
fen-not-listed =
    { $side ->
        [cream] Di list of Cream seed no dey. See how FEN suppose be: W:Wa1,Kc3:Bf6.
       *[red] Di list of Red seed no dey. See how FEN suppose be: W:Wa1,Kc3:Bf6.
    }
fen-range = Di range { $range } must start from di small box number go di big one.
fen-empty = Notin dey di board.
square-error-light = { $square } na light box, and na only for dark box dem dey play.
square-error-off-board = { $square } dey outside di board.
square-error-lettered = { $square } no be box for di 10×10 board. Im boxes carry number 1 to 50.
square-error-unreadable = “{ $text }” no be box for di board.
position-error-shared-square = Na two seed dey for { $square }.
position-error-uncrowned =
    { $side ->
        [cream] Cream ordinary seed for { $square } dey im king line, where e suppose don turn king.
       *[red] Red ordinary seed for { $square } dey im king line, where e suppose don turn king.
    }
position-error-too-many =
    { $side ->
        [cream] Cream get { $count } seed, but one side no fit get pass { $limit }.
       *[red] Red get { $count } seed, but one side no fit get pass { $limit }.
    }
