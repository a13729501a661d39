### Model-translated from English.

side-cream = Белые
side-red = Красные
side-to-move =
    { $side ->
        [cream] Ход белых
       *[red] Ход красных
    }
piece-cream-man = белая простая
piece-cream-king = белая дамка
piece-red-man = красная простая
piece-red-king = красная дамка

level-easy = Лёгкий
level-normal = Средний
level-hard = Сложный
level-expert = Эксперт
level-master = Мастер
level-easy-summary = Зевает шашки.
level-normal-summary = Борьба на равных.
level-hard-summary = Считает вперёд и ставит ловушки.
level-expert-summary = Редко упускает комбинацию.
level-master-summary = Играет в полную силу. Удачи!

rule-set-naija = Нигерийские шашки
rule-set-classic = Чекерс
rule-set-english = Чекерс, бить обязательно
rule-set-flying = Дальнобойные дамки
rule-set-flying-most = Дальнобойные, бить максимум
rule-set-pool = Пул
rule-set-brazilian = Бразильские
rule-set-russian = Русские
rule-set-street = Нигерийские 10×10
rule-set-international = Международные 10×10
rule-set-with-house-rules = { $name }, свои правила
rule-set-naija-summary = Как во дворе: дамки дальнобойные, бить по желанию.
rule-set-classic-summary = Дамки ходят на одно поле, бить по желанию.
rule-set-english-summary = Дамки ходят на одно поле, бить обязательно.
rule-set-flying-summary = Дамки дальнобойные, бить обязательно.
rule-set-flying-most-summary = Дамки дальнобойные, правило большинства.
rule-set-pool-summary = Дамки дальнобойные и бьют до конца.
rule-set-brazilian-summary = Дальнобойные дамки, правило большинства, быстрые ничьи.
rule-set-russian-summary = Пройдя в дамки, шашка сразу бьёт дальше.
rule-set-street-summary = Большая доска: дамки дальнобойные, бить обязательно.
rule-set-international-summary = Стоклеточные шашки с правилом большинства.

result-draw = Ничья
result-you-win = Вы победили
# In result-named-*, $name is a player (singular) or a side (plural), so no verb can agree with it.
result-named-wins = Победа: { $name }
result-with-reason = { $verdict }. { $reason }
result-you-no-pieces = У вас не осталось шашек.
result-you-no-move = У вас не осталось ходов.
result-you-gave-up = Вы сдались.
result-you-out-of-time = У вас истекло время.
result-you-left = Вы вышли из партии.
result-named-no-pieces = { $name }: не осталось шашек.
result-named-no-move = { $name }: не осталось ходов.
result-named-gave-up = { $name }: партия сдана.
result-named-out-of-time = { $name }: время истекло.
result-named-left = { $name }: выход из партии.
result-draw-repetition = Позиция повторилась трижды.
result-draw-agreement = Соперники согласились на ничью.
result-draw-left = Один игрок вышел, а другой выбрал ничью.

route-landings = { $landings }, затем на { $to }
route-step = с { $from } на { $to }
route-step-crowned = с { $from } на { $to }, в дамки
route-capture =
    { $count ->
        [one] с { $from } на { $landings }, взята { $count } шашка
        [few] с { $from } на { $landings }, взяты { $count } шашки
       *[many] с { $from } на { $landings }, взято { $count } шашек
    }
route-capture-crowned =
    { $count ->
        [one] с { $from } на { $landings }, взята { $count } шашка, в дамки
        [few] с { $from } на { $landings }, взяты { $count } шашки, в дамки
       *[many] с { $from } на { $landings }, взято { $count } шашек, в дамки
    }
