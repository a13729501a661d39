### Model-translated from English.

page-title = { $title } · Crowncap
not-found-title = Не найдено
not-found-page = По этому адресу нет страницы.
clipboard-copied = Скопировано
clipboard-failed = Не скопировано
action-uses-left = Осталось: { $count }

board-label = Доска
board-put-down = Выбор снят
board-targets = Можно пойти на { $squares }
board-target-list = { $first } или { $second }
board-move = { $side }: { $route }
board-first-position = Начальная позиция
board-keep-jumping = Бейте дальше
board-must-jump = Нужно бить
board-finish-jump = Завершите взятие
board-take-the-most = Нужно бить максимум: { $count }
board-land-on = Встаньте так, чтобы бить дальше
board-blocked = Эта шашка заперта
board-unreachable = Туда эта шашка пойти не может
board-move-own-cap =
    { $side ->
        [cream] Ходите белой шашкой
       *[red] Ходите красной шашкой
    }
board-cancel-move = Отменить ход
board-which-way = Каким путём?
board-route-option =
    { $count ->
        [0] Тихий ход
       *[other] Взять { $count }
    }
square-label = { $name }, { $content }
square-empty = пусто
square-selected = выбрана
square-movable = может ходить
square-next = можно пойти сюда
square-end = можно закончить ход здесь

set-up-computer-title = Игра с компьютером
set-up-pass-and-play-title = Игра вдвоём
set-up-faulty-link = Ошибка в ссылке
set-up-faulty-link-reason = По этой ссылке сыграть нельзя. { $reason }
set-up-from-position = Партия начнётся с заданной позиции и не попадёт в статистику.
set-up-level = Уровень
set-up-side = Ваш цвет
set-up-first-move =
    { $side ->
        [cream] Начинают белые.
       *[red] Начинают красные.
    }
set-up-names = Игроки
set-up-name-label =
    { $side ->
        [cream] За белых
       *[red] За красных
    }
set-up-practice = Тренировка
set-up-practice-detail = Помощь без ограничений. Не идёт в статистику.

settings-unreadable = Не удалось прочитать сохранённые настройки, поэтому изменения действуют, только пока открыта страница.
settings-replace = Перезаписать настройки
settings-appearance = Тема
settings-theme-auto = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-language = Язык
settings-language-auto = Как в браузере
settings-language-failed = Не удалось загрузить этот язык. Проверьте подключение.
settings-caps = Шашки
settings-caps-star = Звезда
settings-caps-sun = Солнце
settings-caps-bolt = Молния
settings-board = Доска
settings-board-palm = Пальма
settings-board-danfo = Данфо
settings-board-adire = Адире
settings-board-iroko = Ироко
settings-mute-banter = Без реплик компьютера
settings-sound = Звук
settings-vibration = Вибрация
settings-coordinates = Координаты
settings-flat-board = Плоская доска
settings-turn-board = Переворачивать доску
settings-turn-board-detail = В игре вдвоём доска повёрнута к тому, чей ход.
settings-take-the-most = Правило большинства
settings-take-the-most-detail = В «Дальнобойных дамках» бить нужно как можно больше шашек.
settings-slow-draw = Ничья по числу ходов
settings-slow-draw-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
settings-slow-draw-detail = Ходы каждой стороны без взятий и движения простых. В бразильских и русских шашках их всегда 15, на досках 10×10 — 25.
settings-rules-kept = Начатая партия идёт по прежним правилам.
settings-licences = Лицензии
