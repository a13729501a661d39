### Model-translated from English.

picture-players = { $first } x { $second }
picture-game-caption =
    { $count ->
        [1] { $rules } · { $count } lance
       *[other] { $rules } · { $count } lances
    }
picture-puzzle-task =
    { $side ->
        [cream] As Brancas jogam e ganham. Consegue ver como?
       *[red] As Vermelhas jogam e ganham. Consegue ver como?
    }
picture-scoreboard-boss = Craque da turma: { $name }
picture-scoreboard-level = Empate na liderança
picture-scoreboard-caption = Vitórias – empates – derrotas
picture-tally = { $wins } – { $draws } – { $losses }
picture-site-title = Damas no estilo da rua
picture-site-subtitle = Jogue offline contra o computador ou online com amigos.
picture-site-caption = Grátis e sem instalar nada
picture-table-full = A mesa está cheia. Venha assistir.
picture-code-title = Puxe uma cadeira

preview-description = { $subtitle } · { $caption }

share-button = Compartilhar
share-send = Enviar
share-whatsapp = WhatsApp
share-copy-link = Copiar link
share-save-picture = Salvar imagem
share-save-gif = Salvar GIF
share-picture-alt = { $title }. { $subtitle }
share-drawing = Gerando a imagem…
share-drawing-failed = Este navegador não conseguiu gerar a imagem. O link funciona mesmo assim.
share-hold-to-save = Se não conseguir salvar, toque na imagem e segure.
share-send-failed = Este navegador não conseguiu enviar. Use o WhatsApp ou copie o link.
share-gif-pending = Gerando o GIF…
share-gif-ready = O GIF está sendo baixado.
share-gif-offline = O GIF precisa de conexão. Tente de novo quando estiver online.
share-gif-busy = O servidor está ocupado. Tente de novo daqui a pouco.
share-gif-too-long = Esta partida é longa demais para um GIF.
share-message-with-link = { $message } { $link }
share-game-message = { $players }. { $title }! Veja a partida:
share-unfinished-game-message = { $players }. Veja a partida:
share-scoreboard-message = { $title }. Acha que faz melhor?
share-puzzle-message = { $title }. { $task }
share-own-name = Seu nome (opcional)
share-side-name =
    { $side ->
        [cream] Quem joga com as Brancas
       *[red] Quem joga com as Vermelhas
    }
