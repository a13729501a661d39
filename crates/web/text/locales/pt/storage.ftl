### Model-translated from English.

home-title = Damas
home-tagline = Damas no estilo da rua
home-play-now = Jogar agora
home-carry-on = Continuar
home-play-computer = Contra o computador
home-pass-and-play = Jogo a dois
home-play-online = Jogar online
home-more = Mais
home-learn = Aprender
home-analysis = Análise
home-live-game = Sua partida está em andamento
home-daily-puzzle = Problema de hoje
home-tournament-starts-in = Começa em { $duration }
home-two-players = Dois jogadores
home-game-detail = { $rules } · { $opponent }
home-practice-detail = { $rules } · { $opponent } · Treino
home-other-games = Mais { $count }
offline-partial = Baixando o restante para jogar offline…
offline-ready = Pronto para jogar offline

solo-finding-hint = Buscando uma dica…
solo-weighing-draw = Você propõe empate…
solo-draw-declined = Empate recusado. Segue o jogo
solo-hint = Dica: { $route }
solo-your-move = Sua vez
solo-clock-pause = Pausar o relógio
solo-clock-resume = Retomar o relógio
solo-clock-paused = O relógio está pausado
solo-practice = Treino
solo-result = Resultado
solo-new-game = Nova partida
solo-give-up-title = Desistir?
solo-give-up-side-title =
    { $side ->
        [cream] As Brancas desistem?
       *[red] As Vermelhas desistem?
    }
solo-give-up-consequence = Quem fica com a vitória: { $name }.
solo-give-up-unbegun = Você ainda não jogou, então não contará como derrota.
solo-give-up-confirm = Sim, desistir
solo-not-recorded = Você não chegou a jogar, então esta partida não conta.
solo-draw-offer-title =
    { $side ->
        [cream] As Brancas propõem empate
       *[red] As Vermelhas propõem empate
    }
solo-draw-offer-question =
    { $side ->
        [cream] As Brancas aceitam?
       *[red] As Vermelhas aceitam?
    }
solo-draw-decline = Continuar
solo-draw-accept = Aceitar empate
solo-rescue = Voltar três lances
solo-play-again = Jogar de novo
solo-home = Início
saved-missing-title = Partida não encontrada
saved-missing = Essa partida não está salva neste aparelho.

notice-label = Aviso
notice-dismiss = Fechar
storage-blocked = Este navegador bloqueia o armazenamento. Você pode jogar, mas nada fica salvo depois que sair.
storage-full = O armazenamento está cheio. Você pode continuar, mas os novos lances não serão salvos.
storage-newer = Há dados salvos por uma versão mais recente do Crowncap. Recarregue a página para atualizar.
storage-unreadable = Não foi possível ler alguns dados salvos. Eles não foram alterados.
unsaved-result-question = Este navegador não conseguiu salvar sua partida. Quer guardá-la em um arquivo?
unsaved-download = Salvar em arquivo
unsaved-leave-title = Sair sem salvar?
unsaved-leave-explanation = Este navegador não conseguiu salvar sua partida, e ela será apagada se você sair da página. Você pode salvá-la em um arquivo e importá-lo depois em Histórico.
unsaved-stay = Ficar
unsaved-leave = Sair mesmo assim
eviction-reminder = Proteja suas partidas
eviction-title = Proteja suas partidas
eviction-risk = Exporte suas partidas e seus problemas para ter uma cópia: este navegador apaga tudo após sete dias sem uma visita.
eviction-install = O app instalado não apaga. Para instalá-lo, escolha Compartilhar e depois Adicionar à Tela de Início (no Mac, Adicionar ao Dock), e importe seu arquivo nele.
eviction-postpone = Agora não

records-title = Histórico
records-loading = Contando suas partidas…
records-empty = Ainda não há resultados. Termine uma partida contra o computador, e ela aparece aqui.
records-best-streak = Melhor sequência
records-current-streak = Sequência atual
records-wins = Vitórias
records-draws = Empates
records-losses = Derrotas
records-level = Nível
records-won = Vitória
records-drawn = Empate
records-lost = Derrota
records-not-begun = Não conta
records-unfinished = Partidas por terminar
records-past-games = Partidas anteriores
records-show-more = Mostrar mais
records-game-detail = { $opponent } · { $date }
records-practice-detail = { $level }, treino · { $date }
records-move-count =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }

backup-title = Outro celular
backup-explanation = Suas partidas, seus estudos e os problemas resolvidos ficam neste navegador. Exporte-os para um arquivo e importe-o no outro celular: o que já está lá é mantido.
backup-export = Exportar
backup-import = Importar
backup-pdn-title = Outros programas de damas
backup-save-pdn = Salvar em PDN
backup-open-pdn = Abrir PDN
backup-writing = Gerando o arquivo…
backup-incomplete = Não foi possível ler alguns dados salvos, e o arquivo pode estar incompleto.
backup-reading = Lendo o arquivo…
import-nothing-new = Todo o conteúdo desse arquivo já está aqui.
import-added =
    { $count ->
        [1] { $count } partida adicionada.
       *[other] { $count } partidas adicionadas.
    }
import-updated =
    { $count ->
        [1] { $count } partida atualizada.
       *[other] { $count } partidas atualizadas.
    }
import-diverged =
    { $count ->
        [1] { $count } partida seguiu outro rumo no outro celular, por isso as duas versões foram mantidas.
       *[other] { $count } partidas seguiram outro rumo no outro celular, por isso as duas versões de cada uma foram mantidas.
    }
import-solved-puzzles =
    { $count ->
        [1] { $count } problema resolvido foi adicionado.
       *[other] { $count } problemas resolvidos foram adicionados.
    }
import-missed-wins =
    { $count ->
        [1] Foi adicionada { $count } vitória que escapou.
       *[other] Foram adicionadas { $count } vitórias que escaparam.
    }
import-progress = Seu progresso nos problemas e nas lições foi atualizado.
import-studies =
    { $count ->
        [1] { $count } estudo adicionado ou atualizado.
       *[other] { $count } estudos adicionados ou atualizados.
    }
import-failed = O arquivo { $file } não foi importado. { $cause }
import-too-large = Ele passa do limite de { $megabytes } MB.
import-unreadable = Este navegador não conseguiu lê-lo.
import-no-reader = Não foi possível baixar o leitor. Verifique a conexão.
import-foreign = Ele não foi salvo pelo Crowncap ou está incompleto.
import-newer = Ele foi salvo por uma versão mais recente do Crowncap: recarregue a página para atualizar.
import-damaged = Ele está corrompido: { $detail }.
import-damaged-game = A partida { $number } está corrompida.
import-damaged-turn = A partida { $number } está corrompida: a jogada { $turn } é inválida.
import-damaged-study = O estudo { $number } está corrompido.
import-storage-full = O armazenamento está cheio.
import-storage-blocked = Este navegador bloqueia o armazenamento.
import-partly-saved = O armazenamento recusou alguns estudos ou o progresso nos problemas. Guarde o arquivo, libere espaço e importe-o de novo.
