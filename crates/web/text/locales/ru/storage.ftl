### Model-translated from English.

home-title = Шашки
home-tagline = Шашки, как во дворе
home-play-now = Играть
home-carry-on = Продолжить
home-play-computer = С компьютером
home-pass-and-play = Игра вдвоём
home-play-online = Игра по сети
home-more = Ещё
home-learn = Обучение
home-analysis = Анализ
home-live-game = Ваша партия идёт
home-daily-puzzle = Задача дня
home-tournament-starts-in = Начало через { $duration }
home-two-players = Два игрока
home-game-detail = { $rules } · { $opponent }
home-practice-detail = { $rules } · { $opponent } · Тренировка
home-other-games = Ещё { $count }
offline-partial = Загружаем остальное для игры без сети…
offline-ready = Можно играть без сети

solo-finding-hint = Ищем подсказку…
solo-weighing-draw = Вы предлагаете ничью…
solo-draw-declined = Ничья отклонена. Играем дальше
solo-hint = Подсказка: { $route }
solo-your-move = Ваш ход
solo-clock-pause = Остановить часы
solo-clock-resume = Пустить часы
solo-clock-paused = Часы остановлены
solo-practice = Тренировка
solo-result = Итог
solo-new-game = Новая партия
solo-give-up-title = Сдаться?
solo-give-up-side-title =
    { $side ->
        [cream] Белые, сдаётесь?
       *[red] Красные, сдаётесь?
    }
solo-give-up-consequence = Победу получит соперник ({ $name }).
solo-give-up-unbegun = Вы ещё не ходили, поэтому поражение не будет засчитано.
solo-give-up-confirm = Да, сдаться
solo-not-recorded = Вы не сделали ни одного хода, поэтому партия не засчитана.
solo-draw-offer-title =
    { $side ->
        [cream] Белые предлагают ничью
       *[red] Красные предлагают ничью
    }
solo-draw-offer-question =
    { $side ->
        [cream] Белые, вы согласны?
       *[red] Красные, вы согласны?
    }
solo-draw-decline = Играть дальше
solo-draw-accept = Принять ничью
solo-rescue = Отменить три хода
solo-play-again = Сыграть ещё
solo-home = На главную
saved-missing-title = Партия не найдена
saved-missing = На этом устройстве такой партии нет.

notice-label = Сообщение
notice-dismiss = Закрыть
storage-blocked = Браузер запрещает хранить данные. Играть можно, но после выхода ничего не сохранится.
storage-full = Хранилище заполнено. Играть можно, но новые ходы не сохраняются.
storage-newer = Часть данных сохранена в более новой версии Crowncap. Обновите страницу.
storage-unreadable = Часть сохранённых данных не удалось прочитать. Они оставлены как есть.
unsaved-result-question = Браузер не смог сохранить партию. Записать её в файл?
unsaved-download = Сохранить в файл
unsaved-leave-title = Уйти без сохранения?
unsaved-leave-explanation = Браузер не смог сохранить партию: если уйти со страницы, она пропадёт. Её можно сохранить в файл, а потом импортировать в разделе «Статистика».
unsaved-stay = Остаться
unsaved-leave = Всё равно уйти
eviction-reminder = Не потеряйте партии
eviction-title = Не потеряйте партии
eviction-risk = Экспортируйте партии и задачи, чтобы иметь копию: этот браузер удалит их, если не заходить семь дней.
eviction-install = В установленном приложении они не пропадут. Чтобы установить его, выберите «Поделиться», затем «На экран „Домой“» (на Mac — «Добавить в Dock») и импортируйте туда свой файл.
eviction-postpone = Не сейчас

records-title = Статистика
records-loading = Считаем партии…
records-empty = Результатов пока нет. Доиграйте партию с компьютером, и она появится здесь.
records-best-streak = Лучшая серия
records-current-streak = Текущая серия
records-wins = Победы
records-draws = Ничьи
records-losses = Поражения
records-level = Уровень
records-won = Победа
records-drawn = Ничья
records-lost = Поражение
records-not-begun = Не в счёт
records-unfinished = Неоконченные партии
records-past-games = История партий
records-show-more = Показать ещё
records-game-detail = { $opponent } · { $date }
records-practice-detail = { $level }, тренировка · { $date }
# An English "turn" is a ply, and «ход» would count a move by each side.
records-move-count =
    { $count ->
        [one] { $count } полуход
        [few] { $count } полухода
       *[many] { $count } полуходов
    }

backup-title = Другой телефон
backup-explanation = Ваши партии, конспекты и решённые задачи хранятся в этом браузере. Экспортируйте их в файл и импортируйте на другом телефоне: его данные тоже сохранятся.
backup-export = Экспорт
backup-import = Импорт
backup-pdn-title = Другие шашечные программы
backup-save-pdn = Сохранить PDN
backup-open-pdn = Открыть PDN
backup-writing = Создаём файл…
backup-incomplete = Часть сохранённых данных не удалось прочитать, поэтому файл может быть неполным.
backup-reading = Читаем файл…
import-nothing-new = Всё, что есть в этом файле, уже здесь.
import-added =
    { $count ->
        [one] Добавлена { $count } партия.
        [few] Добавлены { $count } партии.
       *[many] Добавлено { $count } партий.
    }
import-updated =
    { $count ->
        [one] Обновлена { $count } партия.
        [few] Обновлены { $count } партии.
       *[many] Обновлено { $count } партий.
    }
import-diverged =
    { $count ->
        [one] На другом телефоне { $count } партия сложилась иначе, поэтому сохранены обе версии.
        [few] На другом телефоне { $count } партии сложились иначе, поэтому сохранены обе версии.
       *[many] На другом телефоне { $count } партий сложились иначе, поэтому сохранены обе версии.
    }
import-solved-puzzles =
    { $count ->
        [one] Добавлена { $count } решённая задача.
        [few] Добавлены { $count } решённые задачи.
       *[many] Добавлено { $count } решённых задач.
    }
import-missed-wins =
    { $count ->
        [one] Добавлена { $count } упущенная победа.
        [few] Добавлены { $count } упущенные победы.
       *[many] Добавлено { $count } упущенных побед.
    }
import-progress = Прогресс в задачах и уроках обновлён.
import-studies =
    { $count ->
        [one] Добавлен или обновлён { $count } конспект.
        [few] Добавлено или обновлено { $count } конспекта.
       *[many] Добавлено или обновлено { $count } конспектов.
    }
import-failed = Файл { $file } не импортирован. { $cause }
import-too-large = Он больше { $megabytes } МБ.
import-unreadable = Браузер не смог его прочитать.
import-no-reader = Не загрузился модуль чтения. Проверьте связь.
import-foreign = Он создан не в Crowncap или обрезан.
import-newer = Он создан в более новой версии Crowncap: обновите страницу.
import-damaged = Он повреждён: { $detail }.
import-damaged-game = В нём повреждена партия { $number }.
import-damaged-turn = В нём повреждена партия { $number }: ошибка в полуходе { $turn }.
import-damaged-study = В нём повреждён конспект { $number }.
import-storage-full = Хранилище заполнено.
import-storage-blocked = Браузер запрещает хранить данные.
import-partly-saved = Часть конспектов или прогресс в задачах не сохранились. Не удаляйте файл, освободите место и импортируйте его снова.
