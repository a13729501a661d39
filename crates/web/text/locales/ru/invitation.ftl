### Model-translated from English.

api-error-needs-account = Для этого нужен аккаунт с паролем.
api-error-bad-link = Ссылка неполная или больше не действует.

anonymous-name = { $name } (гость)
anonymous-section-heading = Сохраните свои партии
anonymous-add-password = Задать пароль
anonymous-add-password-detail = Партии будут доступны на любом телефоне, и вы сможете создавать столы.
anonymous-sign-in-detail = Создайте аккаунт или войдите в свой. Ваши партии сохранятся.
anonymous-handover = Перейти в браузер
anonymous-handover-detail = Открыли в мессенджере? Место за столом останется за вами.
anonymous-keep-account = Оставить

invite-title = Приглашение
invite-heading = { $name } приглашает вас сыграть
invite-detail = Шашки. Без регистрации и установки.
invite-your-name = Ваше имя
invite-playing-as = Вы играете как { $name }.
invite-only-watch = Просто посмотреть
invite-have-account = У меня есть аккаунт
invite-name-length = Введите имя: от 2 до 20 букв.
invite-name-letters = Введите имя русскими или латинскими буквами, не смешивая их.
invite-name-taken = За этим столом такое имя уже есть. Добавьте инициал или выберите другое.
invite-too-many = По этой ссылке только что прошло слишком много людей. Попробуйте через десять минут или войдите в аккаунт.
invite-full = За этим столом нет мест
invite-over = Партия окончена
invite-players = Играют { $host } и { $guest }
invite-watch = Смотреть
invite-see-game = Посмотреть итог
invite-own-game = Сыграть свою партию
invite-own-seat-hint = Одно из мест ваше? Вернитесь в приложение, где вы сели за стол, и нажмите «Перейти в браузер». Или, если у вас есть пароль:
invite-unreachable = Нет связи. Пробуем снова…
invite-bad-link = Ссылка неполная. Попросите друга прислать её ещё раз.
invite-expired = Приглашение больше не действует. Попросите у друга новое.

handover-title = Перейти в браузер
handover-send-heading = Место останется за вами
handover-send-detail = Партии из встроенного браузера мессенджера видны только в нём.
handover-send-menu = Откройте меню приложения и выберите «Открыть в браузере». Или скопируйте ссылку и вставьте её в Chrome или Safari.
handover-send-warning = Ссылка одноразовая и действует 15 минут. Никому её не давайте: кто её откроет, будет играть за вас.
handover-receive-heading = Перенести партии игрока { $name }
handover-receive-detail = Они продолжатся в этом браузере.
handover-merge-detail = Они перейдут в аккаунт, который здесь открыт: { $name }.
handover-expired = Ссылка устарела или уже использована. Вернитесь туда, где вы сели за стол, и снова нажмите «Перейти в браузер».
