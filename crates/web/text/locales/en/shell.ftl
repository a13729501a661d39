### The page before the app has loaded, link previews, and the installed app's manifest.

shell-loading = Crowncap is loading
shell-slow = This is taking a while. Check your connection.
shell-old-browser = Crowncap needs a newer browser: Chrome 97, Firefox 102, Safari 16 or later.
shell-no-script = Crowncap needs JavaScript and WebAssembly.
shell-solo-description = Draughts for the phone in your hand. Play the computer offline, or a friend anywhere.
shell-coach-description = Step through a game of draughts, with the computer as your coach.
shell-online-title = Play draughts on Crowncap
shell-invitation-title = Table { $code } · Play draughts on Crowncap
shell-online-description = Pull up a seat. It is free, light on data, and there is nothing to install.
manifest-description = Draughts for the phone in your hand
