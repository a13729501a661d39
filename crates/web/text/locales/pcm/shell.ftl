### Model-translated from English.

shell-loading = Crowncap dey load
shell-slow = E don dey tey. Abeg check your network.
shell-old-browser = Crowncap need browser wey new pass dis one: Chrome 97, Firefox 102, Safari 16 or di ones wey come after.
shell-no-script = Crowncap need JavaScript and WebAssembly.
shell-solo-description = Draft for di phone wey dey your hand. Play wit computer offline, or wit your friend anywhere.
shell-coach-description = Follow draft game move by move, make computer coach you.
shell-online-title = Play draft for Crowncap
shell-invitation-title = Table { $code } · Play draft for Crowncap
shell-online-description = Oya, come siddon. Na free, e no dey chop data, and you no need install anytin.
manifest-description = Draft for di phone wey dey your hand
