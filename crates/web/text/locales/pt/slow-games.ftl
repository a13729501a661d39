### Model-translated from English.

clock-none-summary = Sem relógio
clock-detail-without-increment = { $minutes } min para cada um, na partida toda
clock-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
clock-days-detail =
    { $count ->
        [1] { $count } dia por lance
       *[other] { $count } dias por lance
    }
clock-custom = Outro
clock-custom-label = { $minutes } min + { $seconds } s
clock-custom-minutes = Minutos por lado
clock-custom-increment = Segundos extras

duration-hours = { $count } h
slow-games-own-turn = Sua vez
slow-games-other-turn = Vez do rival
# $time is already formatted, so "resta" or "restam" could not agree with it.
slow-games-time-left = Prazo: { $time }
slow-games-move-saved = Lance salvo
slow-games-more =
    { $count ->
        [1] Mais { $count } partida
       *[other] Mais { $count } partidas
    }
slow-games-offline = Sem conexão. Você pode jogar, e o lance será enviado ao reconectar.

slow-games-next = Próxima partida
slow-games-offline-turn = Sua vez. O lance será enviado ao reconectar.
slow-games-show-scoreboard = Mostrar o placar
slow-games-host-can-leave = Não precisa esperar: a partida começa quando seu amigo chegar, em até uma semana.
claim-question-silence = { $name } não joga há uma semana

api-error-too-many-slow-games = O limite por jogador é 50, entre partidas lentas e convites. Primeiro termine uma partida ou feche um convite.
