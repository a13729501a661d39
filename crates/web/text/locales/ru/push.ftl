### Model-translated from English.

push-your-move = Ваш ход
push-your-move-body = { $name } ждёт вашего хода.
push-sat-down = Соперник на месте
push-sat-down-body = { $name } уже за вашим столом.
push-time-running-out = Время на исходе
push-hours-left-body =
    { $count ->
        [one] { $name } ждёт. На ход у вас примерно { $count } час.
        [few] { $name } ждёт. На ход у вас примерно { $count } часа.
       *[many] { $name } ждёт. На ход у вас примерно { $count } часов.
    }
push-minutes-left-body =
    { $count ->
        [one] { $name } ждёт. На ход у вас { $count } минута.
        [few] { $name } ждёт. На ход у вас { $count } минуты.
       *[many] { $name } ждёт. На ход у вас { $count } минут.
    }
push-won = Вы победили
push-won-body = { $name } проигрывает вам партию.
push-lost = Партия окончена
push-lost-body = Побеждает { $name }.
push-drawn = Ничья
push-drawn-body = Вы и { $name } сыграли вничью.
push-called-off = Партия отменена
push-called-off-body = Партия не засчитана. Соперник: { $name }.
push-challenged = Вызов
push-challenged-body = { $name } хочет с вами сыграть.
push-accepted = Вызов принят
push-accepted-body = Партия началась. Ваш соперник — { $name }.
push-paired = Вас ждёт турнирная партия
push-paired-body = Ваш соперник в турнире «{ $tournament }» — { $name }.

notifications-title = Уведомления
notifications-offer = Сообщать, когда ваш ход?
notifications-offer-waiting = Сообщить, когда друг сядет за стол?
notifications-accept = Сообщать
notifications-how = Как включить
notifications-not-now = Не сейчас
notifications-reason = Заочные партии идут, пока вас нет. Crowncap может сообщать на это устройство, что ход за вами, чтобы вы не проиграли по времени.
notifications-turn-on = Включить уведомления
notifications-turn-off = Отключить все
notifications-legend = Уведомления на этом устройстве
notifications-your-move = Ваш ход
notifications-challenge = Вызовы
notifications-sat-down = Друг сел за стол
notifications-time = Время на исходе
notifications-result = Результаты
notifications-tournament = Турнирные партии

notifications-plain-http = Для уведомлений нужен защищённый адрес. Откройте Crowncap по адресу, который начинается с https, или попросите такой адрес у администратора сайта.
notifications-not-installed = На iPhone и iPad уведомления приходят только из установленного приложения. В Safari выберите «Поделиться», затем «На экран „Домой“». Откройте Crowncap оттуда и войдите.
notifications-unsupported = Этот браузер не поддерживает уведомления. Если он встроен в другое приложение или работает в приватном режиме, откройте Crowncap в обычной вкладке Chrome, Firefox или Safari.
notifications-denied = Уведомления для этого сайта запрещены. Разрешите их в настройках сайта рядом с адресной строкой и обновите страницу.
notifications-nudge-instead = А пока можно напоминать друг другу о ходе в WhatsApp.
nudge-button = Напомнить в WhatsApp
nudge-your-move = Ваш ход! { $link }
nudge-challenge = Вызываю вас на партию в шашки. { $link }

api-error-unknown-push-service = Crowncap не может связаться со службой уведомлений этого браузера. Попробуйте позже или в Chrome, Firefox, Edge либо Safari.
api-error-bad-push-keys = Ключи уведомлений этого браузера недействительны.
