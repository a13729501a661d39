### Model-translated from English.

online-title = Игра по сети
online-connecting = Подключение…
online-reconnecting = Восстанавливаем связь…
online-unreachable = Нет связи.
online-unreachable-detail = Страница заработает сама, когда появится сеть.
online-play-offline = Играть без сети
online-play-offline-meanwhile = Пока сыграть без сети
online-notice = Сообщение
online-update = Обновить
online-play-here = Играть здесь
online-find-game = Найти партию
online-switched = В другой вкладке сменили аккаунт. Теперь в этом браузере открыт аккаунт { $name }.
online-continue-as = Продолжить как { $name }
online-player-computer = Компьютер ({ $level })
online-player-former = Бывший игрок
duration-seconds = { $count } с
duration-minutes = { $count } мин

field-username = Имя игрока
field-username-hint = Его видят другие игроки.
field-password = Пароль
field-password-hint = Не менее 8 символов.
field-current-password = Текущий пароль
field-new-password = Новый пароль
field-recovery-code = Код восстановления
field-recovery-code-hint = Вы получили его при создании аккаунта.
field-table-code = Код стола
field-show = Показать
field-hide = Скрыть

sign-in-heading = Играйте с друзьями где угодно
sign-in-detail = Бесплатно, без почты и номера телефона.
sign-in-invited = Вас приглашают за стол { $code }
sign-in-invited-detail = Выберите имя или войдите в аккаунт.
sign-in-revoked = Ваш сеанс завершён
sign-in-revoked-detail = Войдите, чтобы продолжить.
sign-in-revoked-at-table = Войдите сейчас, чтобы вернуться за стол { $code }. Начатая партия ждать не будет.
sign-in-submit = Войти
sign-in-create = Создать аккаунт
sign-in-forgot = Забыли пароль?
sign-in-remembered = Я помню пароль
sign-in-set-password = Задать новый пароль
recovery-heading = { $name }, сохраните этот код
recovery-advice = Если вы забудете пароль, войти получится только по этому коду. Сделайте скриншот или запишите его: больше мы его не покажем.
recovery-copy = Копировать
recovery-continue = Продолжить

account-title = Аккаунт
account-signed-in-as = Вы вошли как
account-sign-out = Выйти
account-password = Сменить пароль
account-password-warning = Все остальные сеансы будут завершены, и вы получите новый код восстановления.
account-password-submit = Сохранить пароль
account-password-changed = Пароль изменён. Все остальные сеансы завершены.
account-recovery = Новый код восстановления
account-recovery-warning = Старый код перестанет работать.
account-recovery-submit = Показать новый код
account-delete = Удалить аккаунт
account-delete-warning = Ваше имя, партии и результаты исчезнут навсегда, а начатые партии будут сданы.
account-delete-submit = Да, удалить

online-account-link = Аккаунт: { $name }
online-private-table = Частный стол
online-private-table-detail = Отправьте другу ссылку
online-open-table = Открыть стол
online-open-table-detail = Правила ваши, сесть может любой
online-join = Сесть
online-watch-instead = Просто посмотреть
own-tables-heading = Ваши столы
own-table-vacant = Ждём соперника
own-table-code = Стол { $code }
own-table-carry-on = Продолжить
lobby-heading = Открытые столы
lobby-loading = Ищем…
lobby-empty = Сейчас никто не ждёт. Откройте стол, и его увидят все.
lobby-waiting = Ждёт { $duration }
lobby-house-rules = Свои правила: { $rules }
new-table-explanation = Ваш стол появится в общем списке. Если быстрая игра подберёт вам соперника, партия начнётся сама.
new-table-submit = Открыть стол

quick-match-title = Быстрая игра
quick-match-detail = С любым, кто ждёт
quick-match-board = Доска для быстрой игры
quick-match-board-8 = 8×8
quick-match-board-10 = 10×10
quick-match-searching = Ищем соперника…
quick-match-searching-detail = Партия начнётся сама на выбранной вами доске.
quick-match-computer = Сыграть с компьютером
quick-match-stop = Отменить поиск
quick-match-ended = Соперник не нашёлся.
quick-match-retry = Искать снова

scoreboard-heading = Счёт с друзьями
scoreboard-empty = Сыграйте партию за частным столом и узнайте, кто здесь босс.
scoreboard-rank = №
scoreboard-player = Игрок
scoreboard-won = В
scoreboard-drawn = Н
scoreboard-lost = П
scoreboard-boss = Босс
scoreboard-more = Ещё друзья
scoreboard-lead =
    { $draws ->
        [0] Вы ведёте { $wins }:{ $losses }
        [one] Вы ведёте { $wins }:{ $losses }, { $draws } ничья
        [few] Вы ведёте { $wins }:{ $losses }, { $draws } ничьи
       *[many] Вы ведёте { $wins }:{ $losses }, { $draws } ничьих
    }
scoreboard-level =
    { $draws ->
        [0] Счёт равный, { $wins }:{ $losses }
        [one] Счёт равный, { $wins }:{ $losses }, { $draws } ничья
        [few] Счёт равный, { $wins }:{ $losses }, { $draws } ничьи
       *[many] Счёт равный, { $wins }:{ $losses }, { $draws } ничьих
    }
scoreboard-trail =
    { $draws ->
        [0] Вы уступаете { $wins }:{ $losses }
        [one] Вы уступаете { $wins }:{ $losses }, { $draws } ничья
        [few] Вы уступаете { $wins }:{ $losses }, { $draws } ничьи
       *[many] Вы уступаете { $wins }:{ $losses }, { $draws } ничьих
    }

past-games-heading = История партий
past-games-older = Более ранние
past-game-title = Сыгранная партия
past-game-detail = { $rules } · { $date }
past-game-unreadable = Не удалось прочитать ходы этой партии.
past-game-won = Победа
past-game-won-on-time = Победа по времени
past-game-lost = Поражение
past-game-lost-on-time = Время истекло
past-game-lost-away = Тех. поражение
past-game-draw-claimed = Тех. ничья

clock-legend = Контроль времени
clock-none = Нет
clock-none-detail = Без часов: думайте сколько угодно
clock-minutes = { $minutes } мин
clock-detail = По { $minutes } мин плюс { $seconds } с на ход
clock-of-side =
    { $side ->
        [cream] Часы белых
       *[red] Часы красных
    }

invitation-play = Сыграем в шашки? Код стола { $code }: { $link }
invitation-watch = Заходите посмотреть партию в шашки! Код стола { $code }: { $link }
invitation-friends-watch = Позвать друзей посмотреть
invitation-others-watch = Позвать зрителей
invitation-copy-code = Копировать код
invitation-copy-link = Копировать ссылку
invitation-whatsapp = WhatsApp
invitation-whatsapp-label = Отправить в WhatsApp
invitation-qr = QR-код
invitation-qr-title = Отсканируйте, чтобы попасть за стол
invitation-qr-alt = QR-код ссылки, указанной ниже

table-title = Стол
table-open-title = Открытый стол
table-settings-summary = { $rules } · { $clock }
table-guest-sat-title = ● { $name } за столом
table-seat-host = Хозяин стола
table-seat-ready = На месте
table-seat-away = Пока не в сети
table-seat-free = Место свободно
table-seat-free-private = Отправьте код
table-seat-free-open = Стол виден всем
table-seat-free-visitor = Садитесь, если правила подходят
table-remove-guest = Убрать
table-add-computer = + Компьютер
table-level-title = Какой уровень?
table-change-rules = Изменить
table-change-rules-label = Изменить правила
table-rules-title = Выберите правила
table-rules-done = Готово
table-sit-down = Сесть за стол
table-waiting-for-host = Ждём, когда { $name } начнёт партию…
table-close = Закрыть стол
table-leave = Покинуть стол
table-leave-short = Уйти
table-leaving = Уходим…
table-full-watching = За этим столом нет мест. Вы зритель.
table-started-watching = Партия уже началась. Вы зритель.
table-opponent-walked-out = { $name } уходит, не начав партию. Место снова свободно.
table-not-sent = Не отправлено: нет связи. Попробуйте чуть позже.
table-slow-down = Не так быстро! Подождите немного.

table-own-expired = Ваш стол закрылся: за ним долго ничего не происходило. Можно открыть новый.
table-own-closed = Вы закрыли этот стол.
table-not-joinable = Этот стол ждёт соперника из быстрой игры, сесть за него по коду нельзя.
table-seat-forfeited = Партия закончилась раньше, чем обе стороны сделали ход, поэтому ваше место освободилось.

table-your-move = Ваш ход
table-your-move-title = ● Ваш ход
table-premove-set = Предход задан. Коснитесь доски для отмены
table-player-to-move = Ходит { $name }
table-watching = Вы зритель. Ходит { $name }
table-move-queued = Ход отправится, когда появится связь
table-called-off = Партия отменена и не засчитана
table-called-off-in = Отмена через { $time }
table-two-sentences = { $first }. { $second }
table-away-for = Не в сети { $time }
table-win-count =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
table-draw-count =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[many] { $count } ничьих
    }
table-draw-offered = Ничья предложена
table-draw-offered-by = { $name } предлагает ничью
table-draw-accept = Принять ничью
table-draw-decline = Играть дальше
table-draw-declined = Ничья отклонена. Играем дальше.
table-give-up-title = Сдаться?
table-give-up-warning = Эту партию выиграет { $name }.
table-give-up-uncounted = Ходов ещё не было, поэтому партия не будет засчитана.
table-give-up-confirm = Да, сдаться
table-show-result = Итог
claim-open = Завершить
claim-question = { $name } отсутствует уже { $duration }
claim-wait = Ждать дальше
claim-draw = Засчитать ничью
claim-win = Засчитать победу
claim-lost = Вас долго не было, поэтому { $name } забирает победу.
rematch-request-sent = Ждём, что ответит { $name }…
rematch-request-received = { $name } предлагает реванш
rematch-opponent-absent = { $name } пока не в сети
rematch-player-left = { $name } больше не за столом
rematch-table-closed = Стол закрыт

banter-title = Реплики
banter-mute = Скрыть реплики
banter-no-wahala = Без проблем
banter-i-don-chop-you = Ам — и нет шашки!
banter-well-played = Красиво сыграно
banter-oya-play = Ну же, ходите
banter-e-choke = Вот это да!
banter-good-game = Спасибо за игру

api-error-network = Нет связи. Проверьте сеть и попробуйте снова.
api-error-terms-changed = Хозяин стола только что изменил правила или контроль времени. Взгляните на них, прежде чем садиться.
api-error-name-length = В имени должно быть от 2 до 20 символов.
api-error-name-letters = В имени могут быть латинские или русские буквы (не вперемешку), цифры, пробелы и знаки . _ -
api-error-name-taken = Это имя занято или слишком похоже на занятое.
api-error-password-short = В пароле должно быть не менее 8 символов.
api-error-password-long = В пароле должно быть не более 256 символов.
api-error-password-common = Этот пароль слишком распространён или его легко угадать. Попробуйте фразу из нескольких слов.
api-error-wrong-sign-in = Неверное имя или пароль.
api-error-wrong-password = Неверный пароль.
api-error-wrong-recovery = Неверное имя или код восстановления.
api-error-signed-out = Сеанс завершён. Войдите, чтобы продолжить.
api-error-account-changed = В другой вкладке вошли в другой аккаунт.
api-error-banned = Администрация сайта запретила этому аккаунту играть по сети.
api-error-bad-code = Код стола состоит из четырёх или шести латинских букв.
api-error-no-table = Стола с таким кодом нет. Сверьте буквы с другом.
api-error-table-full = За этим столом нет мест.
api-error-table-started = Партия за этим столом уже началась.
api-error-table-expired = Этот стол закрылся: за ним долго ничего не происходило.
api-error-table-closed = Хозяин закрыл этот стол.
api-error-removed = Хозяин убрал вас из-за стола.
api-error-table-worn = Этот стол своё отслужил. Откройте новый.
api-error-not-seated = У вас нет места за этим столом.
api-error-not-host = Это может только хозяин стола.
api-error-no-opponent = Место соперника пока свободно.
api-error-needs-clock = С незнакомыми соперниками играют только с часами, в реальном времени.
api-error-no-game = У вас нет такой партии.
api-error-not-your-turn = Сейчас не ваш ход.
api-error-illegal-move = Такой ход здесь невозможен.
api-error-stale = Позиция уже изменилась.
api-error-still-playing = Сначала доиграйте партию или сдайтесь.
api-error-offered-already = Сделайте ход, прежде чем снова предлагать ничью.
api-error-opponent-here = Соперник отсутствует ещё недостаточно долго.
api-error-malformed = Сервер не смог прочитать сообщение.
api-error-too-long = Сообщение слишком длинное.
api-error-wrong-origin = Запрос пришёл с другого сайта.
api-error-outdated = Вышла новая версия Crowncap. Обновитесь, чтобы продолжить: партия не пропадёт.
api-error-slow-down = Слишком много попыток. Повторите через минуту.
api-error-too-many-codes = Слишком много неверных кодов. Повторите через минуту.
api-error-too-many-tables = У вас слишком много столов. Сначала доиграйте за одним из них или покиньте его.
api-error-too-many-sockets = Открыто слишком много вкладок с Crowncap.
api-error-busy = Сервер занят. Попробуйте чуть позже.
