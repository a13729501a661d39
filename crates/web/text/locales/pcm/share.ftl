### Model-translated from English.

picture-players = { $first } vs { $second }
picture-game-caption = { $rules } · { $count } move
picture-puzzle-task =
    { $side ->
        [cream] Na Cream turn. You fit find di win?
       *[red] Na Red turn. You fit find di win?
    }
picture-scoreboard-boss = Na { $name } be di oga
picture-scoreboard-level = Dem dey level for top
picture-scoreboard-caption = Win – draw – lose
picture-tally = { $wins } – { $draws } – { $losses }
picture-site-title = Draft, as e be for street
picture-site-subtitle = Play computer offline, or your friend anywhere.
picture-site-caption = Na free, notin to install
picture-table-full = Pipo don take di two seats. Come watch.
picture-code-title = Oya, come siddon

preview-description = { $subtitle } · { $caption }

share-button = Share
share-send = Send
share-whatsapp = WhatsApp
share-copy-link = Copy link
share-save-picture = Save picture
share-save-gif = Save GIF
share-picture-alt = { $title }. { $subtitle }
share-drawing = We dey make di picture…
share-drawing-failed = Dis browser no fit make di picture. Di link still dey work.
share-hold-to-save = If e no gree save for here, press di picture hold am.
share-send-failed = Dis browser no fit send am. Use WhatsApp or copy di link.
share-gif-pending = We dey make di GIF…
share-gif-ready = Di GIF don dey download.
share-gif-offline = GIF need network. Try again wen you dey online.
share-gif-busy = Di server dey busy. Wait small, den try again.
share-gif-too-long = Dis game too long for GIF.
share-message-with-link = { $message } { $link }
share-game-message = { $players }. { $title }! Come watch di replay:
share-unfinished-game-message = { $players }. Come watch di replay:
share-scoreboard-message = { $title }. You think say you sabi pass?
share-puzzle-message = { $title }. { $task }
share-own-name = Your name (if you like)
share-side-name =
    { $side ->
        [cream] Cream player name
       *[red] Red player name
    }
