### Model-translated from English.

home-title = Draft
home-tagline = Draft, as e be for street
home-play-now = Oya, play
home-carry-on = Continue
home-play-computer = Play wit computer
home-pass-and-play = Pass di phone
home-play-online = Play online
home-more = More
home-learn = Learn
home-analysis = Analysis
home-live-game = Your game dey go on
home-daily-puzzle = Today puzzle
home-tournament-starts-in = E go start in { $duration }
home-two-players = Two players
home-game-detail = { $rules } · { $opponent }
home-practice-detail = { $rules } · { $opponent } · Practice
home-other-games = { $count } more
offline-partial = Di rest dey download make you fit play offline…
offline-ready = You fit play offline now

solo-finding-hint = We dey find hint…
solo-weighing-draw = You dey ask for draw…
solo-draw-declined = No draw for now. Continue game
solo-hint = Hint: { $route }
solo-your-move = Na your turn
solo-clock-pause = Pause di clock
solo-clock-resume = Start di clock
solo-clock-paused = Di clock don pause
solo-practice = Practice
solo-result = Result
solo-new-game = New game
solo-give-up-title = You wan give up?
solo-give-up-side-title =
    { $side ->
        [cream] Cream, you wan give up?
       *[red] Red, you wan give up?
    }
solo-give-up-consequence = Na { $name } go win dis game.
solo-give-up-unbegun = You neva move, so e no go count say you lose.
solo-give-up-confirm = Yes, I give up
solo-not-recorded = You no play any move, so dis game no count.
solo-draw-offer-title =
    { $side ->
        [cream] Cream dey ask for draw
       *[red] Red dey ask for draw
    }
solo-draw-offer-question =
    { $side ->
        [cream] Cream, you gree?
       *[red] Red, you gree?
    }
solo-draw-decline = Continue
solo-draw-accept = I gree
solo-rescue = Take back three move
solo-play-again = Play again
solo-home = Home
saved-missing-title = Dat game no dey
saved-missing = Dat game no dey among di ones wey you save for dis device.

notice-label = Notice
notice-dismiss = Close am
storage-blocked = Dis browser dey block storage. You fit play, but notin go save: once you comot, everytin go clear.
storage-full = Storage don full. You fit continue to play, but your new moves no dey save.
storage-newer = Some data wey you save come from Crowncap wey new pass dis one. Reload di page make e update.
storage-unreadable = We no fit read some data wey you save. We no touch am, e still dey as e dey.
unsaved-result-question = Dis browser no fit save your game. You wan keep am for file?
unsaved-download = Save am for file
unsaved-leave-title = You neva save. You still wan comot?
unsaved-leave-explanation = Dis browser no fit save your game, so if you comot for dis page, di game go wipe. You fit save am for file, den import am for Records later.
unsaved-stay = I go stay
unsaved-leave = Comot like dat
eviction-reminder = Keep your games safe
eviction-title = Keep your games safe
eviction-risk = Export your games and puzzles make you get copy: if you no open dis site for seven days, dis browser go delete dem.
eviction-install = If you install di app, e no go delete dem. To install am, choose Share, den Add to Home Screen (Add to Dock for Mac), den import your file for there.
eviction-postpone = No be now

records-title = Records
records-loading = We dey count your games…
records-empty = Result neva dey. Play one game finish wit computer, and e go show for here.
records-best-streak = Best streak
records-current-streak = Streak now
records-wins = Win
records-draws = Draw
records-losses = Lose
records-level = Level
records-won = Win
records-drawn = Draw
records-lost = Lose
records-not-begun = E no count
records-unfinished = Games wey neva finish
records-past-games = Old games
records-show-more = Show more
records-game-detail = { $opponent } · { $date }
records-practice-detail = { $level }, practice · { $date }
records-move-count = { $count } turn

backup-title = Anoda phone
backup-explanation = Your games, studies and di puzzles wey you solve dey stay for dis browser. Export dem enter file, den import am for di oda phone: wetin dey dat phone before go still dey.
backup-export = Export
backup-import = Import
backup-pdn-title = Oda draft programs
backup-save-pdn = Save as PDN
backup-open-pdn = Open PDN
backup-writing = We dey make di file…
backup-incomplete = We no fit read some data wey you save, so di file fit no complete.
backup-reading = We dey read di file…
import-nothing-new = Everytin wey dey dat file don dey here already.
import-added = We don add { $count } game.
import-updated = We don update { $count } game.
import-diverged =
    { $count ->
        [1] { $count } game go anoda way for di oda phone, so we keep di two versions.
       *[other] { $count } game go anoda way for di oda phone, so we keep di two versions of each one.
    }
import-solved-puzzles = We don add { $count } puzzle wey you solve.
import-missed-wins = We don add { $count } win wey you miss.
import-progress = We don update where you reach for puzzles and lessons.
import-studies = We don add or update { $count } study.
import-failed = We no fit import { $file }. { $cause }
import-too-large = E big pass di limit of { $megabytes } MB.
import-unreadable = Dis browser no fit read am.
import-no-reader = We no fit download di reader. Check your network.
import-foreign = No be Crowncap save am, or e no complete.
import-newer = Na Crowncap wey new pass dis one save am: reload dis page make e update.
import-damaged = E don spoil: { $detail }.
import-damaged-game = Game { $number } inside am don spoil.
import-damaged-turn = Game { $number } inside am don spoil: turn { $turn } get fault.
import-damaged-study = Study { $number } inside am don spoil.
import-storage-full = Storage don full.
import-storage-blocked = Dis browser dey block storage.
import-partly-saved = Storage no gree save some studies or puzzle progress. Keep di file, clear some space, den import am again.
