### Model-translated from English.

picture-players = { $first } — { $second }
picture-game-caption =
    { $count ->
        [one] { $rules } · { $count } ход
        [few] { $rules } · { $count } хода
       *[many] { $rules } · { $count } ходов
    }
picture-puzzle-task =
    { $side ->
        [cream] Ход белых. Найдёте выигрыш?
       *[red] Ход красных. Найдёте выигрыш?
    }
picture-scoreboard-boss = Босс здесь — { $name }
picture-scoreboard-level = Лидеры идут вровень
picture-scoreboard-caption = Победы – ничьи – поражения
picture-tally = { $wins } – { $draws } – { $losses }
picture-site-title = Шашки, как во дворе
picture-site-subtitle = С компьютером — без сети, с другом — где угодно.
picture-site-caption = Бесплатно и без установки
picture-table-full = Оба места заняты. Заходите посмотреть.
picture-code-title = Садитесь за стол

preview-description = { $subtitle } · { $caption }

share-button = Поделиться
share-send = Отправить
share-whatsapp = WhatsApp
share-copy-link = Копировать ссылку
share-save-picture = Скачать картинку
share-save-gif = Скачать GIF
share-picture-alt = { $title }. { $subtitle }
share-drawing = Рисуем картинку…
share-drawing-failed = Браузер не смог нарисовать картинку, но ссылка работает.
share-hold-to-save = Если картинка не скачивается, нажмите на неё и удерживайте.
share-send-failed = Браузер не смог это отправить. Выберите WhatsApp или скопируйте ссылку.
share-gif-pending = Создаём GIF…
share-gif-ready = GIF скачивается.
share-gif-offline = Для GIF нужен интернет. Попробуйте, когда появится связь.
share-gif-busy = Сервер занят. Попробуйте чуть позже.
share-gif-too-long = Эта партия слишком длинная для GIF.
share-message-with-link = { $message } { $link }
share-game-message = { $players }. { $title }! Смотрите партию:
share-unfinished-game-message = { $players }. Смотрите партию:
share-scoreboard-message = { $title }. Сможете лучше?
share-puzzle-message = { $title }. { $task }
share-own-name = Ваше имя (необязательно)
share-side-name =
    { $side ->
        [cream] Кто играет белыми
       *[red] Кто играет красными
    }
