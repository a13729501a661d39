### Model-translated from English.

page-title = { $title } · Crowncap
not-found-title = Página não encontrada
not-found-page = Não há nenhuma página neste endereço.
clipboard-copied = Copiado
clipboard-failed = Erro ao copiar
action-uses-left =
    { $count ->
        [1] Resta { $count }
       *[other] Restam { $count }
    }

board-label = Tabuleiro
board-put-down = Seleção desfeita
board-targets = Pode ir para { $squares }
board-target-list = { $first } ou { $second }
board-move = { $side }: { $route }
board-first-position = Posição inicial
board-keep-jumping = Continue capturando
board-must-jump = Captura obrigatória
board-finish-jump = Termine a captura
board-take-the-most = Lei da maioria: capture { $count }
board-land-on = Pouse onde possa capturar de novo
board-blocked = Essa peça está bloqueada
board-unreachable = Essa peça não pode ir para lá
board-move-own-cap =
    { $side ->
        [cream] Mova uma peça branca
       *[red] Mova uma peça vermelha
    }
board-cancel-move = Cancelar lance
board-which-way = Por onde?
board-route-option =
    { $count ->
        [0] Andar
       *[other] Capturar { $count }
    }
square-label = { $name }, { $content }
square-empty = vazia
square-selected = selecionada
square-movable = pode ser movida
square-next = mover para cá
square-end = terminar aqui

set-up-computer-title = Contra o computador
set-up-pass-and-play-title = Jogo a dois
set-up-faulty-link = Link inválido
set-up-faulty-link-reason = Não é possível jogar com este link. { $reason }
set-up-from-position = Esta partida começa de uma posição montada e não entra no seu histórico.
set-up-level = Nível
set-up-side = Suas peças
set-up-first-move =
    { $side ->
        [cream] As Brancas começam.
       *[red] As Vermelhas começam.
    }
set-up-names = Jogadores
set-up-name-label =
    { $side ->
        [cream] Brancas: nome
       *[red] Vermelhas: nome
    }
set-up-practice = Treino
set-up-practice-detail = Ajuda ilimitada. Não conta nos resultados.

settings-unreadable = Não foi possível ler seus ajustes salvos, por isso as alterações valem só para esta visita.
settings-replace = Substituir ajustes salvos
settings-appearance = Aparência
settings-theme-auto = Auto
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-language = Idioma
settings-language-auto = O mesmo do navegador
settings-language-failed = Não foi possível baixar esse idioma. Verifique sua conexão.
settings-caps = Peças
settings-caps-star = Estrela
settings-caps-sun = Sol
settings-caps-bolt = Raio
settings-board = Tabuleiro
settings-board-palm = Palmeira
settings-board-danfo = Danfo
settings-board-adire = Adire
settings-board-iroko = Iroko
settings-mute-banter = Silenciar as falas do computador
settings-sound = Som
settings-vibration = Vibração
settings-coordinates = Coordenadas
settings-flat-board = Tabuleiro plano e simples
settings-turn-board = Girar o tabuleiro
settings-turn-board-detail = No jogo a dois, ele fica virado para quem joga.
settings-take-the-most = Lei da maioria
settings-take-the-most-detail = Em Damas Voadoras, a maior captura é obrigatória.
settings-slow-draw = Empate por lances
settings-slow-draw-moves =
    { $count ->
        [1] { $count } lance
       *[other] { $count } lances
    }
settings-slow-draw-detail = Lances de cada lado sem captura nem lance de pedra. Nas Damas Brasileiras e Russas são sempre 15; nos tabuleiros 10×10, 25.
settings-rules-kept = Cada partida mantém as regras com que começou.
settings-licences = Licenças
