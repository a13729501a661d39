### Model-translated from English.

puzzles-title = Problemas
puzzles-loading = Carregando os problemas…
puzzles-download-failed = Não foi possível carregar estes problemas. Verifique a conexão.
puzzles-rules-label = Problemas de
puzzles-rating-label = Seu rating em problemas
puzzles-solve = Resolver um problema
puzzles-retry = Refazer um que você errou
puzzles-solved-total =
    { $count ->
        [1] { $count } resolvido
       *[other] { $count } resolvidos
    }
puzzles-solved-count = { $solved } de { $total }
puzzles-themes = Por tema
puzzles-daily = Problema do dia
puzzles-daily-no-streak = Resolva para iniciar uma sequência
puzzles-daily-solved =
    { $count ->
        [1] Resolvido. Sequência de { $count } dia
       *[other] Resolvido. Sequência de { $count } dias
    }
puzzles-daily-keep-streak =
    { $count ->
        [1] Resolva para manter a sequência de { $count } dia
       *[other] Resolva para manter a sequência de { $count } dias
    }
puzzles-missed-wins = Vitórias que escaparam
puzzles-missed-searching = Examinando suas últimas partidas…
puzzles-missed-none = Nenhuma ainda. As vitórias que você deixar escapar aparecem aqui.
puzzles-missed-count =
    { $count ->
        [1] { $count } posição para corrigir
       *[other] { $count } posições para corrigir
    }
puzzles-missed-empty = Nada a corrigir. Quando você deixar escapar uma vitória, ela aparece aqui.
puzzle-title = Problema { $number }
puzzle-missing-title = Não encontrado
puzzle-missing = Esse problema não existe.
puzzle-task =
    { $count ->
        [1] Ache a linha vencedora: { $count } lance.
       *[other] Ache a linha vencedora: { $count } lances.
    }
puzzle-missed-title = A vitória que escapou
puzzle-missed-task = Você tinha como vencer aqui. Descubra agora.
puzzle-rules = { $name }. { $summary }
puzzle-keep-going = Isso! Continue.
puzzle-checking = Conferindo…
puzzle-solved = Resolvido. Bem jogado.
puzzle-solved-theme = Resolvido: { $theme }.
puzzle-solved-rated = Resolvido: { $theme }. Rating { $rating } ({ $change })
puzzle-solved-daily =
    { $count ->
        [1] Resolvido: { $theme }. Sequência de { $count } dia!
       *[other] Resolvido: { $theme }. Sequência de { $count } dias!
    }
puzzle-analyse = Analisar
puzzle-next = Próximo problema

theme-capture = A captura certa
theme-shot = Toma lá, dá cá
theme-fork = Ataque duplo
theme-attack = Sem escapatória
theme-trap = Peça presa
theme-zugzwang = Sem lance seguro
theme-breakthrough = Passagem para dama
theme-manoeuvre = Manobra sutil

run-title = Corrida de três minutos
run-invitation = Quantos você consegue resolver?
run-rules = { $rules }. Os problemas vão ficando mais difíceis, e cada erro custa { $seconds } segundos.
run-start = Iniciar o relógio
run-again = Nova corrida
run-skip = Pular (−{ $seconds } s)
run-score =
    { $count ->
        [1] { $count } resolvido
       *[other] { $count } resolvidos
    }
run-result =
    { $count ->
        [1] Última corrida: { $count } resolvido
       *[other] Última corrida: { $count } resolvidos
    }
run-best = Seu recorde é { $count }
run-missed = Os que você errou
