### Model-translated from English.

online-title = Jouer en ligne
online-connecting = Connexion…
online-reconnecting = Reconnexion…
online-unreachable = Pas de connexion.
online-unreachable-detail = Cette page reprendra toute seule au retour du réseau.
online-play-offline = Jouer hors ligne
online-play-offline-meanwhile = Jouer hors ligne en attendant
online-notice = Information
online-update = Mettre à jour
online-play-here = Jouer ici
online-find-game = Trouver une partie
online-switched = Un autre onglet a changé de compte. Ce navigateur est maintenant connecté au compte « { $name } ».
online-continue-as = Continuer en tant que { $name }
online-player-computer = Ordinateur ({ $level })
online-player-former = Ancien joueur
duration-seconds = { $count } s
duration-minutes = { $count } min

field-username = Pseudo
field-username-hint = Le nom que voient les autres joueurs.
field-password = Mot de passe
field-password-hint = Au moins 8 caractères.
field-current-password = Mot de passe actuel
field-new-password = Nouveau mot de passe
field-recovery-code = Code de secours
field-recovery-code-hint = Vous l’avez reçu en créant votre compte.
field-table-code = Code de la table
field-show = Voir
field-hide = Masquer

sign-in-heading = Jouez entre amis, partout
sign-in-detail = Gratuit, sans e-mail ni numéro de téléphone.
sign-in-invited = Votre invitation à la table { $code }
sign-in-invited-detail = Choisissez un nom ou connectez-vous pour la rejoindre.
sign-in-revoked = Votre session a pris fin
sign-in-revoked-detail = Connectez-vous pour continuer.
sign-in-revoked-at-table = Connectez-vous vite pour revenir à la table { $code }. Si une partie y est en cours, elle ne vous attend pas.
sign-in-submit = Se connecter
sign-in-create = Créer un compte
sign-in-forgot = Mot de passe oublié ?
sign-in-remembered = Je m’en souviens
sign-in-set-password = Changer le mot de passe
recovery-heading = { $name }, gardez bien ce code
recovery-advice = Si vous oubliez votre mot de passe, c’est le seul moyen de retrouver votre compte. Notez-le ou faites une capture d’écran : il ne sera plus affiché ensuite.
recovery-copy = Copier
recovery-continue = Continuer

account-title = Compte
account-signed-in-as = Compte connecté
account-sign-out = Se déconnecter
account-password = Changer le mot de passe
account-password-warning = Toutes vos autres sessions seront fermées, et vous recevrez un nouveau code de secours.
account-password-submit = Enregistrer
account-password-changed = Mot de passe changé. Toutes vos autres sessions sont fermées.
account-recovery = Nouveau code de secours
account-recovery-warning = L’ancien code ne fonctionnera plus.
account-recovery-submit = Voir le nouveau code
account-delete = Supprimer le compte
account-delete-warning = Votre nom, vos parties et vos scores disparaissent définitivement, et vous abandonnez toute partie en cours.
account-delete-submit = Oui, supprimer

online-account-link = Compte : { $name }
online-private-table = Table privée
online-private-table-detail = Envoyez le lien à un ami
online-open-table = Ouvrir une table
online-open-table-detail = Vos règles, ouverte à tous
online-join = Rejoindre
online-watch-instead = Juste regarder
own-tables-heading = Vos tables
own-table-vacant = En attente d’un joueur
own-table-code = Table { $code }
own-table-carry-on = Continuer
lobby-heading = Tables ouvertes
lobby-loading = Recherche…
lobby-empty = Personne n’attend pour l’instant. Ouvrez une table : tout le monde la verra ici.
lobby-waiting = Attend depuis { $duration }
lobby-house-rules = Règles maison : { $rules }
new-table-explanation = Votre table sera visible par tous. Si le match express vous envoie un adversaire, la partie démarre toute seule.
new-table-submit = Ouvrir la table

# "Partie rapide" would name a time control.
quick-match-title = Match express
quick-match-detail = Contre un joueur disponible
quick-match-board = Damier du match express
quick-match-board-8 = 8×8
quick-match-board-10 = 10×10
quick-match-searching = Recherche d’un adversaire…
quick-match-searching-detail = La partie démarre toute seule, sur le damier de votre choix.
quick-match-computer = Jouer contre l’ordinateur
quick-match-stop = Arrêter
quick-match-ended = La recherche n’a trouvé aucun adversaire.
quick-match-retry = Relancer

scoreboard-heading = Scores entre amis
scoreboard-empty = Terminez une partie à une table privée pour voir ici qui est le boss.
scoreboard-rank = #
scoreboard-player = Joueur
scoreboard-won = Gagné
scoreboard-drawn = Nul
scoreboard-lost = Perdu
scoreboard-boss = Boss
scoreboard-more = Plus d’amis
scoreboard-lead =
    { $draws ->
        [0] Vous menez { $wins }–{ $losses }
        [one] Vous menez { $wins }–{ $losses }, { $draws } nulle
       *[other] Vous menez { $wins }–{ $losses }, { $draws } nulles
    }
scoreboard-level =
    { $draws ->
        [0] Égalité { $wins }–{ $losses }
        [one] Égalité { $wins }–{ $losses }, { $draws } nulle
       *[other] Égalité { $wins }–{ $losses }, { $draws } nulles
    }
scoreboard-trail =
    { $draws ->
        [0] Vous perdez { $wins }–{ $losses }
        [one] Vous perdez { $wins }–{ $losses }, { $draws } nulle
       *[other] Vous perdez { $wins }–{ $losses }, { $draws } nulles
    }

past-games-heading = Parties terminées
past-games-older = Parties plus anciennes
past-game-title = Partie terminée
past-game-detail = { $rules } · { $date }
past-game-unreadable = Les coups de cette partie sont illisibles.
past-game-won = Gagné
past-game-won-on-time = Gagné au temps
past-game-lost = Perdu
past-game-lost-on-time = Perdu au temps
past-game-lost-away = Perdu par absence
past-game-draw-claimed = Nulle réclamée

clock-legend = Cadence
clock-none = Libre
clock-none-detail = Sans pendule : prenez votre temps
clock-minutes = { $minutes } min
clock-detail = { $minutes } min chacun, plus { $seconds } s par coup
clock-of-side =
    { $side ->
        [cream] Pendule des Blancs
       *[red] Pendule des Rouges
    }

invitation-play = Venez jouer aux dames avec moi ! Code de la table { $code } : { $link }
invitation-watch = Venez voir cette partie de dames ! Code de la table { $code } : { $link }
invitation-friends-watch = Inviter des amis à regarder
invitation-others-watch = Inviter des spectateurs
invitation-copy-code = Copier le code
invitation-copy-link = Copier le lien
invitation-whatsapp = WhatsApp
invitation-whatsapp-label = Partager sur WhatsApp
invitation-qr = Code QR
invitation-qr-title = Scannez pour rejoindre cette table
invitation-qr-alt = Code QR du lien ci-dessous

table-title = Table
table-open-title = Table ouverte
table-settings-summary = { $rules } · { $clock }
table-guest-sat-title = ● { $name } a pris place
table-seat-host = Hôte
table-seat-ready = Prêt
table-seat-away = Absent pour l’instant
table-seat-free = Place libre
table-seat-free-private = Envoyez le code
table-seat-free-open = Visible par tous
table-seat-free-visitor = À vous, si les règles vous vont
table-remove-guest = Exclure
table-add-computer = Ajouter l’ordinateur
table-level-title = Quel niveau ?
table-change-rules = Changer
table-change-rules-label = Changer les règles
table-rules-title = Choisir les règles
table-rules-done = OK
table-sit-down = S’asseoir
table-waiting-for-host = { $name } doit lancer la partie…
table-close = Fermer la table
table-leave = Quitter la table
table-leave-short = Quitter
table-leaving = Vous quittez la table…
table-full-watching = Cette table est complète. Vous regardez la partie.
table-started-watching = Cette partie a déjà commencé. Vous la regardez.
table-opponent-walked-out = { $name } a quitté la table avant le début de la partie. La place est de nouveau libre.
table-not-sent = Envoi impossible : pas de connexion. Réessayez dans un instant.
table-slow-down = Doucement ! Attendez un instant.

table-own-expired = Votre table a expiré, faute d’activité. Vous pouvez en ouvrir une autre.
table-own-closed = Vous avez fermé cette table.
table-not-joinable = Cette table attend un match express : son code ne permet pas de s’y asseoir.
table-seat-forfeited = La partie s’est terminée avant que les deux camps aient joué : votre place a été libérée.

table-your-move = À vous de jouer
table-your-move-title = ● À vous de jouer
table-premove-set = Coup anticipé. Touchez le damier pour annuler
table-player-to-move = { $name } a le trait
table-watching = Vous regardez : { $name } a le trait
table-move-queued = Votre coup partira au retour du réseau
table-called-off = Partie annulée, non comptée
table-called-off-in = Annulation dans { $time }
table-two-sentences = { $first }. { $second }
table-away-for = Absent depuis { $time }
table-win-count =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
table-draw-count =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
table-draw-offered = Nulle proposée
table-draw-offered-by = { $name } propose la nulle
table-draw-accept = Accepter
table-draw-decline = Continuer
table-draw-declined = Nulle refusée. On continue.
table-give-up-title = Abandonner ?
table-give-up-warning = { $name } gagnera cette partie.
table-give-up-uncounted = Personne n’a encore joué : la partie ne comptera pas.
table-give-up-confirm = Oui, abandonner
table-show-result = Résultat
claim-open = Réclamer
claim-question = { $name } n’est plus là depuis { $duration }
claim-wait = Attendre encore
claim-draw = Réclamer la nulle
claim-win = Réclamer la victoire
claim-lost = Votre absence a trop duré : { $name } a réclamé la victoire.
rematch-request-sent = On attend { $name }…
rematch-request-received = { $name } propose une revanche
rematch-opponent-absent = { $name } n’est pas là pour l’instant
rematch-player-left = { $name } a quitté la table
rematch-table-closed = Cette table est fermée

banter-title = Chambrer
banter-mute = Masquer les piques
banter-no-wahala = Pas de souci
banter-i-don-chop-you = Et hop, mangé !
banter-well-played = Bien joué
banter-oya-play = Allez, on joue !
banter-e-choke = Ça fait mal !
banter-good-game = Belle partie

api-error-network = Pas de connexion. Vérifiez votre réseau et réessayez.
api-error-terms-changed = L’hôte vient de changer les règles ou la cadence. Vérifiez-les avant de vous asseoir.
api-error-name-length = Un pseudo doit compter de 2 à 20 caractères.
api-error-name-letters = Sont admis les lettres latines ou cyrilliques, sans les mélanger, les chiffres, les espaces et . _ -
api-error-name-taken = Ce pseudo est déjà pris, ou ressemble trop à un autre.
api-error-password-short = Un mot de passe doit compter au moins 8 caractères.
api-error-password-long = Un mot de passe ne peut pas dépasser 256 caractères.
api-error-password-common = Ce mot de passe est trop courant ou trop facile à deviner. Essayez une suite de plusieurs mots.
api-error-wrong-sign-in = Pseudo ou mot de passe incorrect.
api-error-wrong-password = Ce n’est pas votre mot de passe.
api-error-wrong-recovery = Pseudo ou code de secours incorrect.
api-error-signed-out = Votre session a pris fin. Connectez-vous pour continuer.
api-error-account-changed = Un autre onglet s’est connecté à un compte différent.
api-error-banned = Les responsables de ce site ont banni ce compte du jeu en ligne.
api-error-bad-code = Un code de table compte quatre ou six lettres.
api-error-no-table = Aucune table n’a ce code. Vérifiez les lettres avec votre ami.
api-error-table-full = Cette table est complète.
api-error-table-started = La partie a déjà commencé à cette table.
api-error-table-expired = Cette table a expiré, faute d’activité.
api-error-table-closed = L’hôte a fermé cette table.
api-error-removed = L’hôte vous a retiré votre place à cette table.
api-error-table-worn = Cette table a fait son temps. Ouvrez-en une autre.
api-error-not-seated = Vous n’avez pas de place à cette table.
api-error-not-host = Cette action est réservée à l’hôte.
api-error-no-opponent = Il n’y a encore personne en face.
api-error-needs-clock = Contre un inconnu, on joue toujours en direct, à la pendule.
api-error-no-game = Cette partie ne figure pas parmi les vôtres.
api-error-not-your-turn = Ce n’est pas à vous de jouer.
api-error-illegal-move = Ce coup n’est pas permis ici.
api-error-stale = La partie a avancé entre-temps.
api-error-still-playing = Terminez d’abord la partie, ou abandonnez.
api-error-offered-already = Jouez un coup avant de reproposer la nulle.
api-error-opponent-here = L’absence de votre adversaire n’a pas encore assez duré.
api-error-malformed = Le serveur n’a pas pu lire ce message.
api-error-too-long = Ce message est trop long.
api-error-wrong-origin = Cette requête vient d’un autre site.
api-error-outdated = Crowncap a une nouvelle version. Mettez à jour pour continuer : votre partie est conservée.
api-error-slow-down = Trop de tentatives. Attendez une minute, puis réessayez.
api-error-too-many-codes = Trop de codes incorrects. Attendez une minute, puis réessayez.
api-error-too-many-tables = Vous jouez à trop de tables. Terminez d’abord une partie ou quittez une table.
api-error-too-many-sockets = Crowncap est ouvert dans trop d’autres onglets.
api-error-busy = Le serveur est occupé. Réessayez dans un instant.
