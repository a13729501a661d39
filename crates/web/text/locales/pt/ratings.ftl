### Model-translated from English.

rating-column = Rating
rating-provisional = { $rating }?
rating-gain = +{ $points }
rating-loss = −{ $points }
rating-game-count =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
rating-graph-label =
    { $count ->
        [1] De { $first } a { $last } em uma partida
       *[other] De { $first } a { $last } nas últimas { $count } partidas
    }
rating-change-own = Seu rating
rating-change-group = Ranking do grupo { $name }
rating-change-provisional = Provisório
scoreboard-explanation = A ordem é por força: conta de quem você ganha e para quem perde, não quantas partidas joga.
rated-label = Valendo rating
rated-detail = Altera o rating dos dois jogadores, se ambos tiverem conta.
rated-house-rules = Partidas com regras da casa não valem rating.
rated-summary = { $settings }, valendo rating

profile-title = Perfil
profile-own = Seu perfil
profile-challenge = Desafiar { $name }
profile-head-to-head-heading = Confronto direto
profile-never-played = Vocês ainda não se enfrentaram
profile-ratings-heading = Ratings
profile-no-ratings = Nenhuma partida valendo rating ainda. Partidas rápidas e mesas abertas valem rating; mesas privadas também, se o anfitrião quiser.
profile-provisional-game-count =
    { $count ->
        [1] Provisório, { $count } partida
       *[other] Provisório, { $count } partidas
    }
profile-games-heading = Últimas partidas públicas

leaderboard-title = Ranking geral
leaderboard-rules = Regras
leaderboard-empty = Ainda não há ninguém neste ranking. A vaga pode ser sua.
leaderboard-explanation = Os 100 melhores jogadores cujo rating já não é provisório e que jogaram valendo rating nos últimos { $days } dias.
