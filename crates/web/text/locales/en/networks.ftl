networks-title = Full strength offline
networks-detail = Master, hints and reviews are strongest with a download for the rule set, which comes by itself when you play it against the computer. Every rule set plays offline without one. Naija Draughts is always included.
networks-size = { $kilobytes } kB
networks-downloading = Downloading { $kilobytes } kB…
networks-cached = On this device
networks-failed = Not downloaded. Check your connection and try again.
