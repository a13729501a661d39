### Model-translated from English.

learn-title = Обучение
learn-how-to-play = Как играть
learn-endings = Как заканчивается партия
learn-tips = Советы
learn-endgames = Окончания против идеальной защиты
learn-start = Начать обучение
learn-continue = Продолжить обучение
learn-finished = Пройден
learn-finished-count = Пройдено { $finished } из { $total }
learn-all-finished = Все уроки пройдены
learn-try-puzzles = Перейти к задачам
learn-endgame-waiting = Красные думают…
learn-endgame-winning =
    { $count ->
        [one] Выигрыш не упущен: до победы { $count } ход.
        [few] Выигрыш не упущен: до победы { $count } хода.
       *[many] Выигрыш не упущен: до победы { $count } ходов.
    }
learn-endgame-too-slow = Слишком медленно: раньше наступит ничья. Найдите путь короче.
learn-endgame-win-lost = Так выигрыш упущен. Попробуйте другой ход.
learn-endgame-drawn = Игра затянулась, и вышла ничья. Начните заново.
learn-rules-label = Правила
learn-change-rules = Изменить
learn-choose-rules = Выберите правила
learn-compare = Сравнить все правила
learn-no-such-lesson = Такого урока нет.
learn-wrong-move = Не тот ход.
learn-wrong-move-retry = Не тот ход. Попробуйте ещё.
learn-follow-arrow = Сыграйте { $move }, по стрелке.
learn-start-again = Заново
learn-next-lesson = Следующий урок
learn-all-lessons = Все уроки
compare-title = Виды шашек
compare-region = Сравнение правил
compare-rule-set = Правила
compare-counts = { $names }: другие случаи ничьей
compare-name-list = { $first } и { $second }
compare-try = Одна позиция по разным правилам
compare-move-count =
    { $count ->
        [one] { $count } ход на выбор
        [few] { $count } хода на выбор
       *[many] { $count } ходов на выбор
    }

lesson-step-title = Первый ход
lesson-step-intro = Шашки стоят на зелёных полях. Обычная шашка называется простой и ходит на одно поле вперёд по диагонали.
lesson-step-task = Нажмите на шашку, затем на точку. Или перетащите её.
lesson-step-done = Это и есть ход. Соперники ходят по очереди.

lesson-jump-title = Как бить
lesson-jump-intro = Если рядом стоит шашка соперника, а поле за ней свободно, её можно побить — перепрыгнуть через неё.
lesson-jump-task = Побейте красную шашку.
lesson-jump-done = Съели! Побитую шашку снимают с доски.

lesson-chain-title = Бейте дальше
lesson-chain-intro = Если с нового поля можно бить дальше, это обязательно. Нажимайте на поля по очереди или сразу на последнее.
lesson-chain-task = Побейте три шашки одним ходом.
lesson-chain-done = Три за один ход. Просветы в строю обходятся дорого.

lesson-backwards-title = Взятие назад
lesson-backwards-intro = Простая никогда не ходит назад. Но бить назад по этим правилам она может.
lesson-backwards-task = Побейте шашку позади себя.
lesson-backwards-done = Даже пройдя мимо, шашка остаётся под ударом.

lesson-forwards-only-title = Бьём только вперёд
lesson-forwards-only-intro = По этим правилам простая не ходит и не бьёт назад.
lesson-forwards-only-task = Рядом две красные шашки. Побейте ту, которую можно.
lesson-forwards-only-done = Шашку позади могла бы побить только дамка.

lesson-may-jump-title = Бить по желанию
lesson-may-jump-intro = По этим правилам вы сами решаете, бить или нет. Можно просто пойти любой шашкой, и штрафа не будет.
lesson-may-jump-task = У вас два взятия. Не бейте, а сделайте тихий ход.
lesson-may-jump-done = Выбор всегда за вами.

lesson-must-jump-title = Бить обязательно
lesson-must-jump-intro = По этим правилам бить обязательно. Если взятий несколько, выбирайте любое: большое или малое.
lesson-must-jump-task = Попробуйте тихий ход. Затем выберите любое взятие.
lesson-must-jump-done = Шашки, которыми можно ходить, всегда подсвечены.

lesson-must-take-most-title = Правило большинства
lesson-must-take-most-intro = По этим правилам бить обязательно, причём так, чтобы взять как можно больше шашек.
lesson-must-take-most-task = Попробуйте малое взятие, затем большое.
lesson-must-take-most-done = Шашки, которыми можно ходить, всегда подсвечены.

lesson-crown-title = В дамки!
lesson-crown-intro = Простая, закончившая ход на последнем ряду, становится дамкой: сверху на неё кладут вторую шашку.
lesson-crown-task = Дойдите до последнего ряда.
lesson-crown-done = Дамка ходит и бьёт во все четыре стороны.

lesson-crown-stops-title = В дамки — и стоп
lesson-crown-stops-intro = По этим правилам простая, попав при взятии на последний ряд, становится дамкой и останавливается, даже если есть кого бить.
lesson-crown-stops-task = Побейте с выходом на последний ряд.
lesson-crown-stops-done = Новой дамке придётся ждать следующего хода.

lesson-crown-passes-title = Без превращения
lesson-crown-passes-intro = По этим правилам, если с последнего ряда можно бить дальше, шашка обязана бить и остаётся простой.
lesson-crown-passes-task = Побейте с выходом на последний ряд и бейте дальше.
lesson-crown-passes-done = Две шашки взяты, но дамки нет: простая там не остановилась.

lesson-crown-jumps-title = Новая дамка бьёт сразу
lesson-crown-jumps-intro = По этим правилам простая, попав при взятии на последний ряд, сразу становится дамкой и бьёт дальше уже как дамка.
lesson-crown-jumps-task = Побейте с выходом на последний ряд и бейте дальше.
lesson-crown-jumps-done = Две шашки и дамка за один ход.

lesson-short-king-title = Короткая дамка
lesson-short-king-intro = По этим правилам дамка ходит на одно поле — вперёд или назад.
lesson-short-king-task = Побейте дамкой назад.
lesson-short-king-done = Дамка может напасть с любой стороны.

lesson-flying-king-title = Дальнобойная дамка
lesson-flying-king-intro = Дальнобойная дамка ходит по свободной диагонали на любое расстояние. Она бьёт шашку издалека и встаёт на свободное поле за ней.
lesson-flying-king-task = Побейте красную шашку из своего угла.
lesson-flying-king-done = Дальнобойная дамка стоит примерно трёх простых.

lesson-land-anywhere-title = Встаньте где хотите
lesson-land-anywhere-intro = По этим правилам дамка встаёт на любое свободное поле за побитой шашкой. Дальше она бьёт, только если может бить оттуда.
lesson-land-anywhere-task = Побейте одну шашку и встаньте так, чтобы ход закончился.
lesson-land-anywhere-done = Встав на другое поле, вы взяли бы две. Выбор за вами.

lesson-land-on-title = Дамка бьёт до конца
lesson-land-on-intro = По этим правилам, если за побитой шашкой есть поле, с которого можно бить дальше, дамка обязана встать на него.
lesson-land-on-task = Побейте дамкой обе шашки.
lesson-land-on-done = Остановиться раньше было нельзя.

lesson-last-cap-title = Последняя шашка
lesson-last-cap-intro = Проигрывает тот, у кого не осталось шашек. И тот, кто сдался.
lesson-last-cap-task = Закончите партию.
lesson-last-cap-done = У красных не осталось шашек. Вы победили.

lesson-blocked-title = Заприте соперника
lesson-blocked-intro = Кому нечем ходить, тот проиграл, сколько бы шашек у него ни было.
lesson-blocked-task = Заприте красную шашку.
lesson-blocked-done = Красные не могут ни ходить, ни бить. Вы победили.

lesson-draw-title = Ничья
lesson-draw-intro =
    { $endings ->
        [counted] Ничья наступает, если позиция повторилась трижды, если оба игрока согласны или если они сделали по { $count } { $count ->
            [one] ходу
            [few] хода
           *[many] ходов
        } без взятий и движения простых. В некоторых дамочных окончаниях свой счёт ходов, он виден под доской.
       *[other] Ничья наступает, если позиция повторилась трижды, если оба игрока согласны или если они сделали по { $count } { $count ->
            [one] ходу
            [few] хода
           *[many] ходов
        } без взятий и движения простых.
    }
lesson-draw-task = Дважды выйдите из угла на одно поле и вернитесь.
lesson-draw-done = Та же позиция в третий раз — ничья.

lesson-back-row-title = Держите первый ряд
lesson-back-row-intro = Пока ваш первый ряд на месте, сопернику не пройти в дамки. Сначала ходите другими шашками.
lesson-back-row-task = Не открывайте дверь и побейте того, кто постучится.
lesson-back-row-done = Красные упёрлись в полный ряд и поплатились.

lesson-centre-title = Занимайте центр
lesson-centre-intro = У бортовой шашки один путь вперёд. У центральной их два, и она успеет на любой фланг.
lesson-centre-task = Сделайте ход к центру.
lesson-centre-done = Отсюда шашка следит за обоими флангами.

lesson-pairs-title = Ходите парами
lesson-pairs-intro = Шашку нельзя побить, пока поле за ней занимает своя.
lesson-pairs-task = Красные грозят побить. Прикройте переднюю шашку.
lesson-pairs-done = Теперь красным не побить: поле занято.

lesson-diagonals-title = Следите за диагоналями
lesson-diagonals-intro = Дальнобойная дамка бьёт через всю доску. Перед ходом проверьте все диагонали, на которых она стоит.
lesson-diagonals-task = Уйдите из-под удара красной дамки.
lesson-diagonals-done = Шашка ушла с большака и пока в безопасности.

lesson-bad-trade-title = Невыгодный размен
lesson-bad-trade-intro = Когда бить необязательно, подставленная шашка может быть приманкой. Прежде чем бить, посмотрите, где окажетесь.
lesson-bad-trade-task = Побив, вы возьмёте одну, а потеряете две. Сделайте безопасный тихий ход.
lesson-bad-trade-done = Порядок. Все четыре шашки целы.

lesson-two-for-one-title = Отдать одну, взять две
lesson-two-for-one-intro = Когда бить обязательно, соперником можно управлять. Пожертвуйте шашку, чтобы завлечь его под удар.
lesson-two-for-one-task = Отдайте одну шашку и побейте две.
lesson-two-for-one-done = Одну отдали, две взяли. Это и есть комбинация.

lesson-trade-ahead-title = Размен при перевесе
lesson-trade-ahead-intro = Выиграть тремя шашками против двух трудно, а двумя против одной куда проще. С каждым разменом ваш перевес весомее.
lesson-trade-ahead-task = Разменяйте одну шашку на одну.
lesson-trade-ahead-done = Теперь у вас вдвое больше шашек, чем у красных.

lesson-king-opposition-title = Оппозиция
lesson-king-opposition-intro = Встаньте напротив дамки соперника через одно поле. Если ход за ней, ей придётся отступить. Это и есть оппозиция.
lesson-king-opposition-task = Оттесните красную дамку к борту и выиграйте.
lesson-king-opposition-done = Ей всё время приходилось ходить, и отступать стало некуда.

lesson-man-opposition-title = Оппозиция
lesson-man-opposition-intro = Когда встречаются две простые, под бой идёт та, чья очередь ходить. Встаньте напротив шашки соперника так, чтобы ход был за ним.
lesson-man-opposition-task = Остановите красную простую и выиграйте.
lesson-man-opposition-done = Оппозиция была у вас, и красным пришлось ходить первыми.

lesson-two-kings-title = Две дамки против одной
lesson-two-kings-intro = Одинокой дамке безопаснее всего в двойном углу. Займите одно из двух его полей, а второй дамкой отрежьте ей путь.
lesson-two-kings-task = Поймайте красную дамку.
lesson-two-kings-done = Две дамки выигрывают, нужно лишь терпение.

lesson-two-flying-kings-title = Две дамки против одной
lesson-two-flying-kings-intro = Дальнобойная дамка обычно уходит от двух. Но в углу у неё может не остаться безопасных диагоналей.
lesson-two-flying-kings-task = Поймайте красную дамку, пока она не вырвалась.
lesson-two-flying-kings-done = Все доступные ей поля были под ударом.

lesson-three-kings-title = Три дамки против двух
lesson-three-kings-intro = Держите дамки вместе и тесните соперника, пока не разменяете или не выиграете одну. А две против одной — это победа.
lesson-three-kings-task = Одолейте обе красные дамки.
lesson-three-kings-done = Это окончание должен знать каждый шашист.

lesson-three-flying-kings-title = Три дамки против одной
lesson-three-flying-kings-intro = Три дальнобойные дамки ловят одну только сообща. Отнимайте у неё диагональ за диагональю, пока не истёк лимит ходов.
lesson-three-flying-kings-task = Поймайте красную дамку.
lesson-three-flying-kings-done = Петля затянулась вовремя.
