### Model-translated from English.

push-your-move = Sua vez
push-your-move-body = { $name } está esperando por você.
push-sat-down = Alguém chegou
push-sat-down-body = { $name } se sentou à sua mesa.
push-time-running-out = O tempo está acabando
push-hours-left-body =
    { $count ->
        [1] Você tem cerca de { $count } hora para fazer seu lance contra { $name }.
       *[other] Você tem cerca de { $count } horas para fazer seu lance contra { $name }.
    }
push-minutes-left-body =
    { $count ->
        [1] Você tem { $count } minuto para fazer seu lance contra { $name }.
       *[other] Você tem { $count } minutos para fazer seu lance contra { $name }.
    }
push-won = Você venceu
push-won-body = Você derrotou { $name }.
push-lost = Fim de partida
push-lost-body = { $name } venceu a partida contra você.
push-drawn = Empate
push-drawn-body = Sua partida com { $name } terminou empatada.
push-called-off = Partida anulada
push-called-off-body = Sua partida com { $name } não conta.
push-challenged = Novo desafio
push-challenged-body = { $name } quer jogar com você.
push-accepted = Desafio aceito
push-accepted-body = Sua partida com { $name } começou.
push-paired = Sua partida do torneio está pronta
push-paired-body = { $tournament }: você enfrenta { $name }.

notifications-title = Notificações
notifications-offer = Avisar quando for sua vez?
notifications-offer-waiting = Avisar quando seu amigo chegar?
notifications-accept = Avise-me
notifications-how = Ver como
notifications-not-now = Agora não
notifications-reason = As partidas lentas continuam na sua ausência. O Crowncap pode avisar neste aparelho quando for sua vez, para você não perder por tempo.
notifications-turn-on = Ativar notificações
notifications-turn-off = Desativar todas
notifications-legend = Avisar neste aparelho sobre
notifications-your-move = Sua vez
notifications-challenge = Desafios
notifications-sat-down = Chegada de um amigo
notifications-time = Tempo acabando
notifications-result = Resultados
notifications-tournament = Partidas de torneio

notifications-plain-http = As notificações exigem um endereço seguro. Abra o Crowncap em um que comece com https ou peça um ao responsável pelo site.
notifications-not-installed = No iPhone e no iPad, só o app instalado envia notificações. No Safari, escolha Compartilhar e depois Adicionar à Tela de Início. Abra o Crowncap por lá e entre na sua conta.
notifications-unsupported = Este navegador não tem notificações. Se ele estiver dentro de outro app ou no modo privado, abra o Crowncap em uma aba normal do Chrome, do Firefox ou do Safari.
notifications-denied = As notificações deste site estão bloqueadas. Permita-as nas configurações do site, ao lado do endereço, e recarregue a página.
notifications-nudge-instead = Enquanto isso, vocês podem se avisar pelo WhatsApp após cada lance.
nudge-button = Avisar no WhatsApp
nudge-your-move = Sua vez! { $link }
nudge-challenge = Desafiei você para uma partida de damas. { $link }

api-error-unknown-push-service = O Crowncap não consegue acessar o serviço de notificações deste navegador. Tente mais tarde ou use o Chrome, o Firefox, o Edge ou o Safari.
api-error-bad-push-keys = As chaves de notificação deste navegador não são válidas.
