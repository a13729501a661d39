### Model-translated from English.

api-error-no-tournament = Такого турнира нет, или он проходит в группе, в которой вы не состоите.
api-error-tournament-name = В названии турнира должно быть от 1 до 40 символов.
api-error-bad-start-time = Выберите время начала в ближайшие 30 дней.
api-error-bad-schedule = Турниру нужен контроль времени. В швейцарской системе от 2 до 15 туров, а жеребьёвка дебютов возможна только по правилам «Чекерс, бить обязательно».
api-error-too-few-entrants = Для турнира нужно не менее 3 игроков.
api-error-tournament-full = В турнире нет мест: в нём уже 256 игроков.
api-error-entries-closed = Запись на этот турнир закрыта.
api-error-tournament-over = Этот турнир завершён.
api-error-not-organiser = Это может только организатор.
api-error-too-many-tournaments = Одновременно можно участвовать не более чем в 20 турнирах и проводить не более 20.
api-error-too-many-corrections = В турнире допускается не более 100 исправлений.
api-error-no-game-record = В этой партии нет ходов.

tournament-title = Турнир
tournament-list-title = Турниры
tournament-list-empty = Проведите турнир на вылет, по круговой или швейцарской системе: от 3 до 256 игроков. Поделитесь ссылкой, а дальше всё пойдёт само.
tournament-list-detail =
    { $count ->
        [one] { $format } · { $count } игрок
        [few] { $format } · { $count } игрока
       *[many] { $format } · { $count } игроков
    }
tournament-list-more = Показать более ранние
tournament-list-winner = Победитель: { $name }
tournament-phase-open = Запись
tournament-phase-running = Идёт
tournament-phase-finished = Завершён
tournament-phase-cancelled = Отменён
tournament-titles = Титулы
tournament-title-detail =
    { $count ->
        [one] { $count } игрок · { $day }
        [few] { $count } игрока · { $day }
       *[many] { $count } игроков · { $day }
    }

tournament-new = Новый турнир
tournament-create = Создать турнир
tournament-name = Название турнира
tournament-format = Система
tournament-knockout = На вылет
tournament-league = Круговая
tournament-swiss = Швейцарка
tournament-knockout-detail = Проигравший матч выбывает.
tournament-league-detail = Каждый играет с каждым.
tournament-swiss-detail = Никто не выбывает. В каждом туре у вашего соперника столько же очков, сколько у вас.
tournament-rounds = Туры
tournament-rounds-automatic = Авто
tournament-match-length = В каждом матче
tournament-single = Одна партия
tournament-double = Две партии
tournament-ballots = Жеребьёвка дебютов
tournament-ballots-detail = Каждый матч начинается с одного из 156 трёхходовых дебютов ACF.
tournament-set-time = Начать в заданное время
tournament-set-time-detail = Иначе вы начнёте турнир сами, когда все запишутся.
tournament-start-time = Время начала
tournament-start-time-hint = В вашем часовом поясе. Каждый игрок увидит своё время.

tournament-starts-at = Начало: { $time }
tournament-starts-by-organiser = Начало — по команде организатора
tournament-round-of = Тур { $round } из { $total }
tournament-final = Финал
tournament-semi-finals = Полуфинал
tournament-quarter-finals = Четвертьфинал
tournament-winner = Победитель: { $name }
tournament-no-winner = Завершён без победителя
tournament-cancelled-by-organiser = Организатор отменил турнир
tournament-cancelled-too-few = Отменён: записалось меньше 3 игроков
tournament-cancelled-expired = Отменён: за 30 дней его так и не начали
tournament-own-entered = Вы записаны. Партия откроется сама.
tournament-own-waiting = Следующая партия откроется сама.
tournament-own-bye = В этом туре вы свободны.
tournament-own-eliminated = Вы выбыли. Оставайтесь посмотреть!
tournament-own-withdrawn = Вы сняты с турнира.
tournament-own-rank = Ваше место: { $rank } из { $total }
tournament-play = Играть: { $name }
tournament-enter = Записаться
tournament-start = Начать турнир
tournament-withdraw = Сняться
tournament-withdraw-title = Сняться с турнира?
tournament-withdraw-detail = Если турнир уже начался, в оставшихся партиях вам засчитают поражения, а вернуться будет нельзя.
tournament-cancel = Отменить турнир
tournament-cancel-title = Отменить турнир?
tournament-cancel-detail = Начатые партии будут отменены, а титул никому не достанется.
tournament-keep = Вернуться
tournament-export-pdn = Партии (PDN)
tournament-export-csv = Таблица (CSV)
tournament-share-message = { $winner } выигрывает турнир «{ $name }» в Crowncap.
tournament-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
tournament-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }

tournament-regulations = Регламент
tournament-fact-organiser = Организатор
tournament-fact-group = Группа
tournament-fact-games = Партии
tournament-fact-scoring = Очки
tournament-fact-ties = При равенстве
tournament-fact-no-shows = Неявка
tournament-fact-late-entry = Поздняя запись
tournament-scoring = 2 очка за победу, 1 за ничью
tournament-scoring-swiss = 2 очка за победу, 1 за ничью. Свободный тур считается победой.
tournament-ties-knockout = При равном счёте играется ещё одна партия. Первым ходит игрок с более низким посевом, а при ничьей дальше проходит его соперник.
tournament-ties-league = Личные встречи (ЛВ), коэффициент Зоннеборна — Бергера (ЗБ), число побед, затем посев
tournament-ties-swiss = Коэффициенты Бухгольца (Бх) и Зоннеборна — Бергера (ЗБ), число побед, затем посев
tournament-no-shows-live = Сделайте первый ход за 3 минуты, иначе — поражение. Две неявки подряд — снятие с турнира.
tournament-no-shows-slow = Сделайте первый ход вовремя, иначе — поражение. Две неявки подряд — снятие с турнира.
tournament-late-entry-swiss = Пока не сыграна половина туров, без очков за пропущенные
tournament-late-entry-none = После начала невозможна

tournament-view = Показать
tournament-standings = Таблица
tournament-bracket = Сетка
tournament-games = Партии
tournament-column-player = Игрок
tournament-column-points = Очки
tournament-column-head-to-head = ЛВ
tournament-column-buchholz = Бх
tournament-column-sonneborn-berger = ЗБ
tournament-column-wins = Побед
tournament-column-round = Т{ $round }
tournament-cell-opponent = с №{ $rank }
tournament-bye = Без пары
tournament-withdrawn = Вне турнира
tournament-undecided = Пока неизвестно
tournament-live = Идёт
tournament-page-of = Страница { $page } из { $total }
tournament-columns-of = Столбцы: { $page } из { $total }
tournament-previous-page = Предыдущая страница
tournament-next-page = Следующая страница
tournament-previous-round = Предыдущий тур
tournament-next-round = Следующий тур
tournament-previous-columns = Предыдущие столбцы
tournament-next-columns = Следующие столбцы

tournament-match-title = { $first } — { $second }
tournament-game = Партия { $number }
tournament-tie-break = Тай-брейк
tournament-first-mover = Начинает { $name }
tournament-ballot = Дебют по жребию: { $moves }
tournament-watch = Смотреть
tournament-replay = Просмотр
tournament-result-running = Идёт игра
tournament-result-win = Победа: { $name }
tournament-result-draw = Ничья
tournament-result-forfeit = Техническое поражение: { $name }
tournament-result-both-forfeit = Техническое поражение обоим
tournament-corrected = Решение организатора
tournament-correct = Исправить результат
tournament-correct-detail = Все увидят, что вы его изменили. Рейтинги останутся прежними.
tournament-correct-knockout-detail = Если дальше теперь проходит другой игрок, последующие матчи переигрываются.
tournament-corrections = Исправления
tournament-correction = Тур { $round }, { $first } — { $second }. { $result }
tournament-correction-detail = Автор исправления: { $name }. Было: «{ $previous }»

tournament-back = К турниру
tournament-next-game = К следующей партии
tournament-next-game-ready = Ваша следующая партия началась.
tournament-next-game-short = Следующая
