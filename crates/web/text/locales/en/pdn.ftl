### Opening a PDN file. PDN, FEN and the names of tags (GameType, Result) are not translated.

pdn-title = Open games
pdn-paste-label = Paste PDN
pdn-paste-placeholder = A game, a FEN, or moves from a chat
pdn-choose-file = Choose a file
pdn-read-text = Read text
pdn-close-file = Close these games

## The state of the file

pdn-reading = Reading…
pdn-file-too-large = The file was not opened: it is over the limit of { $limit } MB.
pdn-file-unreadable = The file was not opened: this browser could not read it.
pdn-reader-unavailable = The file was not opened: the reader could not be fetched. Check your connection.
pdn-no-games = There is no game in that.
pdn-games-read =
    { $count ->
        [one] { $count } game read.
       *[other] { $count } games read.
    }
pdn-games-partly-read =
    { $count ->
        [one] { $count } game read, and { $failed } not.
       *[other] { $count } games read, and { $failed } not.
    }
pdn-not-stored = This browser could not keep a copy, so a reload will close these games.
pdn-rules-question = Which rules?
pdn-rules-detail = The text does not say, and more than one rule set fits.
pdn-read-as = Read as: { $names }.
# Joins a list of rule sets to one more.
pdn-rule-set-list = { $list }; { $next }

## The list of games

pdn-search-label = Find a player or event
pdn-no-match = No game matches that.
pdn-show-more = Show more
pdn-players = { $first } v { $second }
pdn-game-number = Game { $number }
pdn-event-and-date = { $event } · { $date }

## Errors and warnings

pdn-errors-title = What could not be read
pdn-warnings-title =
    { $count ->
        [one] { $count } thing to check
       *[other] { $count } things to check
    }
pdn-unlisted-count =
    { $count ->
        [one] { $count } more is not listed.
       *[other] { $count } more are not listed.
    }
# $message is one of the sentences below.
pdn-diagnostic = Game { $game }, line { $line }: { $message }

pdn-error-illegal-move = { $written } is not a legal move ({ $rules }).
pdn-error-ambiguous-move = { $written } fits more than one capture, and the moves after it do not show which.
pdn-error-invalid-move = “{ $written }” is not a move.
# $reason is a whole sentence.
pdn-error-invalid-fen = The FEN is faulty. { $reason }
pdn-error-unsupported-variant = The variant “{ $name }” is not supported.
pdn-error-unsupported-game-type = GameType “{ $value }” is not supported.
pdn-error-setup-after-moves = A set-up in the middle of a game is not supported.
pdn-error-ambiguous-rules = The game has no GameType, and plays out differently in { $first } and { $second }.
pdn-error-unclosed-comment = This comment is never closed.
pdn-error-unclosed-variation = This variation is never closed.
pdn-error-tag-too-long = This tag is not closed within { $limit } bytes.
pdn-error-nesting-too-deep = Variations nest more than { $limit } deep.
pdn-error-game-too-long = The game is longer than { $limit } bytes.
pdn-error-too-many-tags = The game has more than { $limit } tags.

pdn-warning-malformed-tag = The { $name } tag lacks a quotation mark or a bracket, and was read as “{ $value }”.
pdn-warning-repeated-tag = The { $name } tag is repeated, and its second value “{ $value }” was kept as a comment.
pdn-warning-unknown-variant = The variant “{ $name }” is unknown, so it did not decide the rules.
pdn-warning-unknown-result = The result “{ $result }” was not understood, and was kept as text.
pdn-warning-conflicting-results = The Result tag says “{ $tag }” and the moves end with “{ $terminator }”. The tag was used.
pdn-warning-wrong-result-named = The result “{ $result }” contradicts the final position, which { $name } has won, and was corrected.
pdn-warning-wrong-result =
    { $side ->
        [cream] The result “{ $result }” contradicts the final position, which Cream has won, and was corrected.
       *[red] The result “{ $result }” contradicts the final position, which Red has won, and was corrected.
    }
pdn-warning-wrong-move-number = Move { $expected } is numbered { $actual }. A move may be missing or repeated.
pdn-warning-text-kept = “{ $text }” was not read as notation, and was kept as a comment.
pdn-warning-text-ignored = “{ $text }” looks like notation but was not read as any, and was left out.
pdn-warning-unplayable-variation = The variation “{ $text }” cannot be played, and was kept as a comment.
pdn-warning-uncrowned-man = A man on its crowning row was read as a king.
pdn-warning-more =
    { $count ->
        [one] There is { $count } more warning about this game.
       *[other] There are { $count } more warnings about this game.
    }
