### Model-translated from English.

api-error-needs-account = Il faut pour cela un compte avec mot de passe.
api-error-bad-link = Ce lien est incomplet ou n’est plus valable.

anonymous-name = { $name } (invité)
anonymous-section-heading = Gardez vos parties
anonymous-add-password = Ajouter un mot de passe
anonymous-add-password-detail = Retrouvez vos parties sur n’importe quel téléphone et ouvrez vos propres tables.
anonymous-sign-in-detail = Créez un compte ou connectez-vous. Vous gardez vos parties.
anonymous-handover = Passer au navigateur
anonymous-handover-detail = Page ouverte dans une messagerie ? Sortez-en sans perdre votre place.
anonymous-keep-account = Le garder

invite-title = Invitation
invite-heading = { $name } vous invite à jouer
invite-detail = Une partie de dames. Sans compte, sans rien installer.
invite-your-name = Votre nom
invite-playing-as = Vous jouez sous le nom « { $name } ».
invite-only-watch = Juste regarder
invite-have-account = J’ai un compte
invite-name-length = Saisissez votre nom, en 2 à 20 lettres.
invite-name-letters = Saisissez votre nom en lettres latines ou cyrilliques, sans les mélanger.
invite-name-taken = Ce nom est déjà pris à cette table. Ajoutez une initiale ou choisissez-en un autre.
invite-too-many = Trop de personnes viennent d’utiliser ce lien. Réessayez dans dix minutes ou connectez-vous.
invite-full = Cette table est complète
invite-over = Cette partie est terminée
invite-players = { $host } contre { $guest }
invite-watch = Regarder
invite-see-game = Voir la fin
invite-own-game = Jouer votre propre partie
invite-own-seat-hint = Une de ces places est à vous ? Retournez dans l’appli où vous avez pris place et touchez « Passer au navigateur ». Ou, si vous avez un mot de passe :
invite-unreachable = Pas de connexion. Nouvel essai…
invite-bad-link = Ce lien est incomplet. Demandez à votre ami de le renvoyer.
invite-expired = Cette invitation a expiré. Demandez-en une autre à votre ami.

handover-title = Passer au navigateur
handover-send-heading = Gardez votre place
handover-send-detail = Le navigateur intégré à une messagerie garde les parties pour lui.
handover-send-menu = Dans le menu de cette appli, choisissez « Ouvrir dans le navigateur ». Ou copiez le lien et collez-le dans Chrome ou Safari.
handover-send-warning = Le lien ne sert qu’une fois et reste valable 15 minutes. Gardez-le pour vous : quiconque l’ouvre joue en votre nom.
handover-receive-heading = { $name } : récupérer les parties
handover-receive-detail = Elles continuent dans ce navigateur.
handover-merge-detail = Elles passent sur le compte connecté ici : { $name }.
handover-expired = Ce lien a expiré ou a déjà servi. Retournez là où vous avez pris place et touchez de nouveau « Passer au navigateur ».
