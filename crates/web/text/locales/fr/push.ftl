### Model-translated from English.

push-your-move = À vous de jouer
push-your-move-body = { $name } vous attend.
push-sat-down = Votre ami est là
push-sat-down-body = { $name } a pris place à votre table.
push-time-running-out = Le temps presse
push-hours-left-body =
    { $count ->
        [one] Il vous reste environ { $count } heure pour jouer contre { $name }.
       *[other] Il vous reste environ { $count } heures pour jouer contre { $name }.
    }
push-minutes-left-body =
    { $count ->
        [one] Il vous reste { $count } minute pour jouer contre { $name }.
       *[other] Il vous reste { $count } minutes pour jouer contre { $name }.
    }
push-won = Vous avez gagné
push-won-body = Vous avez battu { $name }.
push-lost = Partie terminée
push-lost-body = { $name } a gagné la partie.
push-drawn = Partie nulle
push-drawn-body = Vous avez fait nulle contre { $name }.
push-called-off = Partie annulée
push-called-off-body = Votre partie contre { $name } ne compte pas.
push-challenged = Nouveau défi
push-challenged-body = { $name } vous lance un défi.
push-accepted = Défi accepté
push-accepted-body = Votre partie contre { $name } a commencé.
push-paired = Votre partie de tournoi est prête
push-paired-body = Vous affrontez { $name } dans le tournoi « { $tournament } ».

notifications-title = Notifications
notifications-offer = Une alerte quand c’est à vous ?
notifications-offer-waiting = Une alerte quand votre ami arrive ?
notifications-accept = Me prévenir
notifications-how = Voir comment
notifications-not-now = Plus tard
notifications-reason = Les parties en différé continuent en votre absence. Crowncap peut vous prévenir sur cet appareil quand c’est à vous, pour vous éviter de perdre au temps.
notifications-turn-on = Activer les notifications
notifications-turn-off = Tout désactiver
notifications-legend = À signaler sur cet appareil
notifications-your-move = À vous de jouer
notifications-challenge = Défis
notifications-sat-down = Arrivée d’un ami
notifications-time = Temps presque écoulé
notifications-result = Résultats
notifications-tournament = Parties de tournoi

notifications-plain-http = Les notifications exigent une adresse sécurisée. Ouvrez Crowncap à une adresse commençant par https, ou demandez-en une au responsable de ce site.
notifications-not-installed = Sur iPhone et iPad, seule l’appli installée reçoit des notifications. Dans Safari, choisissez « Partager », puis « Sur l’écran d’accueil ». Ouvrez Crowncap depuis cet écran et connectez-vous.
notifications-unsupported = Ce navigateur ne gère pas les notifications. S’il est intégré à une autre appli ou en mode privé, ouvrez Crowncap dans un onglet normal de Chrome, Firefox ou Safari.
notifications-denied = Les notifications sont bloquées pour ce site. Autorisez-les dans les paramètres du site, à côté de l’adresse, puis rechargez la page.
notifications-nudge-instead = En attendant, votre ami et vous pouvez vous relancer sur WhatsApp après chaque coup.
nudge-button = Relancer sur WhatsApp
nudge-your-move = À vous de jouer ! { $link }
nudge-challenge = Je vous défie aux dames. { $link }

api-error-unknown-push-service = Crowncap ne peut joindre aucun service de notification pour ce navigateur. Réessayez plus tard, ou dans Chrome, Firefox, Edge ou Safari.
api-error-bad-push-keys = Les clés de notification de ce navigateur ne sont pas valides.
