### Model-translated from English.

# "Cote" is the number, and "classement" is a ranked list.
rating-column = Cote
# The question mark is a suffix of the number, so no space precedes it.
rating-provisional = { $rating }?
rating-gain = +{ $points }
rating-loss = −{ $points }
rating-game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
rating-graph-label =
    { $count ->
        [one] De { $first } à { $last } en { $count } partie
       *[other] De { $first } à { $last } sur les { $count } dernières parties
    }
rating-change-own = Votre cote
rating-change-group = Classement « { $name } »
rating-change-provisional = Provisoire
scoreboard-explanation = Classement selon le niveau : ce qui compte, c’est contre qui vous gagnez ou perdez, pas le nombre de parties.
rated-label = Partie classée
rated-detail = Elle modifie la cote des deux joueurs, s’ils ont chacun un compte.
rated-house-rules = Les parties avec des règles maison ne sont pas classées.
rated-summary = { $settings }, partie classée

profile-title = Profil
profile-own = Votre profil
profile-challenge = Défier { $name }
profile-head-to-head-heading = Face-à-face
profile-never-played = Vous n’avez pas encore joué ensemble
profile-ratings-heading = Cotes
profile-no-ratings = Pas encore de partie classée. Les matchs express et les tables ouvertes sont classés, tout comme une table privée si son hôte le décide.
profile-provisional-game-count =
    { $count ->
        [one] Provisoire, { $count } partie
       *[other] Provisoire, { $count } parties
    }
profile-games-heading = Dernières parties publiques

leaderboard-title = Classement général
leaderboard-rules = Règles
leaderboard-empty = Personne ne figure encore à ce classement. Pourquoi pas vous ?
leaderboard-explanation = Les 100 meilleurs joueurs dont la cote n’est plus provisoire et qui ont joué une partie classée ces { $days } derniers jours.
