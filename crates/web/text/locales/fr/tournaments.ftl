### Model-translated from English.

api-error-no-tournament = Ce tournoi n’existe pas, ou il appartient à un groupe dont vous n’êtes pas membre.
api-error-tournament-name = Le nom d’un tournoi doit compter de 1 à 40 caractères.
api-error-bad-start-time = Choisissez un début dans les 30 prochains jours.
api-error-bad-schedule = Un tournoi se joue à la pendule. Un système suisse compte de 2 à 15 rondes, et les ouvertures imposées exigent les règles « Checkers, prise obligatoire ».
api-error-too-few-entrants = Un tournoi nécessite au moins 3 joueurs.
api-error-tournament-full = Ce tournoi est complet : il compte 256 joueurs.
api-error-entries-closed = Les inscriptions à ce tournoi sont closes.
api-error-tournament-over = Ce tournoi est terminé.
api-error-not-organiser = Cette action est réservée à l’organisateur.
api-error-too-many-tournaments = Vous pouvez participer à 20 tournois non terminés au maximum, et en organiser autant.
api-error-too-many-corrections = Un tournoi est limité à 100 corrections.
api-error-no-game-record = Cette partie n’a aucun coup à afficher.

tournament-title = Tournoi
tournament-list-title = Tournois
tournament-list-empty = Organisez une coupe, une poule ou un système suisse, de 3 à 256 joueurs. Partagez le lien, le reste se fait tout seul.
tournament-list-detail =
    { $count ->
        [one] { $format } · { $count } joueur
       *[other] { $format } · { $count } joueurs
    }
tournament-list-more = Voir les précédents
tournament-list-winner = Remporté par { $name }
tournament-phase-open = Ouvert
tournament-phase-running = En cours
tournament-phase-finished = Terminé
tournament-phase-cancelled = Annulé
tournament-titles = Titres
tournament-title-detail = { $count } joueurs · { $day }

tournament-new = Nouveau tournoi
tournament-create = Créer le tournoi
tournament-name = Nom du tournoi
tournament-format = Formule
tournament-knockout = Coupe
tournament-league = Poule
tournament-swiss = Suisse
tournament-knockout-detail = Élimination directe : un match perdu, et c’est fini.
tournament-league-detail = Chacun rencontre tous les autres.
tournament-swiss-detail = Système suisse, sans élimination. À chaque ronde, votre adversaire a autant de points que vous.
tournament-rounds = Rondes
tournament-rounds-automatic = Auto
tournament-match-length = Chaque match
tournament-single = Une partie
tournament-double = Aller-retour
tournament-ballots = Ouvertures imposées
tournament-ballots-detail = Chaque match part de l’une des 156 ouvertures en trois coups de l’ACF.
tournament-set-time = Début à heure fixe
tournament-set-time-detail = Sinon, vous le lancez quand tout le monde est inscrit.
tournament-start-time = Heure de début
tournament-start-time-hint = Dans votre fuseau horaire. Chaque joueur la voit dans le sien.

tournament-starts-at = Début : { $time }
tournament-starts-by-organiser = Début au signal de l’organisateur
tournament-round-of = Ronde { $round } sur { $total }
tournament-final = Finale
tournament-semi-finals = Demi-finales
tournament-quarter-finals = Quarts de finale
tournament-winner = { $name } remporte le tournoi
tournament-no-winner = Terminé sans vainqueur
tournament-cancelled-by-organiser = L’organisateur a annulé ce tournoi
tournament-cancelled-too-few = Annulé : moins de 3 joueurs inscrits
tournament-cancelled-expired = Annulé : personne ne l’a lancé dans les 30 jours
tournament-own-entered = Inscription confirmée. Votre partie s’ouvrira toute seule.
tournament-own-waiting = Votre prochaine partie s’ouvrira toute seule.
tournament-own-bye = Exemption : vous ne jouez pas cette ronde.
tournament-own-eliminated = Votre parcours s’arrête ici. Restez pour la suite !
tournament-own-withdrawn = Vous ne participez plus au tournoi.
tournament-own-rank = Votre rang : { $rank } sur { $total }
tournament-play = Jouer contre { $name }
tournament-enter = S’inscrire
tournament-start = Lancer le tournoi
tournament-withdraw = Se retirer
tournament-withdraw-title = Vous retirer de ce tournoi ?
tournament-withdraw-detail = S’il a commencé, vous perdez par forfait vos parties restantes et ne pouvez plus revenir.
tournament-cancel = Annuler le tournoi
tournament-cancel-title = Annuler ce tournoi ?
tournament-cancel-detail = Les parties en cours sont annulées, et personne ne remporte le titre.
tournament-keep = Retour
tournament-export-pdn = Parties (PDN)
tournament-export-csv = Grille (CSV)
tournament-share-message = { $winner } a remporté le tournoi « { $name } » sur Crowncap.
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }

tournament-regulations = Règlement
tournament-fact-organiser = Organisateur
tournament-fact-group = Groupe
tournament-fact-games = Parties
tournament-fact-scoring = Points
tournament-fact-ties = Départage
tournament-fact-no-shows = Absences
tournament-fact-late-entry = Inscription tardive
tournament-scoring = 2 points par victoire, 1 par nulle
tournament-scoring-swiss = 2 points par victoire, 1 par nulle. Une exemption vaut une victoire.
tournament-ties-knockout = En cas d’égalité, on joue une partie de plus. La moins bonne tête de série commence, et la nulle qualifie la meilleure.
tournament-ties-league = Face-à-face (FàF), Sonneborn-Berger (SB), victoires, puis ordre des têtes de série
tournament-ties-swiss = Buchholz (BH), Sonneborn-Berger (SB), victoires, puis ordre des têtes de série
tournament-no-shows-live = Jouez votre premier coup dans les 3 minutes, sous peine de forfait. Deux forfaits de suite vous retirent du tournoi.
tournament-no-shows-slow = Jouez votre premier coup à temps, sous peine de forfait. Deux forfaits de suite vous retirent du tournoi.
tournament-late-entry-swiss = Jusqu’à la moitié des rondes, sans points pour les rondes manquées
tournament-late-entry-none = Impossible après le début

tournament-view = Afficher
tournament-standings = Classement
tournament-bracket = Tableau
tournament-games = Parties
tournament-column-player = Joueur
tournament-column-points = Pts
tournament-column-head-to-head = FàF
tournament-column-buchholz = BH
tournament-column-sonneborn-berger = SB
tournament-column-wins = Vict.
tournament-column-round = R{ $round }
tournament-cell-opponent = c. { $rank }
tournament-bye = Exempt
tournament-withdrawn = Retrait
tournament-undecided = À déterminer
tournament-live = En direct
tournament-page-of = Page { $page } sur { $total }
tournament-columns-of = Colonnes { $page } sur { $total }
tournament-previous-page = Page précédente
tournament-next-page = Page suivante
tournament-previous-round = Ronde précédente
tournament-next-round = Ronde suivante
tournament-previous-columns = Colonnes précédentes
tournament-next-columns = Colonnes suivantes

tournament-match-title = { $first } contre { $second }
tournament-game = Partie { $number }
tournament-tie-break = Départage
tournament-first-mover = { $name } commence
tournament-ballot = Ouverture imposée : { $moves }
tournament-watch = Regarder
tournament-replay = Revoir
tournament-result-running = En cours
tournament-result-win = { $name } a gagné
tournament-result-draw = Nulle
tournament-result-forfeit = { $name } a perdu par forfait
tournament-result-both-forfeit = Double forfait
tournament-corrected = Décision de l’organisateur
tournament-correct = Corriger le résultat
tournament-correct-detail = Tout le monde verra que vous l’avez modifié. Les cotes ne changent pas.
tournament-correct-knockout-detail = Si un autre joueur se qualifie, les matchs qui ont suivi sont rejoués.
tournament-corrections = Corrections
tournament-correction = Ronde { $round }, { $first } contre { $second } : { $result }
tournament-correction-detail = Corrigé par { $name }. Avant : { $previous }

tournament-back = Retour au tournoi
tournament-next-game = Jouer la partie suivante
tournament-next-game-ready = Votre partie suivante a commencé.
tournament-next-game-short = Partie suivante
