### Pictures, the Share sheet, and link previews.

## Text in a picture. $first and $second are players' names.

picture-players = { $first } v { $second }
picture-game-caption =
    { $count ->
        [one] { $rules } · { $count } move
       *[other] { $rules } · { $count } moves
    }
picture-puzzle-task =
    { $side ->
        [cream] Cream to move. Can you find the win?
       *[red] Red to move. Can you find the win?
    }
picture-scoreboard-boss = { $name } is the boss
picture-scoreboard-level = Level at the top
picture-scoreboard-caption = Won – drawn – lost
picture-tally = { $wins } – { $draws } – { $losses }
picture-site-title = Draughts, street style
picture-site-subtitle = Play the computer offline, or a friend anywhere.
picture-site-caption = Free, and nothing to install
picture-table-full = Both seats are taken. Come and watch.
picture-code-title = Pull up a seat

## Link previews

preview-description = { $subtitle } · { $caption }

## The Share sheet

share-button = Share
share-send = Send
share-whatsapp = WhatsApp
share-copy-link = Copy link
share-save-picture = Save picture
share-save-gif = Save GIF
share-picture-alt = { $title }. { $subtitle }
share-drawing = Drawing the picture…
share-drawing-failed = This browser could not draw the picture. The link still works.
share-hold-to-save = If saving does nothing here, touch and hold the picture.
share-send-failed = This browser could not send it. Use WhatsApp or copy the link.
share-gif-pending = Making the GIF…
share-gif-ready = The GIF is downloading.
share-gif-offline = A GIF needs a connection. Try again when you are online.
share-gif-busy = The server is busy. Try again in a moment.
share-gif-too-long = This game is too long for a GIF.
share-message-with-link = { $message } { $link }
share-game-message = { $players }. { $title }! Watch the replay:
share-unfinished-game-message = { $players }. Watch the replay:
share-scoreboard-message = { $title }. Think you can do better?
share-puzzle-message = { $title }. { $task }
share-own-name = Your name (optional)
share-side-name =
    { $side ->
        [cream] Cream’s name
       *[red] Red’s name
    }
