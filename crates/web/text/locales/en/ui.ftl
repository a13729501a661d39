### The parts that every screen shares, set-up and settings.

page-title = { $title } · Crowncap
not-found-title = Not found
not-found-page = There is no page at this address.
clipboard-copied = Copied
clipboard-failed = Cannot copy
action-uses-left = { $count } left

## The board. Most of these are for screen readers.

board-label = Board
board-put-down = Put down
board-targets = Can go to { $squares }
board-target-list = { $first } or { $second }
board-move = { $side }: { $route }
board-first-position = The first position
board-keep-jumping = Keep jumping
board-must-jump = You must jump
board-finish-jump = Finish the jump
board-take-the-most = Take the most: { $count }
board-land-on = Land where you can jump again
board-blocked = That cap is blocked
board-unreachable = That cap cannot go there
board-move-own-cap =
    { $side ->
        [cream] Move a cream cap
       *[red] Move a red cap
    }
board-cancel-move = Cancel move
board-which-way = Which way?
# $count is the number of caps that the move takes.
board-route-option =
    { $count ->
        [0] Step
       *[other] Take { $count }
    }
square-label = { $name }, { $content }
square-empty = empty
square-selected = selected
square-movable = can move
square-next = move here
square-end = finish here

## Set-up

set-up-computer-title = Play the computer
set-up-pass-and-play-title = Pass and play
set-up-faulty-link = Faulty link
set-up-faulty-link-reason = This link cannot be played. { $reason }
set-up-from-position = This game starts from a set-up position, and stays out of your records.
set-up-level = Level
set-up-side = Your side
set-up-first-move =
    { $side ->
        [cream] Cream moves first.
       *[red] Red moves first.
    }
set-up-names = Players
set-up-name-label =
    { $side ->
        [cream] Cream’s name
       *[red] Red’s name
    }
set-up-practice = Practice
set-up-practice-detail = Unlimited help. Not recorded.

## Settings

settings-unreadable = Your saved settings could not be read, so changes last only for this visit.
settings-replace = Replace saved settings
settings-appearance = Appearance
settings-theme-auto = Auto
settings-theme-light = Light
settings-theme-dark = Dark
settings-language = Language
settings-language-auto = Same as the browser
settings-language-failed = That language could not be downloaded. Check your connection.
settings-caps = Caps
settings-caps-star = Star
settings-caps-sun = Sun
settings-caps-bolt = Bolt
settings-board = Board
settings-board-palm = Palm
settings-board-danfo = Danfo
settings-board-adire = Adire
settings-board-iroko = Iroko
settings-mute-banter = Mute the computer’s banter
settings-sound = Sound
settings-vibration = Vibration
settings-coordinates = Coordinates
settings-flat-board = Plain flat board
settings-turn-board = Turn the board
settings-turn-board-detail = In pass and play, it faces whoever is to move.
settings-take-the-most = Take the most
settings-take-the-most-detail = In Flying Kings, the biggest capture is forced.
settings-slow-draw = Slow draw
settings-slow-draw-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
settings-slow-draw-detail = Moves by each side with no capture and no man moved. Brazilian and Russian always use 15, and the 10×10 boards 25.
settings-rules-kept = A game keeps the rules that it began with.
settings-licences = Licences
