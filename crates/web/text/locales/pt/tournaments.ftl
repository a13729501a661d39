### Model-translated from English.

api-error-no-tournament = Esse torneio não existe ou é de um grupo do qual você não faz parte.
api-error-tournament-name = O nome do torneio deve ter de 1 a 40 caracteres.
api-error-bad-start-time = Escolha um horário de início nos próximos 30 dias.
api-error-bad-schedule = Um torneio precisa de relógio. O sistema suíço tem de 2 a 15 rodadas, e as aberturas sorteadas exigem a modalidade “Inglesas, captura obrigatória”.
api-error-too-few-entrants = Um torneio precisa de pelo menos 3 jogadores.
api-error-tournament-full = Esse torneio está cheio: já tem 256 jogadores.
api-error-entries-closed = As inscrições desse torneio estão encerradas.
api-error-tournament-over = Esse torneio já terminou.
api-error-not-organiser = Só o organizador pode fazer isso.
api-error-too-many-tournaments = Você pode participar de no máximo 20 torneios não encerrados e organizar no máximo 20.
api-error-too-many-corrections = Um torneio pode ter no máximo 100 correções.
api-error-no-game-record = Essa partida não tem lances para mostrar.

tournament-title = Torneio
tournament-list-title = Torneios
tournament-list-empty = Organize um mata-mata, uma liga ou um suíço para 3 a 256 jogadores. Compartilhe o link, e o resto é automático.
tournament-list-detail =
    { $count ->
        [1] { $format } · { $count } jogador
       *[other] { $format } · { $count } jogadores
    }
tournament-list-more = Mostrar anteriores
tournament-list-winner = Vencido por { $name }
tournament-phase-open = Aberto
tournament-phase-running = Em curso
tournament-phase-finished = Encerrado
tournament-phase-cancelled = Cancelado
tournament-titles = Títulos
tournament-title-detail = { $count } jogadores · { $day }

tournament-new = Novo torneio
tournament-create = Criar torneio
tournament-name = Nome do torneio
tournament-format = Formato
tournament-knockout = Mata-mata
tournament-league = Liga
tournament-swiss = Suíço
tournament-knockout-detail = Quem perde um confronto está fora.
tournament-league-detail = Todos contra todos.
tournament-swiss-detail = Ninguém é eliminado. A cada rodada, você enfrenta alguém com a sua pontuação.
tournament-rounds = Rodadas
tournament-rounds-automatic = Auto
tournament-match-length = Cada confronto
tournament-single = Uma partida
tournament-double = Ida e volta
tournament-ballots = Aberturas sorteadas
tournament-ballots-detail = Cada confronto parte de uma das 156 aberturas de três lances da ACF.
tournament-set-time = Começar com hora marcada
tournament-set-time-detail = Sem hora marcada, você inicia quando todos estiverem inscritos.
tournament-start-time = Horário de início
tournament-start-time-hint = No seu fuso horário. Cada jogador vê o horário local.

tournament-starts-at = Início: { $time }
tournament-starts-by-organiser = Começa quando o organizador decidir
tournament-round-of = Rodada { $round } de { $total }
tournament-final = Final
tournament-semi-finals = Semifinais
tournament-quarter-finals = Quartas de final
tournament-winner = O título é de { $name }
tournament-no-winner = Encerrado sem vencedor
tournament-cancelled-by-organiser = O organizador cancelou este torneio
tournament-cancelled-too-few = Cancelado: havia menos de 3 inscritos
tournament-cancelled-expired = Cancelado: ninguém o iniciou em 30 dias
tournament-own-entered = Inscrição feita. Sua partida abre sozinha.
tournament-own-waiting = Sua próxima partida abre sozinha.
tournament-own-bye = Você folga nesta rodada.
tournament-own-eliminated = Você está fora. Fique para assistir!
tournament-own-withdrawn = Você não participa mais do torneio.
tournament-own-rank = Sua posição: { $rank } de { $total }
tournament-play = Jogar contra { $name }
tournament-enter = Inscrever-se
tournament-start = Iniciar torneio
tournament-withdraw = Sair do torneio
tournament-withdraw-title = Sair deste torneio?
tournament-withdraw-detail = Se ele já tiver começado, você perde as partidas restantes por W.O. e não pode voltar.
tournament-cancel = Cancelar torneio
tournament-cancel-title = Cancelar este torneio?
tournament-cancel-detail = As partidas em andamento são anuladas, e ninguém leva o título.
tournament-keep = Voltar
tournament-export-pdn = Partidas (PDN)
tournament-export-csv = Tabela (CSV)
tournament-share-message = { $winner } venceu o torneio “{ $name }” no Crowncap.
tournament-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
tournament-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }

tournament-regulations = Como funciona
tournament-fact-organiser = Organização
tournament-fact-group = Grupo
tournament-fact-games = Partidas
tournament-fact-scoring = Pontuação
tournament-fact-ties = Desempate
tournament-fact-no-shows = Ausências
tournament-fact-late-entry = Inscrição tardia
tournament-scoring = 2 pontos por vitória, 1 por empate
tournament-scoring-swiss = 2 pontos por vitória, 1 por empate. A folga conta como vitória.
tournament-ties-knockout = Um confronto empatado tem mais uma partida. Começa quem tem a pior posição inicial; se houver empate, avança quem tem a melhor.
tournament-ties-league = Confronto direto (CD), Sonneborn-Berger (SB), vitórias e posição inicial
tournament-ties-swiss = Buchholz (BH), Sonneborn-Berger (SB), vitórias e posição inicial
tournament-no-shows-live = Quem não faz o primeiro lance em 3 minutos perde por W.O. Com dois seguidos, sai do torneio.
tournament-no-shows-slow = Quem não faz o primeiro lance no prazo perde por W.O. Com dois seguidos, sai do torneio.
tournament-late-entry-swiss = Até a metade das rodadas, sem pontos pelas que já passaram
tournament-late-entry-none = Não é aceita após o início

tournament-view = Mostrar
tournament-standings = Tabela
tournament-bracket = Chave
tournament-games = Partidas
tournament-column-player = Jogador
tournament-column-points = Pts
tournament-column-head-to-head = CD
tournament-column-buchholz = BH
tournament-column-sonneborn-berger = SB
tournament-column-wins = Vit.
tournament-column-round = R{ $round }
tournament-cell-opponent = x { $rank }
tournament-bye = Folga
tournament-withdrawn = Saiu
tournament-undecided = A definir
tournament-live = Ao vivo
tournament-page-of = Página { $page } de { $total }
tournament-columns-of = Colunas { $page } de { $total }
tournament-previous-page = Página anterior
tournament-next-page = Próxima página
tournament-previous-round = Rodada anterior
tournament-next-round = Próxima rodada
tournament-previous-columns = Colunas anteriores
tournament-next-columns = Próximas colunas

tournament-match-title = { $first } x { $second }
tournament-game = Partida { $number }
tournament-tie-break = Desempate
tournament-first-mover = { $name } começa
tournament-ballot = Abertura sorteada: { $moves }
tournament-watch = Assistir
tournament-replay = Rever
tournament-result-running = Em andamento
tournament-result-win = { $name } venceu
tournament-result-draw = Empate
tournament-result-forfeit = { $name } perdeu por W.O.
tournament-result-both-forfeit = W.O. duplo
tournament-corrected = Definido pelo organizador
tournament-correct = Corrigir resultado
tournament-correct-detail = Todos verão que você o alterou. Os ratings não mudam.
tournament-correct-knockout-detail = Se outra pessoa avançar com a correção, os confrontos seguintes serão jogados de novo.
tournament-corrections = Correções
tournament-correction = Rodada { $round }, { $first } x { $second }: { $result }
tournament-correction-detail = Definido por { $name }. Antes: { $previous }

tournament-back = Voltar ao torneio
tournament-next-game = Jogar a próxima partida
tournament-next-game-ready = Sua próxima partida começou.
tournament-next-game-short = Próxima partida
