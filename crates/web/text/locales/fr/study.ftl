### Model-translated from English.

engine-unavailable = Chargement de l’ordinateur. Vérifiez votre connexion

moves-label = Coups
moves-empty = Aucun coup joué
moves-earlier = Coups précédents
moves-later = Coups suivants
moves-start = Début
moves-end = Fin
moves-first-position = Position de départ
moves-turn-of = Demi-coup { $ply } sur { $total }
study-analyse = Analyser

link-error-title = Lien incorrect
link-error = Impossible d’ouvrir ce lien. { $error }
link-error-too-long = Un lien ne peut pas dépasser { $limit } octets.
link-error-newer = Il vient d’une version plus récente de Crowncap : rechargez cette page pour mettre à jour.
link-error-rules = Il n’y a pas de règles nommées « { $value } ».
link-error-draw = Il n’y a pas de règle de nulle en { $value } coups.
link-error-field = Son champ « { $name } » est illisible : « { $value } ».
link-error-ply = Son demi-coup { $ply } est incorrect. { $error }
link-error-outcome = Son résultat ne correspond pas aux coups joués.
link-error-game-over = La partie est déjà terminée.
link-error-move-too-long = Le coup est trop long.
link-error-move-unreadable = « { $move } » n’est pas un coup : écrivez par exemple c3-d4, 11-15 ou c1xa3xc5.
link-error-move-illegal = { $move } n’est pas un coup permis ici.
link-error-move-ambiguous = { $move } correspond à plusieurs prises : indiquez chaque case d’arrivée.

review-title = Bilan
review-no-moves = Aucun coup n’a été joué : il n’y a pas de bilan à faire.
review-in-progress = Bilan en cours…
review-progress-label = Coups examinés
review-accuracy = Précision
review-percentage = { $percent } %
review-graph-label = Qui avait l’avantage
review-graph-turn = Demi-coup { $ply }
review-graph-chances = Demi-coup { $ply } : les { $side } ont { $percent } % de chances
review-next-error = Erreurs
review-summary = Résumé
review-key-moments = Moments décisifs
review-no-errors = L’ordinateur n’a trouvé d’erreur dans aucun camp.
review-grade-find = Bien trouvé
review-grade-slip = Imprécision
review-grade-mistake = Faute
review-grade-blunder = Gaffe
review-grade-heading = { $grade }.
review-better-heading = Mieux valait { $move }.
review-find = Le seul bon coup ici : tout autre était une faute.
review-only-move = Le seul coup possible.
review-best-move = C’est aussi le choix de l’ordinateur.
review-sound-move = Un coup solide.
review-show-why = Pourquoi ?
review-better-move = Meilleur coup
review-back-to-game = Retour à la partie
review-played-line = Les suites du coup
review-better-line = Le meilleur coup
review-retry-prompt = Trouvez mieux pour les { $side }
review-retry-waiting = Jouez votre coup sur le damier.
review-retry-checking = Vérification…
review-retry-same-move = C’est le coup joué dans la partie.
review-retry-better-exists = Il y a mieux.
review-retry-accepted = Oui, c’est un bon coup.
review-retry-accepted-status = Bien joué

# Feminine, because every use counts "pièces".
review-cap-count =
    { $count ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $count }
    }
review-caps =
    { $count ->
        [one] { $spelled } pièce
       *[other] { $spelled } pièces
    }
review-loses-caps =
    { $count ->
        [one] Ce coup laisse les { $opponent } prendre { $taken } pièce sans contrepartie.
       *[other] Ce coup laisse les { $opponent } prendre { $taken } pièces sans contrepartie.
    }
review-loses-exchange =
    { $count ->
        [one] Ce coup permet aux { $opponent } de donner { $given } pièce pour en prendre { $taken }.
       *[other] Ce coup permet aux { $opponent } de donner { $given } pièces pour en prendre { $taken }.
    }
review-allows = Après ce coup, { $effect }.
review-allows-later = En { $moves } coups, { $effect }.
review-misses = Il fallait jouer { $move }. Dans cette variante, { $effect }.
review-gain = À partir de là, { $effect }.
review-with-crowning = { $sentence } Les { $side } vont à dame au passage.
review-positional = L’ordinateur préfère { $move }, qui donne selon lui une meilleure position aux { $mover }.

effect-win-no-pieces = les { $side } gagnent en prenant toutes les pièces des { $other }
effect-win-no-move = les { $side } gagnent en bloquant les { $other }
effect-repetition = les { $side } obtiennent la nulle par répétition
effect-move-count = les { $side } tiennent jusqu’à la nulle au décompte des coups
effect-breakthrough = les { $side } percent et vont à dame
effect-sacrifice-to-crown = les { $side } sacrifient { $caps } pour percer et aller à dame
effect-ending = les { $side } obtiennent une finale gagnante, avec { $caps } contre { $count }
effect-no-safe-move = les { $other } n’ont plus de coup sûr
effect-one-safe-move = les { $other } n’ont plus qu’un seul coup sûr
effect-capture = les { $side } prennent { $caps } sans contrepartie
effect-exchange = les { $side } donnent { $caps } et en prennent { $taken }
effect-shot = les { $side } gagnent { $caps } par une combinaison : ils en donnent { $given } et en prennent { $taken }
effect-in-and-out = les { $side } gagnent { $caps } par une combinaison avec envoi à dame
effect-fork = les { $side } attaquent deux pièces à la fois depuis la case { $square } et gagnent { $caps }
effect-breeches = la dame des { $side } se place en lunette entre deux pièces, en { $square }, et gagne { $caps }
effect-attack = les { $side } attaquent une pièce en { $square } et gagnent { $caps } : les { $other } n’ont pas de parade
effect-trapped-king = les { $side } enferment une dame en { $square } et gagnent { $caps }
effect-trapped-man = les { $side } enferment un pion en { $square } et gagnent { $caps }
effect-zugzwang = les { $other } n’ont plus de coup sûr et perdent { $caps }
effect-manoeuvre = les { $side } gagnent { $caps }

analysis-title = Analyse
analysis-more = Plus
analysis-best-moves = Meilleurs coups
analysis-score-even = Égalité
analysis-score-wins-in = { $side } : gain en { $moves }
analysis-score-lead = { $side } +{ $whole },{ $tenths }
analysis-players = Joueurs
analysis-result-void = Forfait des deux joueurs
analysis-next-moves = Choix du coup suivant
analysis-main-move = { $move }, ligne principale
analysis-variation-move = { $move }, variante
analysis-back-to-game = Retour à la partie
analysis-too-deep = Impossible : les variantes s’imbriquent sur { $limit } niveaux au maximum.
analysis-too-large = Ajout impossible : une partie compte { $limit } coups au maximum.
analysis-illegal-move = Ajout impossible : ce coup n’est pas permis ici.
analysis-too-much-text = Non enregistré : les commentaires d’une étude sont limités à { $limit } octets.
analysis-edit = Modifier
analysis-undo = Annuler
analysis-redo = Rétablir
analysis-promote = Remonter la variante
analysis-delete = Supprimer à partir d’ici
analysis-comment = Commentaire
analysis-marks = Annotation
analysis-mark-brilliant = Coup brillant
analysis-mark-good = Bon coup
analysis-mark-interesting = Coup intéressant
analysis-mark-doubtful = Coup douteux
analysis-mark-mistake = Faute
analysis-mark-blunder = Gaffe
analysis-tools = Outils
analysis-engine = Moteur
analysis-engine-switch = Moteur activé
analysis-think-longer = Creuser
analysis-depth = Prof. { $depth }
analysis-turn-board = Tourner le damier
analysis-play-from-here = Continuer contre l’ordinateur
analysis-review-game = Bilan de cette partie
analysis-share = Partager ou exporter
analysis-open-file = Ouvrir un fichier PDN
analysis-game-link = Lien vers la partie
analysis-game-link-too-long = Cette partie est trop longue pour un lien. Avec ses commentaires et ses variantes, elle occupe { $size } octets, pour un maximum de { $limit }. Enregistrez-la dans un fichier PDN, qui conserve tout.
analysis-position-link = Lien vers la position
analysis-pdn = PDN
analysis-copy = Copier
analysis-save-file = Enregistrer en PDN

studies-title = Vos études
studies-none = Pas encore d’étude. Commentez un coup sur le damier d’analyse, et l’étude sera conservée ici.
studies-new = Nouvelle étude
studies-save = Garder comme étude
studies-name = Nom de l’étude
studies-untitled = Étude sans titre
studies-detail = { $rules } · { $date }
studies-saved = Enregistrée dans « Vos études ».
studies-unsaved = À la première modification, cette analyse ira dans « Vos études ».
studies-too-many = Ce navigateur conserve { $limit } études au maximum. Supprimez-en pour faire de la place.
studies-missing-title = Étude introuvable
studies-missing = Une étude n’est conservée que dans le navigateur qui l’a créée, et celle-ci n’est pas ici. Demandez son lien ou son fichier PDN.
studies-delete-named = Supprimer { $title }
studies-delete-question = Supprimer cette étude ?
studies-delete-warning = L’étude « { $title } » et ses commentaires seront définitivement perdus.
studies-delete = Supprimer
studies-keep = La garder

explorer-title = Ouvertures
explorer-open = Explorer ses ouvertures
explorer-source = Parties à explorer
explorer-own-games = Vos parties
explorer-file = Fichier ouvert
explorer-indexing = Indexation des parties
explorer-no-file = Aucun fichier n’est ouvert.
explorer-no-games = Aucune de ces parties ({ $rules }) n’a atteint cette position.
explorer-too-deep = L’explorateur couvre les { $count } premiers coups de chaque partie.
explorer-moves = Coups joués
explorer-move =
    { $count ->
        [one] { $count } partie. Victoires des Blancs : { $cream }, nulles : { $drawn }, victoires des Rouges : { $red }.
       *[other] { $count } parties. Victoires des Blancs : { $cream }, nulles : { $drawn }, victoires des Rouges : { $red }.
    }
explorer-game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
explorer-ballot = Ouverture imposée { $number }
explorer-barred-ballot = Ouverture { $number }, exclue du tirage

editor-title = Créer une position
editor-prompt = Touchez pour poser ou retirer une pièce.
editor-unplayable = Chaque camp doit avoir une pièce, et celui qui a le trait doit pouvoir jouer.
editor-piece = Poser
editor-turn = Trait
editor-rules = Règles
editor-fen = FEN
editor-clear = Vider
editor-reset = Rétablir
editor-play = Jouer
