### Model-translated from English.

challenges-heading = Desafios
challenge-tag-answer = Responder
challenge-tag-sent = Enviado
challenge-tag-declined = Recusado
challenge-title = Desafio
challenge-link = Desafiar { $name }
challenge-offer-heading = Jogar contra { $name }
challenge-send = Enviar desafio
challenge-needs-account = Para enviar um desafio, é preciso ter conta. Suas partidas vão com você.
challenge-create-account = Criar conta
challenge-received-heading = { $name } quer jogar com você
challenge-accept = Aceitar
challenge-decline = Recusar
challenge-sent-heading = Aguardando { $name }
challenge-sent-slow = Não precisa esperar aqui. O desafio vale por uma semana, e a partida começa quando ele for aceito.
challenge-sent-live = Fique nesta página: a partida começa assim que o desafio for aceito. Ele vale por 15 minutos.
challenge-withdraw = Retirar desafio
challenge-declined = Seu desafio foi recusado.
challenge-dismiss = OK
challenge-ended = Este desafio não está mais aberto.

block-button = Bloquear { $name }
block-title = Bloquear esta pessoa?
block-warning = Vocês não poderão se desafiar, sentar à mesma mesa nem se enfrentar em uma partida rápida. As partidas em andamento continuam.
block-cancel = Cancelar
block-confirm = Sim, bloquear
block-done = Você bloqueou esta pessoa.
block-undo = Desbloquear
block-undo-label = Desbloquear { $name }
blocks-title = Jogadores bloqueados
blocks-explanation = Estes jogadores não podem desafiar você, sentar à sua mesa nem enfrentar você em uma partida rápida.
blocks-empty = Ninguém está bloqueado. Para bloquear alguém, toque no nome da pessoa nas suas partidas anteriores.

api-error-no-challenge = Esse desafio não está entre os seus.
api-error-own-account = Esse é o seu próprio nome.
api-error-blocked = Você não pode jogar com essa pessoa, porque há um bloqueio entre vocês.
api-error-too-many-challenges = Você enviou muitos desafios que não foram aceitos. Tente de novo amanhã.
api-error-too-many-blocks = Você pode bloquear no máximo 500 jogadores. Desbloqueie um primeiro.
api-error-pair-at-table-limit = Um de vocês atingiu o limite de mesas. Tente de novo quando uma partida terminar.
