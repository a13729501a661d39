### Model-translated from English.

picture-players = { $first } contre { $second }
picture-game-caption =
    { $count ->
        [one] { $rules } · { $count } coup
       *[other] { $rules } · { $count } coups
    }
picture-puzzle-task =
    { $side ->
        [cream] Les Blancs jouent et gagnent. Comment ?
       *[red] Les Rouges jouent et gagnent. Comment ?
    }
picture-scoreboard-boss = Le boss, c’est { $name }
picture-scoreboard-level = Égalité en tête
picture-scoreboard-caption = Gagné – nul – perdu
picture-tally = { $wins } – { $draws } – { $losses }
picture-site-title = Les dames, comme au quartier
picture-site-subtitle = Défiez l’ordinateur hors ligne, ou un ami à distance.
picture-site-caption = Gratuit, rien à installer
picture-table-full = Les deux places sont prises. Venez voir.
picture-code-title = Prenez place

preview-description = { $subtitle } · { $caption }

share-button = Partager
share-send = Envoyer
share-whatsapp = WhatsApp
share-copy-link = Copier le lien
share-save-picture = Garder l’image
share-save-gif = Garder le GIF
share-picture-alt = { $title }. { $subtitle }
share-drawing = Création de l’image…
share-drawing-failed = Ce navigateur n’a pas pu créer l’image. Le lien fonctionne quand même.
share-hold-to-save = Si l’image ne s’enregistre pas, faites un appui long dessus.
share-send-failed = Ce navigateur n’a pas pu faire l’envoi. Utilisez WhatsApp ou copiez le lien.
share-gif-pending = Création du GIF…
share-gif-ready = Le GIF est en cours de téléchargement.
share-gif-offline = Il faut une connexion pour créer un GIF. Réessayez une fois en ligne.
share-gif-busy = Le serveur est occupé. Réessayez dans un instant.
share-gif-too-long = Cette partie est trop longue pour un GIF.
share-message-with-link = { $message } { $link }
share-game-message = { $players }. { $title } ! Revoyez la partie :
share-unfinished-game-message = { $players }. Revoyez la partie :
share-scoreboard-message = { $title }. Qui dit mieux ?
share-puzzle-message = { $title }. { $task }
share-own-name = Votre nom (facultatif)
share-side-name =
    { $side ->
        [cream] Qui a les Blancs ?
       *[red] Qui a les Rouges ?
    }
