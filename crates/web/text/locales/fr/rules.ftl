### Model-translated from English.

rules-legend = Règles
rules-more = Autres règles
rules-done = OK
rules-unknown-id = Il n’y a pas de règles nommées « { $id } ».
rules-take-the-most-detail = La plus grande prise est obligatoire.
rules-common = Une rafle commencée doit être terminée. Vous perdez si vous n’avez plus de pièces ou plus de coup possible. La partie est nulle d’un commun accord, si une position se présente une troisième fois, ou à la longue, sans prise ni coup de pion.
rules-endgame-counts = Nulle aussi après
house-rules-title = Règles maison
house-rules-intro = { $name } : jouez comme dans votre quartier.
house-rules-differences = Différences avec « { $name } »
house-rules-standard = Standard
house-rules-reset = Rétablir

switch-capturing = Prise
switch-men = Pions
switch-kings = Dames
switch-far-row = Dernière rangée en pleine rafle
switch-landing = Arrivée de la dame volante
setting-list = { $first } · { $second }
setting-optional = Prise facultative
setting-optional-detail = Vous pouvez jouer un autre coup, sans pénalité.
setting-forced = Prise obligatoire
setting-forced-detail = S’il y a plusieurs prises, vous choisissez.
setting-most = Prise majoritaire
setting-most-detail = Il faut prendre le plus de pièces possible.
setting-back = Le pion prend aussi en arrière
setting-back-detail = Sans prise, il ne peut qu’avancer.
setting-no-back = Le pion ne prend qu’en avant
setting-no-back-detail = Seule une dame peut prendre en arrière.
setting-fly = Dames volantes
setting-fly-detail = Elles glissent et prennent à toute distance en diagonale.
setting-no-fly = Dames à un pas
setting-no-fly-detail = Une case à la fois, dans toutes les directions.
setting-crown-stops = La promotion arrête la rafle
setting-crown-stops-detail = Un pion qui atteint la dernière rangée en prenant devient dame et s’arrête.
setting-crown-passes = Pas de promotion au passage
setting-crown-passes-detail = S’il peut encore prendre depuis la dernière rangée, le pion continue et reste pion.
setting-crown-jumps = La nouvelle dame continue
setting-crown-jumps-detail = Le pion est promu sur la dernière rangée et poursuit sa rafle en dame.
setting-land-any = La dame se pose librement
setting-land-any-detail = Sur n’importe quelle case libre derrière la pièce prise.
setting-land-on = La dame poursuit sa rafle
setting-land-on-detail = Si une case d’arrivée lui permet de prendre encore, elle doit s’y poser.

fact-board = Damier
fact-board-eight = 8×8
fact-board-ten = 10×10
fact-board-mirrored = 10×10, inversé
fact-jumping-forced = Obligatoire
fact-jumping-optional = Facultative
fact-which = Choix de la prise
fact-which-most = Majoritaire
fact-which-any = Libre
fact-men = Le pion prend
fact-men-back = En avant et en arrière
fact-men-forward = En avant seulement
fact-kings-short = À un pas
fact-kings-fly = Volantes
fact-kings-land-on = Volantes, rafle à poursuivre
fact-far-row-stops = Promu, s’arrête
fact-far-row-passes = Continue, reste pion
fact-far-row-jumps = Promu, continue
fact-first-move = Premier coup
fact-slow-draw-moves =
    { $count ->
        [one] Après { $count } coup chacun
       *[other] Après { $count } coups chacun
    }

draw-no-progress =
    { $count ->
        [one] { $count } coup chacun sans prise ni coup de pion.
       *[other] { $count } coups chacun sans prise ni coup de pion.
    }
draw-lone-king-two =
    { $count ->
        [one] { $count } coup chacun avec une dame seule contre une ou deux pièces, dont une dame.
       *[other] { $count } coups chacun avec une dame seule contre une ou deux pièces, dont une dame.
    }
draw-lone-king-three =
    { $count ->
        [one] { $count } coup chacun avec une dame seule contre trois pièces, dont une dame.
       *[other] { $count } coups chacun avec une dame seule contre trois pièces, dont une dame.
    }
draw-long-diagonal =
    { $count ->
        [one] { $count } coup chacun avec une dame seule tenant la grande diagonale contre trois pièces.
       *[other] { $count } coups chacun avec une dame seule tenant la grande diagonale contre trois pièces.
    }
draw-four-or-five =
    { $count ->
        [one] { $count } coup chacun avec quatre ou cinq pièces, une dame dans chaque camp, sans prise ni promotion.
       *[other] { $count } coups chacun avec quatre ou cinq pièces, une dame dans chaque camp, sans prise ni promotion.
    }
draw-six-or-seven =
    { $count ->
        [one] { $count } coup chacun avec six ou sept pièces, une dame dans chaque camp, sans prise ni promotion.
       *[other] { $count } coups chacun avec six ou sept pièces, une dame dans chaque camp, sans prise ni promotion.
    }
draw-three-kings =
    { $count ->
        [one] { $count } coup joué par trois dames contre une dame seule.
       *[other] { $count } coups joués par trois dames contre une dame seule.
    }

countdown-repeated = Même position deux fois : nulle à la troisième
countdown-or-repetition =
    { $count ->
        [one] Nulle dans { $count } coup, ou par triple répétition
       *[other] Nulle dans { $count } coups, ou par triple répétition
    }
countdown-no-progress =
    { $count ->
        [one] Nulle dans { $count } coup, sauf prise ou coup de pion
       *[other] Nulle dans { $count } coups, sauf prise ou coup de pion
    }
countdown-lone-king =
    { $count ->
        [one] Nulle dans { $count } coup si la dame seule résiste
       *[other] Nulle dans { $count } coups si la dame seule résiste
    }
countdown-long-diagonal =
    { $count ->
        [one] Nulle dans { $count } coup si la dame tient la grande diagonale
       *[other] Nulle dans { $count } coups si la dame tient la grande diagonale
    }
countdown-material =
    { $count ->
        [one] Nulle dans { $count } coup, sauf prise ou promotion
       *[other] Nulle dans { $count } coups, sauf prise ou promotion
    }
