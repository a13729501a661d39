### Why a FEN, a square or a set-up is refused. $side is "cream" or "red".

fen-too-long = A FEN has at most { $limit } bytes.
fen-turn = A FEN begins with W or B for the side to move, not “{ $text }”.
fen-list = A list of pieces begins with W or B, and “{ $text }” does not.
fen-listed-twice =
    { $side ->
        [cream] Cream's pieces are listed twice.
       *[red] Red's pieces are listed twice.
    }
fen-not-listed =
    { $side ->
        [cream] Cream's pieces are not listed: a FEN looks like W:Wa1,Kc3:Bf6.
       *[red] Red's pieces are not listed: a FEN looks like W:Wa1,Kc3:Bf6.
    }
fen-range = The range { $range } must run from a lower square number to a higher one.
fen-empty = The board is empty.
square-error-light = { $square } is a light square, and only dark squares are played on.
square-error-off-board = { $square } is off the board.
square-error-lettered = { $square } is not a square of the 10×10 board, whose squares are numbered 1 to 50.
square-error-unreadable = “{ $text }” is not a square.
position-error-shared-square = Two pieces stand on { $square }.
position-error-uncrowned =
    { $side ->
        [cream] Cream's man on { $square } is on its crowning row, where it would be a king.
       *[red] Red's man on { $square } is on its crowning row, where it would be a king.
    }
position-error-too-many =
    { $side ->
        [cream] Cream has { $count } pieces, and a side has at most { $limit }.
       *[red] Red has { $count } pieces, and a side has at most { $limit }.
    }
