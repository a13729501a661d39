### Model-translated from English.

api-error-group-name = Le nom doit compter de 1 à 40 caractères. Un mot ne peut pas mélanger les alphabets.
api-error-no-group = Vous n’êtes pas dans ce groupe, ou il a été supprimé.
api-error-no-group-link = Ce lien ne mène plus à un groupe. Demandez le nouveau à un membre.
api-error-group-full = Ce groupe est complet : il compte 500 membres.
api-error-too-many-groups = Vous êtes déjà dans 20 groupes, le maximum. Quittez-en un d’abord.
api-error-removed-from-group = Après votre exclusion de ce groupe, ce lien ne fonctionne plus pour vous.
api-error-not-group-admin = Votre rôle dans ce groupe ne le permet pas.
api-error-no-player = Aucun joueur ne porte ce nom.

groups-title = Groupes
groups-empty = Qui est vraiment le boss ?
groups-empty-detail = Créez un groupe, envoyez le lien à vos amis, et le classement tranchera.
groups-join-hint = Pour rejoindre un groupe, ouvrez le lien envoyé par un de ses membres.
group-new = Nouveau groupe
group-name-label = Nom du groupe
group-create = Créer le groupe
group-create-detail = Vous aurez ensuite un lien à partager. Seuls les membres voient le contenu du groupe.
group-settings-heading = Règles et cadence
group-settings-change-label = Modifier les règles et la cadence
group-member-count =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
group-join-title = Invitation
group-preview-caption = Entrez au classement
group-join = Rejoindre le groupe
group-join-detail = Ses membres verront votre nom, vos résultats dans le groupe et votre présence en ligne.
group-invitation-message = Rejoignez { $name } sur Crowncap et montrez-nous qui est le boss : { $link }

group-counts =
    { $members ->
        [one] { $members } membre, { $online } en ligne
       *[other] { $members } membres, { $online } en ligne
    }
group-only-member = Il n’y a que vous pour l’instant. Envoyez le lien à vos amis.
group-games-heading = Parties en cours
group-game-players = { $first } contre { $second }
group-game-watch = Regarder
group-results-heading = Derniers résultats
group-result-win = { $winner } a battu { $loser }
group-result-draw = Nulle entre { $first } et { $second }
group-find-member = Chercher un membre
list-show-more = Voir plus
ladder-heading = Classement
ladder-online = En ligne
ladder-online-only = En ligne seulement
ladder-challenge = Défier
ladder-no-games = Aucune partie
ladder-tally =
    { $draws ->
        [0] { $wins } V, { $losses } D
       *[other] { $wins } V, { $draws } N, { $losses } D
    }
ladder-explanation = Les cotes viennent des défis et des tournois de ce groupe. Une cote suivie de « ? » est provisoire : il faut plus de parties.

group-settings-title = Réglages du groupe
group-save = Enregistrer
group-cancel = Annuler
group-link-heading = Lien
group-replace-link = Remplacer le lien
group-replace-link-question = Remplacer le lien ?
group-replace-link-detail = L’ancien lien ne fonctionnera plus. Tous les membres restent dans le groupe.
group-role-owner = Propriétaire
group-role-admin = Admin
group-manage = Gérer
group-manage-label = Gérer { $name }
group-make-admin = Nommer admin
group-dismiss-admin = Retirer le rôle d’admin
group-hand-over = Céder le groupe
group-hand-over-detail = { $name } devient propriétaire, et vous devenez admin. Personne d’autre ne pourra vous rendre le groupe.
group-hand-over-confirm = Céder
group-remove-member = Exclure du groupe
group-remove-member-detail = Un membre exclu ne peut plus utiliser le lien actuel.
group-leave = Quitter le groupe
group-leave-question = Quitter le groupe ?
group-leave-member = Vous pourrez revenir avec le lien, et vous retrouverez votre cote.
group-leave-owner = L’admin le plus ancien du groupe devient propriétaire. À défaut d’admin, c’est le membre le plus ancien.
group-leave-last = Vous êtes le dernier membre : le groupe et son classement seront supprimés.
group-delete = Supprimer le groupe
group-delete-question = Supprimer le groupe ?
group-delete-detail = Le groupe « { $name } » et son classement disparaîtront définitivement, pour tout le monde. Chaque joueur garde ses parties.
