### Model-translated from English.

pdn-title = Open games
pdn-paste-label = Paste PDN
pdn-paste-placeholder = Game, FEN, or moves from chat
pdn-choose-file = Choose file
pdn-read-text = Read di text
pdn-close-file = Close dis games

pdn-reading = We dey read am…
pdn-file-too-large = Di file no open: e big pass di limit of { $limit } MB.
pdn-file-unreadable = Di file no open: dis browser no fit read am.
pdn-reader-unavailable = Di file no open: we no fit download di reader. Check your network.
pdn-no-games = No game dey inside.
pdn-games-read = We don read { $count } game.
pdn-games-partly-read = We don read { $count } game, but we no fit read { $failed }.
pdn-not-stored = Dis browser no fit keep copy, so if you reload, dis games go close.
pdn-rules-question = Na which rules?
pdn-rules-detail = Di text no talk, and di rule sets wey match am pass one.
pdn-read-as = We read am as: { $names }.
pdn-rule-set-list = { $list }; { $next }

pdn-search-label = Find player or event
pdn-no-match = No game match dat one.
pdn-show-more = Show more
pdn-players = { $first } vs { $second }
pdn-game-number = Game { $number }
pdn-event-and-date = { $event } · { $date }

pdn-errors-title = Wetin we no fit read
pdn-warnings-title = { $count } tin wey you suppose check
pdn-unlisted-count = E remain { $count } wey no dey dis list.
pdn-diagnostic = Game { $game }, line { $line }: { $message }

pdn-error-illegal-move = Di rules no allow { $written } ({ $rules }).
pdn-error-ambiguous-move = { $written } fit mean more than one chop, and di moves wey follow no show which one.
pdn-error-invalid-move = “{ $written }” no be move.
pdn-error-invalid-fen = Di FEN get fault. { $reason }
pdn-error-unsupported-variant = We no support di variant “{ $name }”.
pdn-error-unsupported-game-type = We no support GameType “{ $value }”.
pdn-error-setup-after-moves = We no support make dem arrange new position for middle of game.
pdn-error-ambiguous-rules = Di game no get GameType, and how e go for { $first } different from how e go for { $second }.
pdn-error-unclosed-comment = Dem no close dis comment.
pdn-error-unclosed-variation = Dem no close dis variation.
pdn-error-tag-too-long = Dis tag reach { $limit } bytes and e neva close.
pdn-error-nesting-too-deep = Variation inside variation deep pass { $limit } levels.
pdn-error-game-too-long = Di game long pass { $limit } bytes.
pdn-error-too-many-tags = Di tags for di game pass { $limit }.

pdn-warning-malformed-tag = Quotation mark or bracket dey miss for di { $name } tag, so we read am as “{ $value }”.
pdn-warning-repeated-tag = Di { $name } tag show again, so we keep di second value “{ $value }” as comment.
pdn-warning-unknown-variant = We no know di variant “{ $name }”, so we no use am decide di rules.
pdn-warning-unknown-result = We no understand di result “{ $result }”, so we keep am as text.
pdn-warning-conflicting-results = Di Result tag talk “{ $tag }”, but di moves end wit “{ $terminator }”. Na di tag we use.
pdn-warning-wrong-result-named = Di result “{ $result }” no match di last position, wey show say na { $name } win, so we don correct am.
pdn-warning-wrong-result =
    { $side ->
        [cream] Di result “{ $result }” no match di last position, wey show say na Cream win, so we don correct am.
       *[red] Di result “{ $result }” no match di last position, wey show say na Red win, so we don correct am.
    }
pdn-warning-wrong-move-number = Move { $expected } carry number { $actual }. E fit be say one move dey miss, or e show two times.
pdn-warning-text-kept = We no read “{ $text }” as notation, so we keep am as comment.
pdn-warning-text-ignored = “{ $text }” resemble notation but we no fit read am, so we skip am.
pdn-warning-unplayable-variation = We no fit play di variation “{ $text }”, so we keep am as comment.
pdn-warning-uncrowned-man = One ordinary seed dey im king line, so we read am as king.
pdn-warning-more = E still remain { $count } warning about dis game.
