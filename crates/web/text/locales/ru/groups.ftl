### Model-translated from English.

api-error-group-name = В названии должно быть от 1 до 40 символов. В одном слове нельзя смешивать алфавиты.
api-error-no-group = Вы не состоите в этой группе, или она удалена.
api-error-no-group-link = Эта ссылка на группу больше не работает. Попросите у участников новую.
api-error-group-full = В группе нет мест: в ней уже 500 участников.
api-error-too-many-groups = Вы уже в 20 группах, больше нельзя. Сначала выйдите из одной.
api-error-removed-from-group = Вас исключили из этой группы, поэтому ссылка для вас не работает.
api-error-not-group-admin = У вас нет на это прав в этой группе.
api-error-no-player = Игрока с таким именем нет.

groups-title = Группы
groups-empty = Так кто же здесь босс?
groups-empty-detail = Создайте группу и отправьте друзьям ссылку — общий рейтинг-лист вас рассудит.
groups-join-hint = Чтобы вступить в группу, откройте ссылку от любого её участника.
group-new = Новая группа
group-name-label = Название группы
group-create = Создать группу
group-create-detail = Вы получите ссылку для друзей. Всё, что внутри, видят только участники.
group-settings-heading = Правила и время
group-settings-change-label = Изменить правила и контроль времени
group-member-count =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
group-join-title = Вас приглашают
group-preview-caption = Поборитесь за первое место
group-join = Вступить в группу
group-join-detail = Участники увидят ваше имя и результаты в группе и будут знать, когда вы в сети.
group-invitation-message = Вступайте в группу «{ $name }» в Crowncap и покажите, кто здесь босс: { $link }

group-counts =
    { $members ->
        [one] { $members } участник, { $online } в сети
        [few] { $members } участника, { $online } в сети
       *[many] { $members } участников, { $online } в сети
    }
group-only-member = Пока здесь только вы. Отправьте ссылку друзьям.
group-games-heading = Сейчас играют
group-game-players = { $first } — { $second }
group-game-watch = Смотреть
group-results-heading = Последние результаты
group-result-win = Победа: { $winner }. Соперник: { $loser }
group-result-draw = { $first } и { $second } сыграли вничью
group-find-member = Найти участника
list-show-more = Показать ещё
ladder-heading = Рейтинг-лист
ladder-online = В сети
ladder-online-only = Только в сети
ladder-challenge = Вызвать
ladder-no-games = Партий пока нет
ladder-tally =
    { $draws ->
        [0] { $wins } В, { $losses } П
       *[other] { $wins } В, { $draws } Н, { $losses } П
    }
ladder-explanation = Учитываются вызовы и турниры этой группы. Рейтинг со знаком «?» предварительный: нужно больше партий.

group-settings-title = Настройки группы
group-save = Сохранить
group-cancel = Отмена
group-link-heading = Ссылка
group-replace-link = Заменить ссылку
group-replace-link-question = Заменить ссылку?
group-replace-link-detail = Старая ссылка перестанет работать. Все, кто уже вступил, останутся.
group-role-owner = Владелец
group-role-admin = Админ
group-manage = Действия
group-manage-label = Действия: { $name }
group-make-admin = Назначить админом
group-dismiss-admin = Снять права админа
group-hand-over = Передать группу
group-hand-over-detail = { $name } станет владельцем, а вы — админом. Вернуть вам группу сможет только новый владелец.
group-hand-over-confirm = Передать
group-remove-member = Исключить из группы
group-remove-member-detail = Исключённый участник не сможет вернуться по нынешней ссылке.
group-leave = Выйти из группы
group-leave-question = Выйти из группы?
group-leave-member = Вы сможете вернуться по ссылке, а ваш рейтинг в группе сохранится.
group-leave-owner = Владельцем станет админ, вступивший раньше других, а если админов нет — самый давний участник.
group-leave-last = Вы последний участник, поэтому группа и её рейтинг-лист будут удалены.
group-delete = Удалить группу
group-delete-question = Удалить группу?
group-delete-detail = Группа «{ $name }» и её рейтинг-лист исчезнут у всех навсегда. Партии останутся у игроков.
