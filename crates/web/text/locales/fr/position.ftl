### Model-translated from English.

fen-too-long = Un FEN ne peut pas dépasser { $limit } octets.
fen-turn = Un FEN commence par W ou B pour indiquer le trait, et non par « { $text } ».
fen-list = Une liste de pièces commence par W ou B, ce qui n’est pas le cas de « { $text } ».
fen-listed-twice =
    { $side ->
        [cream] La liste des pièces blanches figure deux fois.
       *[red] La liste des pièces rouges figure deux fois.
    }
fen-not-listed =
    { $side ->
        [cream] Il manque la liste des pièces blanches. Exemple de FEN : W:Wa1,Kc3:Bf6.
       *[red] Il manque la liste des pièces rouges. Exemple de FEN : W:Wa1,Kc3:Bf6.
    }
fen-range = La plage { $range } doit aller du plus petit numéro de case au plus grand.
fen-empty = Le damier est vide.
square-error-light = { $square } est une case claire, et on ne joue que sur les cases foncées.
square-error-off-board = { $square } est hors du damier.
square-error-lettered = { $square } n’existe pas sur le damier 10×10, dont les cases sont numérotées de 1 à 50.
square-error-unreadable = « { $text } » n’est pas une case.
position-error-shared-square = Deux pièces occupent la case { $square }.
position-error-uncrowned =
    { $side ->
        [cream] Le pion blanc en { $square } est sur sa rangée de promotion, où il serait une dame.
       *[red] Le pion rouge en { $square } est sur sa rangée de promotion, où il serait une dame.
    }
position-error-too-many =
    { $side ->
        [cream] Les Blancs ont { $count } pièces, pour un maximum de { $limit } par camp.
       *[red] Les Rouges ont { $count } pièces, pour un maximum de { $limit } par camp.
    }
