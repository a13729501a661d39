### Model-translated from English.

pdn-title = Abrir partidas
pdn-paste-label = Colar PDN
pdn-paste-placeholder = Uma partida, um FEN ou lances de uma conversa
pdn-choose-file = Escolher arquivo
pdn-read-text = Ler texto
pdn-close-file = Fechar estas partidas

pdn-reading = Lendo…
pdn-file-too-large = O arquivo não foi aberto: passa do limite de { $limit } MB.
pdn-file-unreadable = O arquivo não foi aberto: este navegador não conseguiu lê-lo.
pdn-reader-unavailable = O arquivo não foi aberto: não foi possível baixar o leitor. Verifique a conexão.
pdn-no-games = Nenhuma partida encontrada.
pdn-games-read =
    { $count ->
        [1] { $count } partida lida.
       *[other] { $count } partidas lidas.
    }
pdn-games-partly-read =
    { $count ->
        [1] { $count } partida lida e { $failed } com erro.
       *[other] { $count } partidas lidas e { $failed } com erro.
    }
pdn-not-stored = Este navegador não conseguiu guardar uma cópia, por isso recarregar a página fecha estas partidas.
pdn-rules-question = Quais regras?
pdn-rules-detail = O texto não diz, e mais de uma modalidade é possível.
pdn-read-as = Lido como: { $names }.
pdn-rule-set-list = { $list }; { $next }

pdn-search-label = Buscar jogador ou evento
pdn-no-match = Nenhuma partida corresponde à busca.
pdn-show-more = Mostrar mais
pdn-players = { $first } x { $second }
pdn-game-number = Partida { $number }
pdn-event-and-date = { $event } · { $date }

pdn-errors-title = O que não foi possível ler
pdn-warnings-title =
    { $count ->
        [1] { $count } ponto a conferir
       *[other] { $count } pontos a conferir
    }
pdn-unlisted-count = Há mais { $count } fora da lista.
pdn-diagnostic = Partida { $game }, linha { $line }: { $message }

pdn-error-illegal-move = { $written } não é um lance permitido ({ $rules }).
pdn-error-ambiguous-move = { $written } corresponde a mais de uma captura, e os lances seguintes não esclarecem qual.
pdn-error-invalid-move = “{ $written }” não é um lance.
pdn-error-invalid-fen = O FEN é inválido. { $reason }
pdn-error-unsupported-variant = A modalidade “{ $name }” não é suportada.
pdn-error-unsupported-game-type = O GameType “{ $value }” não é suportado.
pdn-error-setup-after-moves = Não é possível montar uma posição no meio de uma partida.
pdn-error-ambiguous-rules = A partida não tem GameType e se desenrola de formas diferentes em { $first } e em { $second }.
pdn-error-unclosed-comment = Este comentário não foi fechado.
pdn-error-unclosed-variation = Esta variante não foi fechada.
pdn-error-tag-too-long = Esta tag não foi fechada dentro do limite de { $limit } bytes.
pdn-error-nesting-too-deep = As variantes têm mais de { $limit } níveis.
pdn-error-game-too-long = A partida tem mais de { $limit } bytes.
pdn-error-too-many-tags = A partida tem mais de { $limit } tags.

pdn-warning-malformed-tag = Faltam aspas ou um colchete na tag { $name }, que foi lida como “{ $value }”.
pdn-warning-repeated-tag = A tag { $name } está repetida, e o segundo valor, “{ $value }”, foi mantido como comentário.
pdn-warning-unknown-variant = A modalidade “{ $name }” é desconhecida, por isso não definiu as regras.
pdn-warning-unknown-result = O resultado “{ $result }” não foi reconhecido e foi mantido como texto.
pdn-warning-conflicting-results = A tag Result diz “{ $tag }”, mas os lances terminam com “{ $terminator }”. Valeu a tag.
pdn-warning-wrong-result-named = O resultado “{ $result }” foi corrigido, pois a posição final é de vitória de { $name }.
pdn-warning-wrong-result =
    { $side ->
        [cream] O resultado “{ $result }” foi corrigido, pois a posição final é de vitória das Brancas.
       *[red] O resultado “{ $result }” foi corrigido, pois a posição final é de vitória das Vermelhas.
    }
pdn-warning-wrong-move-number = O lance { $expected } está numerado como { $actual }. Pode haver um lance faltando ou repetido.
pdn-warning-text-kept = O trecho “{ $text }” não foi lido como notação e foi mantido como comentário.
pdn-warning-text-ignored = O trecho “{ $text }” parece notação, mas não foi reconhecido e ficou de fora.
pdn-warning-unplayable-variation = A variante “{ $text }” não pode ser jogada e foi mantida como comentário.
pdn-warning-uncrowned-man = Uma pedra na fileira de coroação foi lida como dama.
pdn-warning-more =
    { $count ->
        [1] Há mais { $count } aviso sobre esta partida.
       *[other] Há mais { $count } avisos sobre esta partida.
    }
