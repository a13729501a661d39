### Model-translated from English.

rating-column = Рейтинг
rating-provisional = { $rating }?
rating-gain = +{ $points }
rating-loss = −{ $points }
rating-game-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
rating-graph-label =
    { $count ->
        [one] С { $first } до { $last } за { $count } партию
        [few] С { $first } до { $last } за { $count } партии
       *[many] С { $first } до { $last } за { $count } партий
    }
rating-change-own = Ваш рейтинг
rating-change-group = Группа «{ $name }»
rating-change-provisional = Предварительный
scoreboard-explanation = Места — по силе игры: важно, у кого вы выигрываете и кому проигрываете, а не сколько партий играете.
rated-label = На рейтинг
rated-detail = Партия меняет рейтинг обоих игроков, если у обоих есть аккаунт.
rated-house-rules = Партии по своим правилам на рейтинг не влияют.
rated-summary = { $settings }, на рейтинг

profile-title = Профиль
profile-own = Ваш профиль
profile-challenge = Вызвать: { $name }
profile-head-to-head-heading = Личные встречи
profile-never-played = Вы ещё не играли друг с другом
profile-ratings-heading = Рейтинги
profile-no-ratings = Партий на рейтинг пока нет. На рейтинг играют в быстрой игре и за открытыми столами, а за частным — если так решит хозяин.
profile-provisional-game-count =
    { $count ->
        [one] Предварительный, { $count } партия
        [few] Предварительный, { $count } партии
       *[many] Предварительный, { $count } партий
    }
profile-games-heading = Последние открытые партии

leaderboard-title = Лидеры
leaderboard-rules = Правила
leaderboard-empty = В таблице лидеров пока пусто. Первое место может стать вашим.
leaderboard-explanation =
    { $days ->
        [one] 100 лучших игроков с устоявшимся рейтингом, игравших на рейтинг за последний { $days } день.
        [few] 100 лучших игроков с устоявшимся рейтингом, игравших на рейтинг за последние { $days } дня.
       *[many] 100 лучших игроков с устоявшимся рейтингом, игравших на рейтинг за последние { $days } дней.
    }
