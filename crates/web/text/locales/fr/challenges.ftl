### Model-translated from English.

challenges-heading = Défis
challenge-tag-answer = Répondre
challenge-tag-sent = Envoyé
challenge-tag-declined = Refusé
challenge-title = Défi
challenge-link = Défier { $name }
challenge-offer-heading = Jouer contre { $name }
challenge-send = Envoyer le défi
challenge-needs-account = Il faut un compte pour lancer un défi. Vous gardez vos parties.
challenge-create-account = Créer un compte
challenge-received-heading = { $name } vous lance un défi
challenge-accept = Accepter
challenge-decline = Refuser
challenge-sent-heading = On attend { $name }
challenge-sent-slow = Inutile d’attendre ici. Le défi est valable une semaine, et la partie commence dès qu’il est accepté.
challenge-sent-live = Restez sur cette page : la partie commence dès que le défi est accepté. Il est valable 15 minutes.
challenge-withdraw = Retirer le défi
challenge-declined = Votre défi a été refusé.
challenge-dismiss = OK
challenge-ended = Ce défi n’est plus valable.

block-button = Bloquer { $name }
block-title = Bloquer ce joueur ?
block-warning = Vous ne pourrez plus vous défier, vous asseoir à la table l’un de l’autre ni vous rencontrer en match express. Les parties en cours continuent.
block-cancel = Annuler
block-confirm = Oui, bloquer
block-done = Vous avez bloqué ce joueur.
block-undo = Débloquer
block-undo-label = Débloquer { $name }
blocks-title = Joueurs bloqués
blocks-explanation = Ces joueurs ne peuvent ni vous défier, ni s’asseoir à votre table, ni vous rencontrer en match express.
blocks-empty = Personne n’est bloqué. Pour bloquer un joueur, touchez son nom dans vos parties terminées.

api-error-no-challenge = Ce défi ne figure pas parmi les vôtres.
api-error-own-account = C’est votre propre nom.
api-error-blocked = Impossible d’affronter ce joueur : l’un de vous a bloqué l’autre.
api-error-too-many-challenges = Trop de vos défis n’ont pas été acceptés. Réessayez demain.
api-error-too-many-blocks = Vous pouvez bloquer 500 joueurs au maximum. Débloquez-en un d’abord.
api-error-pair-at-table-limit = L’un de vous joue à trop de tables. Réessayez quand une partie sera finie.
