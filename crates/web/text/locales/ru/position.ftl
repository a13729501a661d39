### Model-translated from English.

fen-too-long = Длина FEN — не более { $limit } байт.
fen-turn = FEN должен начинаться с W или B (чей ход), а не с «{ $text }».
fen-list = Список шашек должен начинаться с W или B, а здесь — «{ $text }».
fen-listed-twice =
    { $side ->
        [cream] Шашки белых перечислены дважды.
       *[red] Шашки красных перечислены дважды.
    }
fen-not-listed =
    { $side ->
        [cream] Шашки белых не перечислены. Пример FEN: W:Wa1,Kc3:Bf6.
       *[red] Шашки красных не перечислены. Пример FEN: W:Wa1,Kc3:Bf6.
    }
fen-range = Диапазон { $range } должен идти от меньшего номера поля к большему.
fen-empty = Доска пуста.
square-error-light = { $square } — светлое поле, а играют только на тёмных.
square-error-off-board = Поле { $square } — за пределами доски.
square-error-lettered = На доске 10×10 нет поля { $square }: её поля нумеруются от 1 до 50.
square-error-unreadable = «{ $text }» — не поле.
position-error-shared-square = На поле { $square } стоят две шашки.
position-error-uncrowned =
    { $side ->
        [cream] Белая простая на поле { $square } стоит на последнем ряду, где была бы дамкой.
       *[red] Красная простая на поле { $square } стоит на последнем ряду, где была бы дамкой.
    }
position-error-too-many =
    { $side ->
        [cream] Шашек у белых: { $count }, а допустимо не более { $limit }.
       *[red] Шашек у красных: { $count }, а допустимо не более { $limit }.
    }
