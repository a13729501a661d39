### Messages that several areas use.

app-name = Crowncap
# The language's name for itself, in the list in Settings.
language-name = English

## Buttons and links

button-back = Back
button-close = Close
button-go-home = Go home
button-try-again = Try again
button-start-game = Start game
button-hint = Hint
button-take-back = Take back
button-offer-draw = Offer draw
button-give-up = Give up
button-keep-playing = Keep playing
button-rematch = Rematch
button-review = Review
button-previous = Previous
button-next = Next
button-rules = Rules
button-settings = Settings

## Players

player-you = You
player-computer = Computer
seat-captured-count =
    { $count ->
        [one] { $count } cap taken
       *[other] { $count } caps taken
    }
