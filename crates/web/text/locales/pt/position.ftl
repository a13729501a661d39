### Model-translated from English.

fen-too-long = Um FEN tem no máximo { $limit } bytes.
fen-turn = Um FEN começa com W ou B, indicando quem joga, e não com “{ $text }”.
fen-list = Uma lista de peças começa com W ou B, o que não é o caso de “{ $text }”.
fen-listed-twice =
    { $side ->
        [cream] As peças brancas estão listadas duas vezes.
       *[red] As peças vermelhas estão listadas duas vezes.
    }
fen-not-listed =
    { $side ->
        [cream] As peças brancas não estão listadas: um FEN tem a forma W:Wa1,Kc3:Bf6.
       *[red] As peças vermelhas não estão listadas: um FEN tem a forma W:Wa1,Kc3:Bf6.
    }
fen-range = O intervalo { $range } deve ir da casa de número menor para a de número maior.
fen-empty = O tabuleiro está vazio.
square-error-light = { $square } é uma casa clara, e só se joga nas escuras.
square-error-off-board = { $square } fica fora do tabuleiro.
square-error-lettered = { $square } não é uma casa do tabuleiro 10×10, cujas casas são numeradas de 1 a 50.
square-error-unreadable = “{ $text }” não é uma casa.
position-error-shared-square = Há duas peças na casa { $square }.
position-error-uncrowned =
    { $side ->
        [cream] A pedra branca da casa { $square } está na fileira de coroação, onde seria dama.
       *[red] A pedra vermelha da casa { $square } está na fileira de coroação, onde seria dama.
    }
position-error-too-many =
    { $side ->
        [cream] As Brancas têm { $count } peças, e cada lado pode ter no máximo { $limit }.
       *[red] As Vermelhas têm { $count } peças, e cada lado pode ter no máximo { $limit }.
    }
