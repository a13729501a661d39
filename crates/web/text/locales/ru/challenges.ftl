### Model-translated from English.

challenges-heading = Вызовы
challenge-tag-answer = Ответьте
challenge-tag-sent = Отправлен
challenge-tag-declined = Отклонён
challenge-title = Вызов
challenge-link = Бросить вызов: { $name }
challenge-offer-heading = Ваш соперник: { $name }
challenge-send = Отправить вызов
challenge-needs-account = Чтобы отправить вызов, нужен аккаунт. Ваши партии сохранятся.
challenge-create-account = Создать аккаунт
challenge-received-heading = { $name } хочет с вами сыграть
challenge-accept = Принять
challenge-decline = Отклонить
challenge-sent-heading = Ждём, что ответит { $name }
challenge-sent-slow = Ждать здесь не нужно. Вызов действует неделю, а партия начнётся, когда его примут.
challenge-sent-live = Не закрывайте страницу: партия начнётся, как только вызов примут. Он действует 15 минут.
challenge-withdraw = Отменить вызов
challenge-declined = Ваш вызов отклонён.
challenge-dismiss = ОК
challenge-ended = Этот вызов больше не действует.

block-button = Заблокировать: { $name }
block-title = Заблокировать игрока?
block-warning = Вы не сможете вызывать друг друга, садиться за один стол и встречаться в быстрой игре. Начатые партии продолжатся.
block-cancel = Отмена
block-confirm = Заблокировать
block-done = Вы заблокировали этого игрока.
block-undo = Разблокировать
block-undo-label = Разблокировать: { $name }
blocks-title = Чёрный список
blocks-explanation = Эти игроки не могут бросить вам вызов, сесть за ваш стол или попасться вам в быстрой игре.
blocks-empty = Список пуст. Чтобы заблокировать игрока, нажмите на его имя в истории партий.

api-error-no-challenge = У вас нет такого вызова.
api-error-own-account = Это ваше собственное имя.
api-error-blocked = С этим игроком сыграть нельзя: один из вас заблокировал другого.
api-error-too-many-challenges = Слишком много ваших вызовов не принято. Попробуйте завтра.
api-error-too-many-blocks = Заблокировать можно не более 500 игроков. Сначала разблокируйте кого-нибудь.
api-error-pair-at-table-limit = У одного из вас слишком много столов. Попробуйте, когда закончится одна из партий.
