### Model-translated from English.

rules-legend = Regras
rules-more = Mais regras
rules-done = Pronto
rules-unknown-id = Não existe modalidade chamada “{ $id }”.
rules-take-the-most-detail = A maior captura é obrigatória.
rules-common = Uma captura iniciada vai até o fim. Perde quem fica sem peças ou sem lances. Há empate por comum acordo, quando uma posição ocorre pela terceira vez ou após muitos lances sem captura nem lance de pedra.
rules-endgame-counts = Também há empate após
house-rules-title = Regras da casa
house-rules-intro = Jogue { $name } do jeito da sua rua.
house-rules-differences = Diferenças em relação a { $name }
house-rules-standard = Padrão
house-rules-reset = Restaurar

switch-capturing = Captura
switch-men = Pedras
switch-kings = Damas
switch-far-row = Última fileira, na captura
switch-landing = Onde a dama voadora pousa
setting-list = { $first } · { $second }
setting-optional = Captura opcional
setting-optional-detail = Você pode apenas andar, sem punição.
setting-forced = Captura obrigatória
setting-forced-detail = Se houver várias capturas, escolha qualquer uma.
setting-most = Lei da maioria
setting-most-detail = É obrigatório capturar o maior número de peças.
setting-back = A pedra também captura para trás
setting-back-detail = Mas continua andando só para a frente.
setting-no-back = A pedra só captura para a frente
setting-no-back-detail = Só a dama pode capturar para trás.
setting-fly = A dama voa
setting-fly-detail = Anda e captura a qualquer distância na diagonal.
setting-no-fly = A dama anda uma casa
setting-no-fly-detail = Uma casa por vez, em qualquer direção.
setting-crown-stops = Coroar encerra o lance
setting-crown-stops-detail = A pedra que chega à última fileira capturando vira dama e fica ali.
setting-crown-passes = De passagem não vira dama
setting-crown-passes-detail = Se puder seguir capturando a partir da última fileira, segue como pedra.
setting-crown-jumps = A nova dama segue capturando
setting-crown-jumps-detail = A pedra é coroada na última fileira e continua como dama.
setting-land-any = A dama pousa onde quiser
setting-land-any-detail = Em qualquer casa livre atrás da peça capturada.
setting-land-on = A dama pousa onde captura de novo
setting-land-on-detail = Se uma casa de chegada permite outra captura, ela tem de pousar ali.

fact-board = Tabuleiro
fact-board-eight = 8×8
fact-board-ten = 10×10
fact-board-mirrored = 10×10, espelhado
fact-jumping-forced = Obrigatória
fact-jumping-optional = Opcional
fact-which = Qual captura
fact-which-most = A maior
fact-which-any = Qualquer uma
fact-men = Pedras capturam
fact-men-back = Para a frente e para trás
fact-men-forward = Só para a frente
fact-kings-short = Uma casa
fact-kings-fly = Voam
fact-kings-land-on = Voam e pousam onde capturam de novo
fact-far-row-stops = Vira dama e fica ali
fact-far-row-passes = Segue como pedra
fact-far-row-jumps = Vira dama e segue
fact-first-move = Primeiro lance
fact-slow-draw-moves =
    { $count ->
        [1] Após { $count } lance de cada lado
       *[other] Após { $count } lances de cada lado
    }

draw-no-progress =
    { $count ->
        [1] { $count } lance de cada lado sem captura nem lance de pedra.
       *[other] { $count } lances de cada lado sem captura nem lance de pedra.
    }
draw-lone-king-two =
    { $count ->
        [1] { $count } lance de cada lado com uma dama sozinha contra uma ou duas peças, sendo ao menos uma delas dama.
       *[other] { $count } lances de cada lado com uma dama sozinha contra uma ou duas peças, sendo ao menos uma delas dama.
    }
draw-lone-king-three =
    { $count ->
        [1] { $count } lance de cada lado com uma dama sozinha contra três peças, sendo ao menos uma delas dama.
       *[other] { $count } lances de cada lado com uma dama sozinha contra três peças, sendo ao menos uma delas dama.
    }
draw-long-diagonal =
    { $count ->
        [1] { $count } lance de cada lado com uma dama sozinha dominando a grande diagonal contra três peças.
       *[other] { $count } lances de cada lado com uma dama sozinha dominando a grande diagonal contra três peças.
    }
draw-four-or-five =
    { $count ->
        [1] { $count } lance de cada lado com quatro ou cinco peças, dama dos dois lados e nenhuma captura ou coroação.
       *[other] { $count } lances de cada lado com quatro ou cinco peças, dama dos dois lados e nenhuma captura ou coroação.
    }
draw-six-or-seven =
    { $count ->
        [1] { $count } lance de cada lado com seis ou sete peças, dama dos dois lados e nenhuma captura ou coroação.
       *[other] { $count } lances de cada lado com seis ou sete peças, dama dos dois lados e nenhuma captura ou coroação.
    }
draw-three-kings =
    { $count ->
        [1] { $count } lance de três damas contra uma dama sozinha.
       *[other] { $count } lances de três damas contra uma dama sozinha.
    }

countdown-repeated = Posição repetida: na terceira vez, empata
countdown-or-repetition =
    { $count ->
        [1] Empate em { $count } lance ou se a posição ocorrer 3 vezes
       *[other] Empate em { $count } lances ou se a posição ocorrer 3 vezes
    }
countdown-no-progress =
    { $count ->
        [1] Empate em { $count } lance sem captura nem lance de pedra
       *[other] Empate em { $count } lances sem captura nem lance de pedra
    }
countdown-lone-king =
    { $count ->
        [1] Empate em { $count } lance se a dama sozinha resistir
       *[other] Empate em { $count } lances se a dama sozinha resistir
    }
countdown-long-diagonal =
    { $count ->
        [1] Empate em { $count } lance com a dama na grande diagonal
       *[other] Empate em { $count } lances com a dama na grande diagonal
    }
countdown-material =
    { $count ->
        [1] Empate em { $count } lance sem captura nem coroação
       *[other] Empate em { $count } lances sem captura nem coroação
    }
