### Model-translated from English.

side-cream = Blancs
side-red = Rouges
side-to-move =
    { $side ->
        [cream] Trait aux Blancs
       *[red] Trait aux Rouges
    }
piece-cream-man = pion blanc
piece-cream-king = dame blanche
piece-red-man = pion rouge
piece-red-king = dame rouge

level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-easy-summary = Laisse des pièces en prise.
level-normal-summary = À armes égales.
level-hard-summary = Anticipe et tend des pièges.
level-expert-summary = Rate rarement une combinaison.
level-master-summary = Pleine puissance. Bonne chance.

rule-set-naija = Dames Naija
# "Dames classiques" would mean the 10×10 game to a French speaker.
rule-set-classic = Checkers classique
rule-set-english = Checkers, prise obligatoire
rule-set-flying = Dames volantes
rule-set-flying-most = Dames volantes, prise majoritaire
rule-set-pool = Pool
rule-set-brazilian = Dames brésiliennes
rule-set-russian = Dames russes
rule-set-street = Naija de rue 10×10
rule-set-international = International 10×10
rule-set-with-house-rules = { $name }, règles maison
rule-set-naija-summary = Comme au quartier : dames volantes, prise facultative.
rule-set-classic-summary = Dames à un pas, prise facultative.
rule-set-english-summary = Dames à un pas, prise obligatoire.
rule-set-flying-summary = Dames volantes, prise obligatoire.
rule-set-flying-most-summary = Dames volantes, prise majoritaire.
rule-set-pool-summary = La dame vole et doit poursuivre sa rafle.
rule-set-brazilian-summary = Dames volantes, prise majoritaire, nulles rapides.
rule-set-russian-summary = Le pion promu en pleine rafle continue en dame.
rule-set-street-summary = Grand damier : dames volantes, prise obligatoire.
rule-set-international-summary = Le jeu mondial, avec prise majoritaire.

result-draw = Partie nulle
result-you-win = Vous avez gagné
# $name is a player (singular) or a side (plural), so the result-named messages have no verb.
result-named-wins = Victoire : { $name }
result-with-reason = { $verdict }. { $reason }
result-you-no-pieces = Vous n’avez plus de pièces.
result-you-no-move = Vous ne pouvez plus jouer.
result-you-gave-up = Vous avez abandonné.
result-you-out-of-time = Votre temps est écoulé.
result-you-left = Vous avez quitté la partie.
result-named-no-pieces = { $name } : plus aucune pièce.
result-named-no-move = { $name } : plus aucun coup possible.
result-named-gave-up = { $name } : abandon.
result-named-out-of-time = { $name } : temps écoulé.
result-named-left = { $name } : départ en cours de partie.
result-draw-repetition = La même position s’est présentée trois fois.
result-draw-agreement = Les deux camps ont accepté la nulle.
result-draw-left = Un joueur est parti, l’autre a choisi la nulle.

route-landings = { $landings }, puis { $to }
route-step = { $from } vers { $to }
route-step-crowned = { $from } vers { $to }, devient dame
route-capture =
    { $count ->
        [one] { $from } vers { $landings }, prend { $count } pièce
       *[other] { $from } vers { $landings }, prend { $count } pièces
    }
route-capture-crowned =
    { $count ->
        [one] { $from } vers { $landings }, prend { $count } pièce, devient dame
       *[other] { $from } vers { $landings }, prend { $count } pièces, devient dame
    }
