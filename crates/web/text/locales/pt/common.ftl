### Model-translated from English.

app-name = Crowncap
language-name = Português

button-back = Voltar
button-close = Fechar
button-go-home = Ir ao início
button-try-again = Tentar de novo
button-start-game = Iniciar partida
button-hint = Dica
button-take-back = Voltar lance
button-offer-draw = Propor empate
button-give-up = Desistir
button-keep-playing = Continuar
button-rematch = Revanche
button-review = Revisão
button-previous = Anterior
button-next = Próximo
button-rules = Regras
button-settings = Ajustes

player-you = Você
player-computer = Computador
seat-captured-count =
    { $count ->
        [1] { $count } peça capturada
       *[other] { $count } peças capturadas
    }
