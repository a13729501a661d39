### Model-translated from English.

app-name = Crowncap
language-name = Русский

button-back = Вернуться
button-close = Закрыть
button-go-home = На главную
button-try-again = Ещё раз
button-start-game = Начать партию
button-hint = Подсказка
button-take-back = Отменить
button-offer-draw = Ничья
button-give-up = Сдаться
button-keep-playing = Играть дальше
button-rematch = Реванш
button-review = Разбор
button-previous = Назад
button-next = Вперёд
button-rules = Правила
button-settings = Настройки

player-you = Вы
player-computer = Компьютер
seat-captured-count =
    { $count ->
        [one] Взята { $count } шашка
        [few] Взяты { $count } шашки
       *[many] Взято { $count } шашек
    }
