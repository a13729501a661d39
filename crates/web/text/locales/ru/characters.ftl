### Model-translated from English.

character-name =
    { $level ->
        [easy] Малыш Тунде
        [normal] Мама Нкечи
        [hard] Кондуктор Суле
        [expert] Тётя Биси
       *[master] Дед Олойе
    }
character-summary = { $name }. { $summary }
character-thinking = { $name } думает…
character-next = Дальше: { $name }
character-easy-line =
    { $cue ->
        [start] Я играю уже целую неделю!
        [capture] Ой, это я так?
        [captured] Эй! Они мне были нужны.
        [crowned] Мама, у меня дамка!
        [won] Я выиграл? Всем расскажу!
        [drawn] Зато никто не плачет.
       *[lost] Ещё разок — и за уроки.
    }
character-normal-line =
    { $cue ->
        [start] Садитесь. Суп подождёт.
        [capture] Спасибо за добавку.
        [captured] А кто за это заплатит?
        [crowned] А теперь перчику.
        [won] Поешьте и возвращайтесь.
        [drawn] Один котёл, две ложки.
       *[lost] Молодец. Вам двойная порция.
    }
character-hard-line =
    { $cue ->
        [start] Готовьте без сдачи!
        [capture] А ну-ка, все на выход.
        [captured] Водитель! Они не платят!
        [crowned] Конечная!
        [won] Ваша остановка. Берегите голову.
        [drawn] Пробка. Никто не едет.
       *[lost] Сегодня едете бесплатно.
    }
character-expert-line =
    { $cue ->
        [start] Дайте-ка снять с вас мерку.
        [capture] Чик-чик.
        [captured] Хм. Нитка торчит.
        [crowned] Сидит как влитая.
        [won] Семь раз отмерь, один отрежь.
        [drawn] Мы одного покроя.
       *[lost] Чистая работа. Стежок к стежку.
    }
character-master-line =
    { $cue ->
        [start] Это дерево посадил я. Садитесь.
        [capture] Спелые манго падают сами.
        [captured] Берите. Я терпелив.
        [crowned] Корона помнит мою голову.
        [won] Приходите ещё. Дерево подождёт.
        [drawn] Можете звать меня по имени.
       *[lost] Садитесь на моё место. Заслужили.
    }
