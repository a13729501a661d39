### Model-translated from English.

app-name = Crowncap
language-name = Français

button-back = Retour
button-close = Fermer
button-go-home = Accueil
button-try-again = Réessayer
button-start-game = Commencer
button-hint = Indice
button-take-back = Annuler
button-offer-draw = Proposer nulle
# A noun, because "Abandonner" exceeds the width of a button under the board.
button-give-up = Abandon
button-keep-playing = Continuer
button-rematch = Revanche
button-review = Bilan
button-previous = Avant
button-next = Après
button-rules = Règles
button-settings = Réglages

player-you = Vous
player-computer = Ordinateur
seat-captured-count =
    { $count ->
        [one] { $count } pièce prise
       *[other] { $count } pièces prises
    }
