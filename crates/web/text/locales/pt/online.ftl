### Model-translated from English.

online-title = Jogar online
online-connecting = Conectando…
online-reconnecting = Reconectando…
online-unreachable = Sem conexão.
online-unreachable-detail = Esta página continua sozinha quando a rede voltar.
online-play-offline = Jogar offline
online-play-offline-meanwhile = Jogar offline enquanto isso
online-notice = Aviso
online-update = Atualizar
online-play-here = Jogar aqui
online-find-game = Buscar partida
online-switched = A conta foi trocada em outra aba. Este navegador agora está na conta de { $name }.
online-continue-as = Continuar como { $name }
online-player-computer = Computador ({ $level })
online-player-former = Ex-jogador
duration-seconds = { $count } s
duration-minutes = { $count } min

field-username = Nome de usuário
field-username-hint = O nome que os outros jogadores veem.
field-password = Senha
field-password-hint = Pelo menos 8 caracteres.
field-current-password = Senha atual
field-new-password = Nova senha
field-recovery-code = Código de recuperação
field-recovery-code-hint = Você o recebeu ao criar a conta.
field-table-code = Código da mesa
field-show = Mostrar
field-hide = Ocultar

sign-in-heading = Jogue com amigos, onde estiverem
sign-in-detail = Grátis, sem e-mail nem telefone.
sign-in-invited = Seu convite para a mesa { $code }
sign-in-invited-detail = Escolha um nome ou entre na sua conta para ir à mesa.
sign-in-revoked = Sua sessão foi encerrada
sign-in-revoked-detail = Entre para continuar.
sign-in-revoked-at-table = Entre agora para voltar à mesa { $code }. Uma partida em andamento não espera por você.
sign-in-submit = Entrar
sign-in-create = Criar conta
sign-in-forgot = Esqueceu a senha?
sign-in-remembered = Lembrei a senha
sign-in-set-password = Definir nova senha
recovery-heading = { $name }, guarde bem este código
recovery-advice = Se você esquecer a senha, só ele recupera a conta. Anote-o ou faça uma captura de tela: depois de continuar, ele não aparece mais.
recovery-copy = Copiar
recovery-continue = Continuar

account-title = Conta
account-signed-in-as = Você entrou como
account-sign-out = Sair da conta
account-password = Mudar senha
account-password-warning = Isso encerra todas as suas outras sessões e gera um novo código de recuperação.
account-password-submit = Salvar nova senha
account-password-changed = Senha alterada. Suas outras sessões foram encerradas.
account-recovery = Novo código de recuperação
account-recovery-warning = O código antigo deixa de funcionar.
account-recovery-submit = Mostrar novo código
account-delete = Excluir conta
account-delete-warning = Seu nome, suas partidas e seus resultados serão excluídos para sempre, e você desiste das partidas em andamento.
account-delete-submit = Sim, excluir

online-account-link = Conta: { $name }
online-private-table = Mesa privada
online-private-table-detail = Envie o link a um amigo
online-open-table = Abrir uma mesa
online-open-table-detail = Suas regras, aberta a todos
online-join = Entrar
online-watch-instead = Só assistir
own-tables-heading = Suas mesas
own-table-vacant = Aguardando jogador
own-table-code = Mesa { $code }
own-table-carry-on = Continuar
lobby-heading = Mesas abertas
lobby-loading = Buscando…
lobby-empty = Ninguém está esperando agora. Abra uma mesa, e ela aparece aqui para todos.
lobby-waiting = Esperando há { $duration }
lobby-house-rules = Regras da casa: { $rules }
new-table-explanation = Sua mesa aparecerá para todos. Se a partida rápida trouxer um adversário, o jogo começa sozinho.
new-table-submit = Abrir mesa

quick-match-title = Partida rápida
quick-match-detail = Jogue com quem estiver esperando
quick-match-board = Tabuleiro da partida rápida
quick-match-board-8 = 8×8
quick-match-board-10 = 10×10
quick-match-searching = Buscando adversário…
quick-match-searching-detail = A partida começa sozinha, no tabuleiro que você escolher.
quick-match-computer = Jogar contra o computador
quick-match-stop = Parar a busca
quick-match-ended = A busca terminou sem encontrar adversário.
quick-match-retry = Buscar de novo

scoreboard-heading = Placar dos amigos
scoreboard-empty = Termine uma partida em uma mesa privada e veja aqui quem é o craque.
scoreboard-rank = #
scoreboard-player = Jogador
scoreboard-won = V
scoreboard-drawn = E
scoreboard-lost = D
scoreboard-boss = Craque
scoreboard-more = Mais amigos
scoreboard-lead =
    { $draws ->
        [0] Você vence por { $wins }–{ $losses }
        [1] Você vence por { $wins }–{ $losses }, com { $draws } empate
       *[other] Você vence por { $wins }–{ $losses }, com { $draws } empates
    }
scoreboard-level =
    { $draws ->
        [0] Tudo igual: { $wins }–{ $losses }
        [1] Tudo igual: { $wins }–{ $losses }, com { $draws } empate
       *[other] Tudo igual: { $wins }–{ $losses }, com { $draws } empates
    }
scoreboard-trail =
    { $draws ->
        [0] Você perde por { $losses }–{ $wins }
        [1] Você perde por { $losses }–{ $wins }, com { $draws } empate
       *[other] Você perde por { $losses }–{ $wins }, com { $draws } empates
    }

past-games-heading = Partidas anteriores
past-games-older = Partidas mais antigas
past-game-title = Partida anterior
past-game-detail = { $rules } · { $date }
past-game-unreadable = Não é possível ler os lances desta partida.
past-game-won = Vitória
past-game-won-on-time = Vitória por tempo
past-game-lost = Derrota
past-game-lost-on-time = Derrota por tempo
past-game-lost-away = Derrota por ausência
past-game-draw-claimed = Empate por ausência

clock-legend = Relógio
clock-none = Nenhum
clock-none-detail = Sem relógio: jogue com calma
clock-minutes = { $minutes } min
clock-detail = { $minutes } min para cada um, mais { $seconds } s por lance
clock-of-side =
    { $side ->
        [cream] Relógio das Brancas
       *[red] Relógio das Vermelhas
    }

invitation-play = Venha jogar damas comigo! Código da mesa { $code }: { $link }
invitation-watch = Venha assistir a esta partida de damas! Código da mesa { $code }: { $link }
invitation-friends-watch = Chamar amigos para assistir
invitation-others-watch = Chamar outros para assistir
invitation-copy-code = Copiar código
invitation-copy-link = Copiar link
invitation-whatsapp = WhatsApp
invitation-whatsapp-label = Compartilhar no WhatsApp
invitation-qr = Código QR
invitation-qr-title = Leia o código para entrar nesta mesa
invitation-qr-alt = Código QR do link abaixo

table-title = Mesa
table-open-title = Mesa aberta
table-settings-summary = { $rules } · { $clock }
table-guest-sat-title = ● { $name } chegou
table-seat-host = Anfitrião
table-seat-ready = A postos
table-seat-away = Ausente
table-seat-free = Lugar livre
table-seat-free-private = Envie o código
table-seat-free-open = Na lista de mesas abertas
table-seat-free-visitor = É seu, se gostar das regras
table-remove-guest = Remover
table-add-computer = Incluir computador
table-level-title = Qual nível?
table-change-rules = Mudar
table-change-rules-label = Mudar as regras
table-rules-title = Escolha as regras
table-rules-done = Pronto
table-sit-down = Sentar
table-waiting-for-host = Aguardando { $name } iniciar…
table-close = Fechar mesa
table-leave = Sair da mesa
table-leave-short = Sair
table-leaving = Saindo…
table-full-watching = Essa mesa está cheia. Você está assistindo.
table-started-watching = Esta partida já começou. Você está assistindo.
table-opponent-walked-out = { $name } saiu antes de a partida começar. O lugar está livre de novo.
table-not-sent = Não enviado: sem conexão. Tente de novo daqui a pouco.
table-slow-down = Calma! Espere um pouco.

table-own-expired = Sua mesa expirou por inatividade. Você pode abrir outra.
table-own-closed = Você fechou esta mesa.
table-not-joinable = Esta mesa aguarda uma partida rápida, por isso o código não dá direito a um lugar.
table-seat-forfeited = A partida terminou antes de os dois lados jogarem, por isso seu lugar ficou livre para outra pessoa.

table-your-move = Sua vez
table-your-move-title = ● Sua vez
table-premove-set = Pré-lance marcado. Toque no tabuleiro para cancelar
table-player-to-move = Vez de { $name }
table-watching = Assistindo: vez de { $name }
table-move-queued = Seu lance será enviado ao reconectar
table-called-off = Partida anulada: não conta
table-called-off-in = Anulação em { $time }
table-two-sentences = { $first }. { $second }
table-away-for = Ausente há { $time }
table-win-count =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
table-draw-count =
    { $count ->
        [1] { $count } empate
       *[other] { $count } empates
    }
table-draw-offered = Empate proposto
table-draw-offered-by = { $name } propõe empate
table-draw-accept = Aceitar empate
table-draw-decline = Continuar
table-draw-declined = Empate recusado. Segue o jogo.
table-give-up-title = Desistir?
table-give-up-warning = { $name } vencerá esta partida.
table-give-up-uncounted = Ninguém jogou ainda, então a partida não vai contar.
table-give-up-confirm = Sim, desistir
table-show-result = Resultado
claim-open = Encerrar
claim-question = { $name } está ausente há { $duration }
claim-wait = Esperar mais
claim-draw = Declarar empate
claim-win = Declarar vitória
claim-lost = Você ficou ausente por muito tempo, e { $name } declarou vitória.
rematch-request-sent = Aguardando { $name }…
rematch-request-received = { $name } quer revanche
rematch-opponent-absent = { $name } está ausente no momento
rematch-player-left = { $name } saiu da mesa
rematch-table-closed = Esta mesa foi fechada

banter-title = Conversa
banter-mute = Silenciar conversa
banter-no-wahala = Tranquilo
banter-i-don-chop-you = Lá se foi a peça!
banter-well-played = Bem jogado
banter-oya-play = Bora, joga!
banter-e-choke = Caramba!
banter-good-game = Boa partida

api-error-network = Sem conexão. Verifique a rede e tente de novo.
api-error-terms-changed = O anfitrião acabou de mudar as regras ou o relógio. Confira antes de se sentar.
api-error-name-length = O nome de usuário deve ter de 2 a 20 caracteres.
api-error-name-letters = O nome pode ter letras latinas ou cirílicas, sem misturá-las, números, espaços e . _ -
api-error-name-taken = Esse nome de usuário já existe ou é muito parecido com outro.
api-error-password-short = A senha precisa ter pelo menos 8 caracteres.
api-error-password-long = A senha pode ter no máximo 256 caracteres.
api-error-password-common = Essa senha é muito comum ou fácil de adivinhar. Tente juntar algumas palavras.
api-error-wrong-sign-in = Nome de usuário ou senha incorretos.
api-error-wrong-password = Essa não é a sua senha.
api-error-wrong-recovery = Nome de usuário ou código de recuperação incorretos.
api-error-signed-out = Sua sessão foi encerrada. Entre para continuar.
api-error-account-changed = Outra aba entrou em uma conta diferente.
api-error-banned = Esta conta foi banida do jogo online pela administração do site.
api-error-bad-code = O código da mesa tem quatro ou seis letras.
api-error-no-table = Nenhuma mesa tem esse código. Confira as letras com quem convidou você.
api-error-table-full = Essa mesa está cheia.
api-error-table-started = A partida dessa mesa já começou.
api-error-table-expired = Essa mesa expirou por inatividade.
api-error-table-closed = O anfitrião fechou essa mesa.
api-error-removed = O anfitrião removeu você desta mesa.
api-error-table-worn = Esta mesa já trabalhou muito por hoje. Abra outra.
api-error-not-seated = Você não tem lugar nesta mesa.
api-error-not-host = Só o anfitrião pode fazer isso.
api-error-no-opponent = Ainda não há ninguém no outro lugar.
api-error-needs-clock = Partidas com desconhecidos são sempre ao vivo, com relógio.
api-error-no-game = Essa partida não está entre as suas.
api-error-not-your-turn = Não é a sua vez.
api-error-illegal-move = Esse lance não é permitido aqui.
api-error-stale = A partida já avançou.
api-error-still-playing = Primeiro termine a partida ou desista.
api-error-offered-already = Faça um lance antes de propor empate de novo.
api-error-opponent-here = Seu adversário ainda não ficou ausente por tempo suficiente.
api-error-malformed = O servidor não conseguiu ler essa mensagem.
api-error-too-long = Essa mensagem é longa demais.
api-error-wrong-origin = Esse pedido veio de outro site.
api-error-outdated = O Crowncap tem uma nova versão. Atualize para continuar: sua partida está salva.
api-error-slow-down = Muitas tentativas. Espere um minuto e tente de novo.
api-error-too-many-codes = Muitos códigos errados. Espere um minuto e tente de novo.
api-error-too-many-tables = Você atingiu o limite de mesas. Primeiro termine uma partida ou saia de uma mesa.
api-error-too-many-sockets = O Crowncap está aberto em muitas outras abas.
api-error-busy = O servidor está ocupado. Tente de novo daqui a pouco.
