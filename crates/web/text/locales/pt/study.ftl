### Model-translated from English.

engine-unavailable = Carregando o computador. Verifique a conexão

moves-label = Lances
moves-empty = Nenhum lance ainda
moves-earlier = Lances anteriores
moves-later = Lances seguintes
moves-start = Início
moves-end = Fim
moves-first-position = Posição inicial
# "Jogada" is a ply, and "lance" is a move.
moves-turn-of = Jogada { $ply } de { $total }
study-analyse = Analisar

link-error-title = Link inválido
link-error = Não é possível abrir este link. { $error }
link-error-too-long = Um link tem no máximo { $limit } bytes.
link-error-newer = Ele foi criado por uma versão mais recente do Crowncap: recarregue a página para atualizar.
link-error-rules = A modalidade “{ $value }” não existe.
link-error-draw = Não existe regra de empate em { $value } lances.
link-error-field = Não é possível ler o campo “{ $name }”: “{ $value }”.
link-error-ply = A jogada { $ply } é inválida. { $error }
link-error-outcome = O resultado não corresponde aos lances.
link-error-game-over = A partida já terminou.
link-error-move-too-long = O lance é longo demais.
link-error-move-unreadable = “{ $move }” não é um lance: escreva no formato c3-d4, 11-15 ou c1xa3xc5.
link-error-move-illegal = { $move } não é um lance permitido aqui.
link-error-move-ambiguous = { $move } corresponde a mais de uma captura: indique todas as casas de chegada.

review-title = Revisão
review-no-moves = Nenhum lance foi jogado, então não há o que revisar.
review-in-progress = Revisando…
review-progress-label = Progresso da revisão
review-accuracy = Precisão
review-percentage = { $percent }%
review-graph-label = Quem estava ganhando
review-graph-turn = Jogada { $ply }
review-graph-chances = Jogada { $ply }: as { $side } têm { $percent }% de chances
review-next-error = Erros
review-summary = Resumo
review-key-moments = Momentos decisivos
review-no-errors = O computador não encontrou erros de nenhum dos lados.
review-grade-find = Belo lance
review-grade-slip = Deslize
review-grade-mistake = Erro
review-grade-blunder = Erro grave
review-grade-heading = { $grade }.
review-better-heading = { $move } é melhor.
review-find = O único lance bom aqui: qualquer outro seria um erro.
review-only-move = Lance único.
review-best-move = O computador jogaria o mesmo.
review-sound-move = Um lance sólido.
review-show-why = Ver por quê
review-better-move = Lance melhor
review-back-to-game = Voltar ao jogo
review-played-line = Aonde o lance leva
review-better-line = O lance melhor
review-retry-prompt = Ache um lance melhor para as { $side }
review-retry-waiting = Faça seu lance no tabuleiro.
review-retry-checking = Conferindo…
review-retry-same-move = Esse foi o lance da partida.
review-retry-better-exists = Há um lance melhor que esse.
review-retry-accepted = Isso, é um bom lance.
review-retry-accepted-status = Bem jogado

# Feminine, since it always counts "peças".
review-cap-count =
    { $count ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
       *[other] { $count }
    }
review-caps =
    { $count ->
        [1] { $spelled } peça
       *[other] { $spelled } peças
    }
review-loses-caps =
    { $count ->
        [1] Assim, as { $opponent } capturam { $taken } peça de graça.
       *[other] Assim, as { $opponent } capturam { $taken } peças de graça.
    }
review-loses-exchange =
    { $count ->
        [1] Assim, as { $opponent } entregam { $given } peça e capturam { $taken }.
       *[other] Assim, as { $opponent } entregam { $given } peças e capturam { $taken }.
    }
review-allows = Depois disso, { $effect }.
review-allows-later = Em até { $moves } lances, { $effect }.
review-misses = Havia o lance { $move }. Nessa linha, { $effect }.
review-gain = A partir daqui, { $effect }.
review-with-crowning = { $sentence } No caminho, as { $side } fazem dama.
review-positional = O computador prefere { $move }, que a seu ver deixa as { $mover } em posição melhor.

effect-win-no-pieces = as { $side } vencem, deixando as { $other } sem peças
effect-win-no-move = as { $side } vencem, deixando as { $other } sem lances
effect-repetition = as { $side } empatam por repetição
effect-move-count = as { $side } resistem e empatam pela contagem de lances
effect-breakthrough = as { $side } abrem passagem e fazem dama
effect-sacrifice-to-crown = as { $side } sacrificam { $caps } para abrir passagem e fazer dama
effect-ending = as { $side } chegam a um final ganho, com { $caps } contra { $count }
effect-no-safe-move = as { $other } ficam sem lances seguros
effect-one-safe-move = as { $other } ficam reduzidas a um único lance seguro
effect-capture = as { $side } capturam { $caps } de graça
effect-exchange = as { $side } entregam { $caps } e capturam { $taken }
effect-shot = as { $side } ganham { $caps } com um golpe de { $taken } por { $given }
effect-in-and-out = as { $side } ganham { $caps } com um golpe de vaivém
effect-fork = as { $side } atacam duas peças de uma vez a partir da casa { $square } e ganham { $caps }
effect-breeches = a dama das { $side } se coloca entre duas peças, na casa { $square }, e ganha { $caps }
effect-attack = as { $side } atacam a peça da casa { $square } e ganham { $caps }: as { $other } não têm resposta segura
effect-trapped-king = as { $side } prendem uma dama na casa { $square } e ganham { $caps }
effect-trapped-man = as { $side } prendem uma pedra na casa { $square } e ganham { $caps }
effect-zugzwang = as { $other } ficam sem lances seguros e perdem { $caps }
effect-manoeuvre = as { $side } ganham { $caps }

analysis-title = Análise
analysis-more = Mais
analysis-best-moves = Melhores lances
analysis-score-even = Igual
analysis-score-wins-in = { $side } vencem em { $moves }
analysis-score-lead = { $side } +{ $whole },{ $tenths }
analysis-players = Jogadores
analysis-result-void = Os dois perderam por W.O.
analysis-next-moves = Opções para o próximo lance
analysis-main-move = { $move }, linha principal
analysis-variation-move = { $move }, variante
analysis-back-to-game = Voltar ao jogo
analysis-too-deep = Não foi possível: as variantes têm no máximo { $limit } níveis.
analysis-too-large = Não adicionado: uma partida tem no máximo { $limit } lances.
analysis-illegal-move = Não adicionado: esse lance não é permitido aqui.
analysis-too-much-text = Não salvo: os comentários de um estudo têm no máximo { $limit } bytes.
analysis-edit = Editar
analysis-undo = Desfazer
analysis-redo = Refazer
analysis-promote = Promover variante
analysis-delete = Excluir daqui em diante
analysis-comment = Comentário
analysis-marks = Símbolo
analysis-mark-brilliant = Lance brilhante
analysis-mark-good = Bom lance
analysis-mark-interesting = Lance interessante
analysis-mark-doubtful = Lance duvidoso
analysis-mark-mistake = Erro
analysis-mark-blunder = Erro grave
analysis-tools = Recursos
analysis-engine = Motor
analysis-engine-switch = Motor ligado
analysis-think-longer = Aprofundar
analysis-depth = Prof. { $depth }
analysis-turn-board = Girar o tabuleiro
analysis-play-from-here = Jogar daqui contra o computador
analysis-review-game = Revisar esta partida
analysis-share = Compartilhar ou exportar
analysis-open-file = Abrir arquivo PDN
analysis-game-link = Link da partida
analysis-game-link-too-long = Esta partida é longa demais para um link. Com os comentários e as variantes, ela ocupa { $size } bytes, e em um link cabem { $limit }. Salve-a em um arquivo PDN, que guarda tudo.
analysis-position-link = Link da posição
analysis-pdn = PDN
analysis-copy = Copiar
analysis-save-file = Salvar em arquivo PDN

studies-title = Seus estudos
studies-none = Nenhum estudo ainda. Comente um lance no tabuleiro de análise, e o estudo fica guardado aqui.
studies-new = Novo estudo
studies-save = Salvar como estudo
studies-name = Nome do estudo
studies-untitled = Estudo sem título
studies-detail = { $rules } · { $date }
studies-saved = Salvo em Seus estudos.
studies-unsaved = Qualquer alteração salva esta análise em Seus estudos.
studies-too-many = Este navegador guarda no máximo { $limit } estudos. Exclua alguns para liberar espaço.
studies-missing-title = Estudo não encontrado
studies-missing = Um estudo só fica guardado no navegador em que foi criado, e este não está aqui. Peça o link ou o arquivo PDN dele.
studies-delete-named = Excluir { $title }
studies-delete-question = Excluir este estudo?
studies-delete-warning = Não será possível recuperar “{ $title }” nem seus comentários.
studies-delete = Excluir
studies-keep = Manter

explorer-title = Aberturas
explorer-open = Explorar as aberturas
explorer-source = Partidas a explorar
explorer-own-games = Suas partidas
explorer-file = Arquivo aberto
explorer-indexing = Indexando partidas
explorer-no-file = Nenhum arquivo está aberto.
explorer-no-games = Nenhuma destas partidas de { $rules } chegou a esta posição.
explorer-too-deep = O explorador cobre os primeiros { $count } lances de cada partida.
explorer-moves = Lances jogados
explorer-move =
    { $count ->
        [1] { $count } partida. Vitórias das Brancas: { $cream }. Empates: { $drawn }. Vitórias das Vermelhas: { $red }.
       *[other] { $count } partidas. Vitórias das Brancas: { $cream }. Empates: { $drawn }. Vitórias das Vermelhas: { $red }.
    }
explorer-game-count =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
explorer-ballot = Abertura sorteada { $number }
explorer-barred-ballot = Abertura { $number }, fora do sorteio

editor-title = Montar posição
editor-prompt = Toque para pôr ou tirar uma peça.
editor-unplayable = Cada lado precisa de uma peça, e quem joga precisa ter um lance.
editor-piece = Colocar
editor-turn = Quem joga
editor-rules = Regras
editor-fen = FEN
editor-clear = Limpar
editor-reset = Restaurar
editor-play = Jogar
