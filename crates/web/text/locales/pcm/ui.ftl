### Model-translated from English.

page-title = { $title } · Crowncap
not-found-title = We no see am
not-found-page = No page dey for dis address.
clipboard-copied = E don copy
clipboard-failed = E no gree copy
action-uses-left = E remain { $count }

board-label = Board
board-put-down = You don drop am
board-targets = E fit go { $squares }
board-target-list = { $first } or { $second }
board-move = { $side }: { $route }
board-first-position = Di first position
board-keep-jumping = Dey chop dey go
board-must-jump = You must chop
board-finish-jump = Chop am finish
board-take-the-most = Chop di highest: { $count }
board-land-on = Land where you fit chop again
board-blocked = Dat seed no get road
board-unreachable = Dat seed no fit go there
board-move-own-cap =
    { $side ->
        [cream] Na cream seed you go move
       *[red] Na red seed you go move
    }
board-cancel-move = Cancel move
board-which-way = Which way?
board-route-option =
    { $count ->
        [0] Waka
       *[other] Chop { $count }
    }
square-label = { $name }, { $content }
square-empty = empty
square-selected = you don pick am
square-movable = e fit move
square-next = move come here
square-end = stop for here

set-up-computer-title = Play wit computer
set-up-pass-and-play-title = Pass di phone
set-up-faulty-link = Link get fault
set-up-faulty-link-reason = You no fit play dis link. { $reason }
set-up-from-position = Dis game dey start from position wey pesin arrange, so e no go enter your records.
set-up-level = Level
set-up-side = Your side
set-up-first-move =
    { $side ->
        [cream] Na Cream go move first.
       *[red] Na Red go move first.
    }
set-up-names = Players
set-up-name-label =
    { $side ->
        [cream] Cream name
       *[red] Red name
    }
set-up-practice = Practice
set-up-practice-detail = Help no get limit. E no go enter records.

settings-unreadable = We no fit read di settings wey you save, so anytin wey you change go last only till you comot.
settings-replace = Replace di settings wey you save
settings-appearance = How e go look
settings-theme-auto = Auto
settings-theme-light = Light
settings-theme-dark = Dark
settings-language = Language
settings-language-auto = Follow di browser
settings-language-failed = Dat language no gree download. Check your network.
settings-caps = Seeds
settings-caps-star = Star
settings-caps-sun = Sun
settings-caps-bolt = Thunder
settings-board = Board
settings-board-palm = Palm
settings-board-danfo = Danfo
settings-board-adire = Adire
settings-board-iroko = Iroko
settings-mute-banter = Make computer no yab me
settings-sound = Sound
settings-vibration = Vibration
settings-coordinates = Box numbers
settings-flat-board = Plain flat board
settings-turn-board = Turn di board
settings-turn-board-detail = For “Pass di phone”, di board go face who get di turn.
settings-take-the-most = Chop di highest
settings-take-the-most-detail = For Flying Kings, di chop wey big pass na by force.
settings-slow-draw = Slow draw
settings-slow-draw-moves = { $count } move
settings-slow-draw-detail = How many move each side go play wey nobody chop or move ordinary seed. Brazilian and Russian dey always use 15, and di 10×10 boards dey use 25.
settings-rules-kept = Na di rules wey game take start e go use finish.
settings-licences = Licences
