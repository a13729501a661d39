### Model-translated from English.

clock-none-summary = Sans pendule
clock-detail-without-increment = { $minutes } min chacun, pour toute la partie
clock-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
clock-days-detail =
    { $count ->
        [one] { $count } jour par coup
       *[other] { $count } jours par coup
    }
clock-custom = Autre
clock-custom-label = { $minutes } min + { $seconds } s
clock-custom-minutes = Minutes chacun
clock-custom-increment = Secondes ajoutées

duration-hours = { $count } h
slow-games-own-turn = À vous de jouer
slow-games-other-turn = À l’adversaire
slow-games-time-left = Encore { $time }
slow-games-move-saved = Coup enregistré
slow-games-more =
    { $count ->
        [one] { $count } autre partie
       *[other] { $count } autres parties
    }
slow-games-offline = Pas de connexion. Vous pouvez jouer : votre coup partira au retour du réseau.

slow-games-next = Partie suivante
slow-games-offline-turn = À vous. Votre coup partira au retour du réseau.
slow-games-show-scoreboard = Voir les scores
slow-games-host-can-leave = Inutile d’attendre : la partie commencera quand votre ami prendra place, d’ici une semaine.
claim-question-silence = { $name } n’a pas joué depuis une semaine

api-error-too-many-slow-games = Vous avez atteint la limite de 50 parties en différé, invitations comprises. Terminez d’abord une partie ou fermez une table.
