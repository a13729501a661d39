### Model-translated from English.

clock-none-summary = Без часов
clock-detail-without-increment = По { $minutes } мин на всю партию
clock-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
clock-days-detail =
    { $count ->
        [one] { $count } день на ход
        [few] { $count } дня на ход
       *[many] { $count } дней на ход
    }
clock-custom = Другой
clock-custom-label = { $minutes } мин + { $seconds } с
clock-custom-minutes = Минут каждому
clock-custom-increment = Секунд за ход

duration-hours = { $count } ч
slow-games-own-turn = Ваш ход
slow-games-other-turn = Ход соперника
slow-games-time-left = Ещё { $time }
slow-games-move-saved = Ход сохранён
slow-games-more =
    { $count ->
        [one] Ещё { $count } партия
        [few] Ещё { $count } партии
       *[many] Ещё { $count } партий
    }
slow-games-offline = Нет связи. Ходить можно: ход отправится, когда она появится.

slow-games-next = Следующая
slow-games-offline-turn = Ваш ход. Он отправится, когда появится связь.
slow-games-show-scoreboard = Показать счёт с друзьями
slow-games-host-can-leave = Ждать не нужно: партия начнётся, когда друг сядет за стол. На это у него неделя.
claim-question-silence = { $name } не делает ход уже неделю

api-error-too-many-slow-games = Заочных партий и приглашений может быть не более 50. Сначала доиграйте партию или закройте приглашение.
