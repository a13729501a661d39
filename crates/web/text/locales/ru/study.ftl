### Model-translated from English.

engine-unavailable = Загружаем движок. Проверьте связь

moves-label = Ходы
moves-empty = Ходов пока нет
moves-earlier = Предыдущие ходы
moves-later = Следующие ходы
moves-start = В начало
moves-end = В конец
moves-first-position = Начальная позиция
moves-turn-of = Полуход { $ply } из { $total }
study-analyse = Анализ

link-error-title = Ошибка в ссылке
link-error = Не удалось открыть ссылку. { $error }
link-error-too-long = Длина ссылки — не более { $limit } байт.
link-error-newer = Она создана в более новой версии Crowncap: обновите страницу.
link-error-rules = Правил с названием «{ $value }» нет.
link-error-draw = Нет правила ничьей с лимитом ходов «{ $value }».
link-error-field = Не удалось прочитать параметр «{ $name }»: «{ $value }».
link-error-ply = Ошибка в полуходе { $ply }. { $error }
link-error-outcome = Результат в ней не соответствует ходам.
link-error-game-over = Партия уже окончена.
link-error-move-too-long = Запись хода слишком длинная.
link-error-move-unreadable = «{ $move }» — не ход. Примеры записи: c3-d4, 11-15, c1xa3xc5.
link-error-move-illegal = Ход { $move } здесь невозможен.
link-error-move-ambiguous = Запись { $move } подходит к нескольким взятиям: укажите все промежуточные поля.

review-title = Разбор партии
review-no-moves = Ходов не было, разбирать нечего.
review-in-progress = Разбираем…
review-progress-label = Разобрано
review-accuracy = Точность
review-percentage = { $percent }%
review-graph-label = У кого был перевес
review-graph-turn = Полуход { $ply }
review-graph-chances = Полуход { $ply }. { $side }: шансы { $percent }%
review-next-error = К ошибке
review-summary = Итоги
review-key-moments = Решающие моменты
review-no-errors = Компьютер не нашёл ошибок ни у одной из сторон.
review-grade-find = Находка
review-grade-slip = Неточность
review-grade-mistake = Ошибка
review-grade-blunder = Зевок
review-grade-heading = { $grade }.
review-better-heading = Лучше было { $move }.
review-find = Единственный хороший ход: любой другой был бы ошибкой.
review-only-move = Единственный ход.
review-best-move = Компьютер сыграл бы так же.
review-sound-move = Надёжный ход.
review-show-why = Почему?
review-better-move = Как лучше
review-back-to-game = К партии
review-played-line = К чему ведёт этот ход
review-better-line = Более сильный ход
review-retry-prompt = { $side } могли сыграть сильнее. Как?
review-retry-waiting = Сделайте ход на доске.
review-retry-checking = Проверяем…
review-retry-same-move = Так и было сыграно в партии.
review-retry-better-exists = Есть ход сильнее.
review-retry-accepted = Да, это хороший ход.
review-retry-accepted-status = Отлично

# This and review-caps are feminine accusative: every sentence uses them as a direct object.
review-cap-count =
    { $count ->
        [1] одну
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
        [11] одиннадцать
        [12] двенадцать
       *[other] { $count }
    }
review-caps =
    { $count ->
        [one] { $spelled } шашку
        [few] { $spelled } шашки
       *[many] { $spelled } шашек
    }
review-loses-caps =
    { $count ->
        [one] Теперь { $opponent } даром забирают { $taken } шашку.
        [few] Теперь { $opponent } даром забирают { $taken } шашки.
       *[many] Теперь { $opponent } даром забирают { $taken } шашек.
    }
review-loses-exchange =
    { $count ->
        [one] Теперь { $opponent } отдают { $given } шашку и забирают { $taken }.
        [few] Теперь { $opponent } отдают { $given } шашки и забирают { $taken }.
       *[many] Теперь { $opponent } отдают { $given } шашек и забирают { $taken }.
    }
review-allows = Теперь { $effect }.
review-allows-later =
    { $moves ->
        [one] Не позже чем через { $moves } ход { $effect }.
        [few] Не позже чем через { $moves } хода { $effect }.
       *[many] Не позже чем через { $moves } ходов { $effect }.
    }
review-misses = Упущен ход { $move }. После него { $effect }.
review-gain = Дальше { $effect }.
review-with-crowning = { $sentence } Попутно { $side } проходят в дамки.
review-positional = Компьютер предпочитает { $move }: по его оценке, так { $mover } получают более выгодную позицию.

effect-win-no-pieces = { $side } побеждают: { $other } остаются без шашек
effect-win-no-move = { $side } побеждают: { $other } остаются без ходов
effect-repetition = { $side } добиваются ничьей повторением позиции
effect-move-count = { $side } держатся до ничьей по числу ходов
effect-breakthrough = { $side } прорываются в дамки
effect-sacrifice-to-crown = { $side } жертвуют { $caps } и прорываются в дамки
effect-ending = { $side } переходят в выигранное окончание, сохраняя { $caps } и оставляя сопернику { $count }
effect-no-safe-move = { $other } попадают в цугцванг: безопасных ходов нет
effect-one-safe-move = { $other } остаются с единственным безопасным ходом
effect-capture = { $side } даром забирают { $caps }
effect-exchange = { $side } отдают { $caps } и забирают { $taken }
effect-shot = { $side } выигрывают { $caps } комбинацией: отдают { $given }, а забирают { $taken }
effect-in-and-out = { $side } выигрывают { $caps } комбинацией с пропуском соперника в дамки
effect-fork = { $side } с поля { $square } нападают сразу на две шашки и выигрывают { $caps }
effect-breeches = { $side } ставят дамку в «любки» — между двумя шашками, на поле { $square } — и выигрывают { $caps }
effect-attack = { $side } нападают на шашку { $square } и выигрывают { $caps }: { $other } не могут защититься
effect-trapped-king = { $side } ловят дамку на поле { $square } и выигрывают { $caps }
effect-trapped-man = { $side } ловят простую на поле { $square } и выигрывают { $caps }
effect-zugzwang = { $other } попадают в цугцванг и теряют { $caps }
effect-manoeuvre = { $side } выигрывают { $caps }

analysis-title = Анализ
analysis-more = Ещё
analysis-best-moves = Лучшие ходы
analysis-score-even = Равенство
analysis-score-wins-in =
    { $moves ->
        [one] { $side }: победа в { $moves } ход
        [few] { $side }: победа в { $moves } хода
       *[many] { $side }: победа в { $moves } ходов
    }
analysis-score-lead = { $side } +{ $whole },{ $tenths }
analysis-players = Игроки
analysis-result-void = Поражение обоим игрокам
analysis-next-moves = Выбор следующего хода
analysis-main-move = { $move }, главный вариант
analysis-variation-move = { $move }, побочный вариант
analysis-back-to-game = К партии
analysis-too-deep = Не выполнено: глубина вложенности вариантов — не более { $limit }.
analysis-too-large =
    { $limit ->
        [one] Не добавлено: в партии может быть не более { $limit } хода.
        [few] Не добавлено: в партии может быть не более { $limit } ходов.
       *[many] Не добавлено: в партии может быть не более { $limit } ходов.
    }
analysis-illegal-move = Не добавлено: такой ход здесь невозможен.
analysis-too-much-text = Не сохранено: объём комментариев в конспекте — не более { $limit } байт.
analysis-edit = Правка
analysis-undo = Отменить
analysis-redo = Повторить
analysis-promote = Повысить вариант
analysis-delete = Удалить с этого хода
analysis-comment = Комментарий
analysis-marks = Оценка хода
analysis-mark-brilliant = Блестящий ход
analysis-mark-good = Хороший ход
analysis-mark-interesting = Интересный ход
analysis-mark-doubtful = Сомнительный ход
analysis-mark-mistake = Ошибка
analysis-mark-blunder = Зевок
analysis-tools = Инструменты
analysis-engine = Движок
analysis-engine-switch = Включить движок
analysis-think-longer = Глубже
analysis-depth = Глубина { $depth }
analysis-turn-board = Перевернуть доску
analysis-play-from-here = Доиграть с компьютером
analysis-review-game = Разобрать партию
analysis-share = Поделиться или сохранить
analysis-open-file = Открыть файл PDN
analysis-game-link = Ссылка на партию
analysis-game-link-too-long =
    { $size ->
        [one] Партия слишком длинная для ссылки. С комментариями и вариантами она занимает { $size } байт, а ссылка вмещает { $limit }. Сохраните её в файл PDN: в нём ничего не потеряется.
        [few] Партия слишком длинная для ссылки. С комментариями и вариантами она занимает { $size } байта, а ссылка вмещает { $limit }. Сохраните её в файл PDN: в нём ничего не потеряется.
       *[many] Партия слишком длинная для ссылки. С комментариями и вариантами она занимает { $size } байт, а ссылка вмещает { $limit }. Сохраните её в файл PDN: в нём ничего не потеряется.
    }
analysis-position-link = Ссылка на позицию
analysis-pdn = PDN
analysis-copy = Копировать
analysis-save-file = Сохранить в файл PDN

# A study is a saved annotated game. «Этюд» would mean a composed endgame.
studies-title = Ваши конспекты
studies-none = Конспектов пока нет. Прокомментируйте ход на доске анализа, и конспект сохранится здесь.
studies-new = Новый конспект
studies-save = Сохранить как конспект
studies-name = Название конспекта
studies-untitled = Без названия
studies-detail = { $rules } · { $date }
studies-saved = Сохранено в ваших конспектах.
studies-unsaved = После любой правки партия сохранится в ваших конспектах.
studies-too-many =
    { $limit ->
        [one] В браузере хранится не более { $limit } конспекта. Удалите ненужные, чтобы освободить место.
        [few] В браузере хранится не более { $limit } конспектов. Удалите ненужные, чтобы освободить место.
       *[many] В браузере хранится не более { $limit } конспектов. Удалите ненужные, чтобы освободить место.
    }
studies-missing-title = Конспект не найден
studies-missing = Конспект хранится только в том браузере, где он создан, а здесь его нет. Попросите ссылку на партию или файл PDN.
studies-delete-named = Удалить «{ $title }»
studies-delete-question = Удалить конспект?
studies-delete-warning = Конспект «{ $title }» и комментарии в нём нельзя будет восстановить.
studies-delete = Удалить
studies-keep = Оставить

explorer-title = Дебюты
explorer-open = Изучить дебюты
explorer-source = Источник партий
explorer-own-games = Ваши партии
explorer-file = Открытый файл
explorer-indexing = Индексируем партии
explorer-no-file = Файл не открыт.
explorer-no-games = В этих партиях по правилам «{ $rules }» такая позиция не встречалась.
explorer-too-deep =
    { $count ->
        [one] Учитывается только начало каждой партии: { $count } ход.
        [few] Учитывается только начало каждой партии: { $count } хода.
       *[many] Учитывается только начало каждой партии: { $count } ходов.
    }
explorer-moves = Сыгранные ходы
explorer-move =
    { $count ->
        [one] { $count } партия. Побед белых: { $cream }, ничьих: { $drawn }, побед красных: { $red }.
        [few] { $count } партии. Побед белых: { $cream }, ничьих: { $drawn }, побед красных: { $red }.
       *[many] { $count } партий. Побед белых: { $cream }, ничьих: { $drawn }, побед красных: { $red }.
    }
explorer-game-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
explorer-ballot = Дебют № { $number }
explorer-barred-ballot = Дебют № { $number }, исключён из жеребьёвки

editor-title = Расстановка
editor-prompt = Нажмите на поле, чтобы поставить или снять шашку.
editor-unplayable = У каждой стороны должна быть шашка, а у той, что ходит, — возможный ход.
editor-piece = Поставить
editor-turn = Чей ход
editor-rules = Правила
editor-fen = FEN
editor-clear = Очистить
editor-reset = Сбросить
editor-play = Играть
