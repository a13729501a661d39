### Home, games on this device, records, puzzles and storage.

## Home

home-title = Draughts
home-tagline = Draughts, street style
home-play-now = Play now
home-carry-on = Carry on
home-play-computer = Play the computer
home-pass-and-play = Pass and play
home-play-online = Play online
home-more = More
home-learn = Learn
home-analysis = Analysis
home-live-game = Your game is under way
home-daily-puzzle = Today’s puzzle
# $duration is such as "25 min" or "3 h".
home-tournament-starts-in = Starts in { $duration }
home-two-players = Two players
home-game-detail = { $rules } · { $opponent }
home-practice-detail = { $rules } · { $opponent } · Practice
# Beside Carry on: how many other games are unfinished.
home-other-games = { $count } more
offline-partial = Downloading the rest for offline play…
offline-ready = Ready to play offline

## A game on this device

solo-finding-hint = Finding a hint…
solo-weighing-draw = You offer a draw…
solo-draw-declined = No draw yet. Play on
solo-hint = Hint: { $route }
solo-your-move = Your move
solo-clock-pause = Pause the clock
solo-clock-resume = Start the clock
solo-clock-paused = The clock is paused
solo-practice = Practice
solo-result = Result
solo-new-game = New game
solo-give-up-title = Give up?
solo-give-up-side-title =
    { $side ->
        [cream] Cream, give up?
       *[red] Red, give up?
    }
solo-give-up-consequence = { $name } will win this game.
solo-give-up-unbegun = You have not moved yet, so this will not count as a loss.
solo-give-up-confirm = Yes, give up
solo-not-recorded = You had not moved, so this game does not count.
solo-draw-offer-title =
    { $side ->
        [cream] Cream offers a draw
       *[red] Red offers a draw
    }
solo-draw-offer-question =
    { $side ->
        [cream] Cream, do you accept?
       *[red] Red, do you accept?
    }
solo-draw-decline = Play on
solo-draw-accept = Accept draw
solo-rescue = Take back three moves
solo-play-again = Play again
solo-home = Home
saved-missing-title = No such game
saved-missing = That game is not saved on this device.

## Storage

notice-label = Notice
notice-dismiss = Dismiss
storage-blocked = This browser blocks storage. You can play, but nothing is saved after you leave.
storage-full = Storage is full. You can play on, but new moves are not being saved.
storage-newer = Some saved data is from a newer Crowncap. Reload the page to update.
storage-unreadable = Some saved data could not be read. It has been left untouched.
unsaved-result-question = This browser could not save your game. Keep it in a file?
unsaved-download = Save to a file
unsaved-leave-title = Leave without saving?
unsaved-leave-explanation = This browser could not save your game, so leaving this page loses it. You can save it to a file, and import that in Records later.
unsaved-stay = Stay
unsaved-leave = Leave anyway
eviction-reminder = Keep your games safe
eviction-title = Keep your games safe
eviction-risk = Export your games and puzzles to keep a copy: this browser deletes them after seven days without a visit.
eviction-install = The installed app does not. To install it, choose Share, then Add to Home Screen (Add to Dock on a Mac), and import your file there.
eviction-postpone = Not now

## Records

records-title = Records
records-loading = Counting your games…
records-empty = No results yet. Finish a game against the computer and it shows here.
records-best-streak = Best streak
records-current-streak = Streak now
records-wins = Wins
records-draws = Draws
records-losses = Losses
records-level = Level
records-won = Won
records-drawn = Drawn
records-lost = Lost
records-not-begun = Not counted
records-unfinished = Unfinished games
records-past-games = Past games
records-show-more = Show more
records-game-detail = { $opponent } · { $date }
records-practice-detail = { $level }, practice · { $date }
records-move-count =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }

## Export and import

backup-title = Another phone
backup-explanation = Your games, studies and solved puzzles stay in this browser. Export them to a file, then import it on the other phone: its own are kept too.
backup-export = Export
backup-import = Import
backup-pdn-title = Other draughts programs
backup-save-pdn = Save as PDN
backup-open-pdn = Open PDN
backup-writing = Making the file…
backup-incomplete = Some saved data could not be read, so the file may be incomplete.
backup-reading = Reading the file…
import-nothing-new = Everything in that file is already here.
import-added =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
import-updated =
    { $count ->
        [one] Brought { $count } game up to date.
       *[other] Brought { $count } games up to date.
    }
import-diverged =
    { $count ->
        [one] { $count } game went differently on the other phone, so both versions are kept.
       *[other] { $count } games went differently on the other phone, so both versions of each are kept.
    }
import-solved-puzzles =
    { $count ->
        [one] Added { $count } solved puzzle.
       *[other] Added { $count } solved puzzles.
    }
import-missed-wins =
    { $count ->
        [one] Added { $count } missed win.
       *[other] Added { $count } missed wins.
    }
import-progress = Brought your puzzle and lesson progress up to date.
import-studies =
    { $count ->
        [one] Added or updated { $count } study.
       *[other] Added or updated { $count } studies.
    }
# $cause is one of the sentences below.
import-failed = { $file } was not imported. { $cause }
import-too-large = It is over the limit of { $megabytes } MB.
import-unreadable = This browser could not read it.
import-no-reader = The reader could not be fetched. Check your connection.
import-foreign = It was not saved by Crowncap, or it is cut short.
import-newer = It was saved by a newer Crowncap: reload this page to update.
# $detail is the JSON parser's own message.
import-damaged = It is damaged: { $detail }.
import-damaged-game = Game { $number } in it is damaged.
import-damaged-turn = Game { $number } in it is damaged: turn { $turn } is faulty.
import-damaged-study = Study { $number } in it is damaged.
import-storage-full = Storage is full.
import-storage-blocked = This browser blocks storage.
import-partly-saved = Storage refused some studies or puzzle progress. Keep the file, free some space and import it again.
