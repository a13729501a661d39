### Model-translated from English.

app-name = Crowncap
language-name = Naija Pidgin

button-back = Go back
button-close = Close
button-go-home = Go home
button-try-again = Try again
button-start-game = Start game
button-hint = Hint
button-take-back = Take back
button-offer-draw = Ask draw
button-give-up = Give up
button-keep-playing = Continue game
button-rematch = Rematch
button-review = Review
button-previous = Back
button-next = Next
button-rules = Rules
button-settings = Settings

player-you = You
player-computer = Computer
seat-captured-count = Don chop { $count } seed
