### Model-translated from English.

learn-title = Apprendre
learn-how-to-play = Comment jouer
learn-endings = Gagner ou faire nulle
learn-tips = Conseils
learn-endgames = Finales, contre une défense parfaite
learn-start = Commencer les leçons
learn-continue = Continuer les leçons
learn-finished = Terminée
learn-finished-count =
    { $finished ->
        [one] { $finished } terminée sur { $total }
       *[other] { $finished } terminées sur { $total }
    }
learn-all-finished = Toutes les leçons sont terminées
learn-try-puzzles = Essayer les problèmes
learn-endgame-waiting = Les Rouges réfléchissent…
learn-endgame-winning =
    { $count ->
        [one] Le gain est toujours là : plus que { $count } coup.
       *[other] Le gain est toujours là : plus que { $count } coups.
    }
learn-endgame-too-slow = Trop lent : la nulle arriverait avant. Essayez un coup plus direct.
learn-endgame-win-lost = Ce coup laisse échapper le gain. Essayez-en un autre.
learn-endgame-drawn = C’était trop long : la partie est nulle. Recommencez.
learn-rules-label = Leçons pour
learn-change-rules = Changer
learn-choose-rules = Choisir les règles
learn-compare = Comparer toutes les règles
learn-no-such-lesson = Cette leçon n’existe pas.
learn-wrong-move = Pas ce coup-là.
learn-wrong-move-retry = Pas ce coup-là. Réessayez.
learn-follow-arrow = Essayez { $move }, en suivant la flèche.
learn-start-again = Recommencer
learn-next-lesson = Leçon suivante
learn-all-lessons = Toutes les leçons
compare-title = Règles du jeu
compare-region = Comparaison des règles
compare-rule-set = Règles
compare-counts = { $names } : nulle aussi après
compare-name-list = { $first } et { $second }
compare-try = Une même position selon les règles
compare-move-count =
    { $count ->
        [one] { $count } coup possible
       *[other] { $count } coups possibles
    }

lesson-step-title = Le premier pas
lesson-step-intro = On joue sur les cases vertes. Une pièce simple s’appelle un pion : il avance d’une case en diagonale.
lesson-step-task = Touchez votre pion, puis un point. Ou faites-le glisser.
lesson-step-done = Voilà un coup. Chaque camp joue à son tour.

lesson-jump-title = Sauter pour prendre
lesson-jump-intro = Si une pièce adverse touche la vôtre et que la case derrière elle est libre, vous pouvez sauter par-dessus et la prendre.
lesson-jump-task = Prenez le pion rouge.
lesson-jump-done = Et hop, mangé ! Il quitte le damier.

lesson-chain-title = La rafle
lesson-chain-intro = Si vous pouvez encore prendre depuis votre case d’arrivée, vous devez continuer. Touchez chaque case d’arrivée, ou seulement la dernière.
lesson-chain-task = Prenez trois pièces en un coup.
lesson-chain-done = Trois d’un coup. Les trous dans une ligne coûtent cher.

lesson-backwards-title = Prendre en arrière
lesson-backwards-intro = Un pion ne recule jamais. Mais avec ces règles, il peut prendre en arrière.
lesson-backwards-task = Prenez la pièce derrière vous.
lesson-backwards-done = Même passée derrière vous, une pièce n’est pas à l’abri.

lesson-forwards-only-title = Prendre en avant seulement
lesson-forwards-only-intro = Avec ces règles, un pion ne recule jamais, même pour prendre.
lesson-forwards-only-task = Deux pièces rouges touchent la vôtre. Prenez celle que vous pouvez.
lesson-forwards-only-done = Seule une dame aurait pu prendre la pièce de derrière.

lesson-may-jump-title = La prise facultative
lesson-may-jump-intro = Avec ces règles, vous êtes libre de prendre ou non. Vous pouvez jouer un autre coup, avec n’importe quelle pièce et sans pénalité.
lesson-may-jump-task = Vous avez deux prises. Ignorez-les et avancez.
lesson-may-jump-done = C’est toujours vous qui choisissez.

lesson-must-jump-title = La prise obligatoire
lesson-must-jump-intro = Avec ces règles, si vous pouvez prendre, vous devez le faire. S’il y a plusieurs prises, vous choisissez, petite ou grande.
lesson-must-jump-task = Essayez d’avancer. Puis jouez l’une des deux prises.
lesson-must-jump-done = Les pièces qui brillent sont toujours celles qui peuvent jouer.

lesson-must-take-most-title = La prise majoritaire
lesson-must-take-most-intro = Avec ces règles, si vous pouvez prendre, vous devez le faire, et du côté où il y a le plus de pièces à prendre.
lesson-must-take-most-task = Essayez la petite prise, puis la grande.
lesson-must-take-most-done = Les pièces qui brillent sont toujours celles qui peuvent jouer.

lesson-crown-title = Aller à dame
lesson-crown-intro = Un pion qui termine son coup sur la dernière rangée est coiffé d’une seconde pièce : il devient dame.
lesson-crown-task = Atteignez la dernière rangée.
lesson-crown-done = Une dame se déplace et prend dans les quatre directions.

lesson-crown-stops-title = La promotion arrête la rafle
lesson-crown-stops-intro = Avec ces règles, un pion qui atteint la dernière rangée en prenant devient dame et s’arrête, même si une autre pièce est à sa portée.
lesson-crown-stops-task = Sautez jusqu’à la dernière rangée.
lesson-crown-stops-done = Votre nouvelle dame doit attendre le prochain tour.

lesson-crown-passes-title = Pas de promotion au passage
lesson-crown-passes-intro = Avec ces règles, un pion qui atteint la dernière rangée et peut encore prendre doit continuer, et il reste pion.
lesson-crown-passes-task = Sautez jusqu’à la dernière rangée, puis repartez.
lesson-crown-passes-done = Deux pièces, mais pas de dame : le pion n’a fait que passer.

lesson-crown-jumps-title = La nouvelle dame continue
lesson-crown-jumps-intro = Avec ces règles, un pion qui atteint la dernière rangée en prenant est aussitôt promu et poursuit sa rafle en dame.
lesson-crown-jumps-task = Sautez jusqu’à la dernière rangée, puis repartez.
lesson-crown-jumps-done = Deux pièces et une promotion en un seul coup.

lesson-short-king-title = La dame à un pas
lesson-short-king-intro = Avec ces règles, la dame se déplace d’une case à la fois, en avant comme en arrière.
lesson-short-king-task = Prenez en arrière avec votre dame.
lesson-short-king-done = Une dame peut attaquer de tous les côtés.

lesson-flying-king-title = La dame volante
lesson-flying-king-intro = La dame volante glisse aussi loin qu’elle veut sur une diagonale libre. Elle prend à distance et se pose sur une case vide au-delà de la pièce prise.
lesson-flying-king-task = Prenez la pièce rouge depuis votre coin.
lesson-flying-king-done = Une dame volante vaut environ trois pions.

lesson-land-anywhere-title = Se poser librement
lesson-land-anywhere-intro = Avec ces règles, la dame choisit n’importe quelle case libre derrière la pièce prise. Elle ne continue que si elle peut prendre depuis cette case.
lesson-land-anywhere-task = Prenez une seule pièce, en vous posant là où le coup s’arrête.
lesson-land-anywhere-done = En vous posant ailleurs, vous en preniez deux. À vous de choisir.

lesson-land-on-title = Poursuivre la rafle
lesson-land-on-intro = Avec ces règles, si une case d’arrivée permet à la dame de prendre encore, elle doit s’y poser.
lesson-land-on-task = Prenez les deux pièces avec votre dame.
lesson-land-on-done = Impossible de s’arrêter en chemin.

lesson-last-cap-title = Prendre la dernière pièce
lesson-last-cap-intro = Le joueur qui n’a plus de pièces a perdu. Celui qui abandonne aussi.
lesson-last-cap-task = Terminez la partie.
lesson-last-cap-done = Les Rouges n’ont plus rien. Vous avez gagné.

lesson-blocked-title = Bloquer l’adversaire
lesson-blocked-intro = Le joueur qui ne peut pas jouer à son tour a perdu, quel que soit le nombre de ses pièces.
lesson-blocked-task = Enfermez la pièce rouge.
lesson-blocked-done = Les Rouges ne peuvent ni avancer ni prendre. Vous avez gagné.

lesson-draw-title = La partie nulle
lesson-draw-intro =
    { $endings ->
        [counted] La partie est nulle si une position se présente trois fois, si les deux joueurs sont d’accord, ou après { $count } coups chacun sans prise ni coup de pion. Certaines finales de dames ont leur propre décompte, affiché sous le damier.
       *[other] La partie est nulle si une position se présente trois fois, si les deux joueurs sont d’accord, ou après { $count } coups chacun sans prise ni coup de pion.
    }
lesson-draw-task = Sortez du coin d’une case et revenez, deux fois.
lesson-draw-done = La même position pour la troisième fois : partie nulle.

lesson-back-row-title = Garder sa rangée de base
lesson-back-row-intro = Tant que votre rangée de base tient, l’adversaire ne peut pas aller à dame. Jouez d’abord les autres pièces.
lesson-back-row-task = Laissez la porte fermée et prenez l’intrus.
lesson-back-row-done = Les Rouges se sont heurtés à une rangée pleine, et ils l’ont payé.

lesson-centre-title = Occuper le centre
lesson-centre-intro = À la bande, un pion n’a qu’une case pour avancer. Au centre, il en a deux et peut intervenir sur chaque aile.
lesson-centre-task = Avancez vers le centre.
lesson-centre-done = D’ici, il surveille les deux côtés du damier.

lesson-pairs-title = Avancer par deux
lesson-pairs-intro = Une pièce ne peut pas être prise tant qu’une autre de son camp occupe la case derrière elle.
lesson-pairs-task = Les Rouges menacent de prendre. Soutenez votre pion de tête.
lesson-pairs-done = Les Rouges n’ont plus de case où se poser.

lesson-diagonals-title = Surveiller les diagonales
lesson-diagonals-intro = Une dame volante frappe depuis l’autre bout du damier. Avant de jouer, regardez chaque diagonale qu’elle occupe.
lesson-diagonals-task = Sortez de la ligne de la dame rouge.
lesson-diagonals-done = Hors de la grande diagonale, votre pion est à l’abri pour l’instant.

lesson-bad-trade-title = Refuser un mauvais échange
lesson-bad-trade-intro = Quand la prise est facultative, une pièce offerte peut être un appât. Avant de la prendre, regardez où vous arriveriez.
lesson-bad-trade-task = Cette prise gagne une pièce et en perd deux. Jouez plutôt un coup sûr.
lesson-bad-trade-done = Pas de souci : vous avez toujours vos quatre pièces.

lesson-two-for-one-title = Le deux pour un
lesson-two-for-one-intro = Quand la prise est obligatoire, vous pouvez diriger l’adversaire. Offrez une pièce pour amener la sienne où vous voulez.
lesson-two-for-one-task = Donnez une pièce, puis prenez-en deux.
lesson-two-for-one-done = Une donnée, deux prises. C’est ce qu’on appelle une combinaison.

lesson-trade-ahead-title = Échanger quand on mène
lesson-trade-ahead-intro = À trois contre deux, c’est dur. À deux contre un, c’est bien plus facile. Chaque échange égal renforce votre avantage.
lesson-trade-ahead-task = Échangez une pièce contre une.
lesson-trade-ahead-done = Vous avez maintenant deux fois plus de pièces que les Rouges.

lesson-king-opposition-title = L’opposition
lesson-king-opposition-intro = Placez-vous face à la dame adverse, à une case d’écart. Si elle a le trait, elle doit céder du terrain : c’est l’opposition.
lesson-king-opposition-task = Repoussez la dame rouge à la bande et gagnez.
lesson-king-opposition-done = Toujours obligée de jouer, elle a fini par manquer de place.

lesson-man-opposition-title = L’opposition
lesson-man-opposition-intro = Quand deux pions se font face, celui qui doit jouer se met en prise. Placez-vous devant le pion adverse en lui laissant le trait.
lesson-man-opposition-task = Arrêtez le pion rouge et gagnez.
lesson-man-opposition-done = Vous aviez l’opposition : les Rouges ont dû avancer les premiers.

lesson-two-kings-title = Deux dames contre une
lesson-two-kings-intro = Le double coin est le meilleur refuge d’une dame seule. Occupez l’une de ses deux cases et gardez votre autre dame tout près pour lui couper la route.
lesson-two-kings-task = Capturez la dame rouge.
lesson-two-kings-done = Deux dames gagnent, il suffit de prendre son temps.

lesson-two-flying-kings-title = Deux dames contre une
lesson-two-flying-kings-intro = Une dame volante échappe en général à deux dames. Mais dans un coin, elle peut se retrouver sans diagonale sûre.
lesson-two-flying-kings-task = Capturez la dame rouge avant qu’elle ne s’échappe.
lesson-two-flying-kings-done = Toutes ses cases de fuite étaient gardées.

lesson-three-kings-title = Trois dames contre deux
lesson-three-kings-intro = Gardez vos dames groupées et faites pression jusqu’à en échanger ou en gagner une. À deux contre une, c’est ensuite gagné.
lesson-three-kings-task = Battez les deux dames rouges.
lesson-three-kings-done = C’est la finale que tout joueur doit connaître.

lesson-three-flying-kings-title = Trois dames contre une
lesson-three-flying-kings-intro = Trois dames volantes doivent agir ensemble pour en capturer une. Fermez-lui les diagonales une à une, avant la fin du décompte.
lesson-three-flying-kings-task = Capturez la dame rouge.
lesson-three-flying-kings-done = Le filet s’est refermé à temps.
