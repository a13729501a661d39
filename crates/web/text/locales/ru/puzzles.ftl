### Model-translated from English.

puzzles-title = Задачи
puzzles-loading = Загружаем задачи…
puzzles-download-failed = Не удалось загрузить задачи. Проверьте связь.
puzzles-rules-label = Правила
puzzles-rating-label = Ваш рейтинг в задачах
puzzles-solve = Решить задачу
puzzles-retry = Вернуться к нерешённой
puzzles-solved-total = Решено: { $count }
puzzles-solved-count = { $solved } из { $total }
puzzles-themes = По темам
puzzles-daily = Задача дня
puzzles-daily-no-streak = Решите и начните серию
puzzles-daily-solved =
    { $count ->
        [one] Решена. Серия: { $count } день
        [few] Решена. Серия: { $count } дня
       *[many] Решена. Серия: { $count } дней
    }
puzzles-daily-keep-streak =
    { $count ->
        [one] Решите, чтобы продлить серию: уже { $count } день
        [few] Решите, чтобы продлить серию: уже { $count } дня
       *[many] Решите, чтобы продлить серию: уже { $count } дней
    }
puzzles-missed-wins = Упущенные победы
puzzles-missed-searching = Просматриваем последние партии…
puzzles-missed-none = Пока нет. Здесь появятся победы, которые вы упустили.
puzzles-missed-count =
    { $count ->
        [one] { $count } позиция для работы над ошибками
        [few] { $count } позиции для работы над ошибками
       *[many] { $count } позиций для работы над ошибками
    }
puzzles-missed-empty = Исправлять нечего. Если вы упустите победу в партии, позиция появится здесь.
puzzle-title = Задача { $number }
puzzle-missing-title = Не найдено
puzzle-missing = Такой задачи нет.
puzzle-task =
    { $count ->
        [one] Найдите выигрыш в { $count } ход.
        [few] Найдите выигрыш в { $count } хода.
       *[many] Найдите выигрыш в { $count } ходов.
    }
puzzle-missed-title = Упущенная победа
puzzle-missed-task = Здесь у вас был выигрыш. Найдите его теперь.
puzzle-rules = { $name }. { $summary }
puzzle-keep-going = Верно. Продолжайте.
puzzle-checking = Проверяем…
puzzle-solved = Решено. Отлично!
puzzle-solved-theme = Решено: «{ $theme }».
puzzle-solved-rated = Решено: «{ $theme }». Рейтинг { $rating } ({ $change })
puzzle-solved-daily =
    { $count ->
        [one] Решено: «{ $theme }». { $count } день подряд!
        [few] Решено: «{ $theme }». { $count } дня подряд!
       *[many] Решено: «{ $theme }». { $count } дней подряд!
    }
puzzle-analyse = Анализ
puzzle-next = Следующая

theme-capture = Верное взятие
theme-shot = Комбинация
theme-fork = Двойное нападение
theme-attack = Неотразимое нападение
theme-trap = Ловля шашки
theme-zugzwang = Цугцванг
theme-breakthrough = Прорыв в дамки
theme-manoeuvre = Тихий манёвр

run-title = Спринт на 3 минуты
run-invitation = Сколько успеете решить?
run-rules =
    { $seconds ->
        [one] { $rules }. Задачи усложняются, а неверный ход отнимает { $seconds } секунду.
        [few] { $rules }. Задачи усложняются, а неверный ход отнимает { $seconds } секунды.
       *[many] { $rules }. Задачи усложняются, а неверный ход отнимает { $seconds } секунд.
    }
run-start = Пустить часы
run-again = Ещё раз
run-skip = Пропустить (−{ $seconds } с)
run-score = Решено: { $count }
run-result = В прошлый раз решено: { $count }
run-best = Ваш рекорд: { $count }
run-missed = Нерешённые задачи
