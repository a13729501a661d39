### Model-translated from English.

pdn-title = Открыть партии
pdn-paste-label = Вставьте PDN
pdn-paste-placeholder = Партия, FEN или ходы из чата
pdn-choose-file = Выбрать файл
pdn-read-text = Прочитать текст
pdn-close-file = Закрыть эти партии

pdn-reading = Читаем…
pdn-file-too-large = Файл не открыт: он больше { $limit } МБ.
pdn-file-unreadable = Файл не открыт: браузер не смог его прочитать.
pdn-reader-unavailable = Файл не открыт: не загрузился модуль чтения. Проверьте связь.
pdn-no-games = Партий не найдено.
pdn-games-read =
    { $count ->
        [one] Прочитана { $count } партия.
        [few] Прочитаны { $count } партии.
       *[many] Прочитано { $count } партий.
    }
pdn-games-partly-read =
    { $count ->
        [one] Прочитана { $count } партия, не прочитано: { $failed }.
        [few] Прочитаны { $count } партии, не прочитано: { $failed }.
       *[many] Прочитано { $count } партий, не прочитано: { $failed }.
    }
pdn-not-stored = Браузер не смог сохранить копию, поэтому при обновлении страницы партии закроются.
pdn-rules-question = По каким правилам?
pdn-rules-detail = В тексте правила не указаны, а подходит несколько видов.
pdn-read-as = Прочитано по правилам: { $names }.
pdn-rule-set-list = { $list }; { $next }

pdn-search-label = Найти игрока или турнир
pdn-no-match = Подходящих партий нет.
pdn-show-more = Показать ещё
pdn-players = { $first } — { $second }
pdn-game-number = Партия { $number }
pdn-event-and-date = { $event } · { $date }

pdn-errors-title = Что не удалось прочитать
pdn-warnings-title =
    { $count ->
        [one] { $count } замечание
        [few] { $count } замечания
       *[many] { $count } замечаний
    }
pdn-unlisted-count = Не показано ещё: { $count }.
pdn-diagnostic = Партия { $game }, строка { $line }. { $message }

pdn-error-illegal-move = Ход { $written } невозможен ({ $rules }).
pdn-error-ambiguous-move = Запись { $written } подходит к нескольким взятиям, и по следующим ходам неясно, к какому.
pdn-error-invalid-move = «{ $written }» — не ход.
pdn-error-invalid-fen = Ошибка в FEN. { $reason }
pdn-error-unsupported-variant = Вид шашек «{ $name }» не поддерживается.
pdn-error-unsupported-game-type = GameType «{ $value }» не поддерживается.
pdn-error-setup-after-moves = Расстановка позиции посреди партии не поддерживается.
pdn-error-ambiguous-rules = В партии нет тега GameType, а по правилам «{ $first }» и «{ $second }» она идёт по-разному.
pdn-error-unclosed-comment = Комментарий не закрыт.
pdn-error-unclosed-variation = Вариант не закрыт.
pdn-error-tag-too-long = Тег не закрыт в пределах { $limit } байт.
pdn-error-nesting-too-deep = Глубина вложенности вариантов больше { $limit }.
pdn-error-game-too-long = Партия длиннее { $limit } байт.
pdn-error-too-many-tags =
    { $limit ->
        [one] В партии больше { $limit } тега.
        [few] В партии больше { $limit } тегов.
       *[many] В партии больше { $limit } тегов.
    }

pdn-warning-malformed-tag = В теге { $name } не хватает кавычки или скобки, он прочитан как «{ $value }».
pdn-warning-repeated-tag = Тег { $name } повторяется, его второе значение «{ $value }» сохранено как комментарий.
pdn-warning-unknown-variant = Вид шашек «{ $name }» неизвестен и не повлиял на выбор правил.
pdn-warning-unknown-result = Результат «{ $result }» не распознан и сохранён как текст.
pdn-warning-conflicting-results = В теге Result указано «{ $tag }», а после ходов — «{ $terminator }». Взято значение тега.
pdn-warning-wrong-result-named = Результат «{ $result }» исправлен: в заключительной позиции побеждает { $name }.
pdn-warning-wrong-result =
    { $side ->
        [cream] Результат «{ $result }» исправлен: в заключительной позиции побеждают белые.
       *[red] Результат «{ $result }» исправлен: в заключительной позиции побеждают красные.
    }
pdn-warning-wrong-move-number = Ход { $expected } записан под номером { $actual }. Возможно, какой-то ход пропущен или повторён.
pdn-warning-text-kept = Текст «{ $text }» не распознан как нотация и сохранён как комментарий.
pdn-warning-text-ignored = Текст «{ $text }» похож на нотацию, но не распознан и пропущен.
pdn-warning-unplayable-variation = Вариант «{ $text }» невозможно разыграть, он сохранён как комментарий.
pdn-warning-uncrowned-man = Простая на последнем ряду прочитана как дамка.
pdn-warning-more =
    { $count ->
        [one] К этой партии есть ещё { $count } замечание.
        [few] К этой партии есть ещё { $count } замечания.
       *[many] К этой партии есть ещё { $count } замечаний.
    }
