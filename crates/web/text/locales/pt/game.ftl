### Model-translated from English.

side-cream = Brancas
side-red = Vermelhas
side-to-move =
    { $side ->
        [cream] Jogam as Brancas
       *[red] Jogam as Vermelhas
    }
piece-cream-man = pedra branca
piece-cream-king = dama branca
piece-red-man = pedra vermelha
piece-red-king = dama vermelha

level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Perito
level-master = Mestre
level-easy-summary = Dá peças de graça.
level-normal-summary = Jogo de igual para igual.
level-hard-summary = Calcula e arma ciladas.
level-expert-summary = Raramente deixa passar um golpe.
level-master-summary = Força máxima. Boa sorte.

rule-set-naija = Damas Naija
# "Damas Clássicas" is the name of Portugal's variant, which has flying kings.
rule-set-classic = Damas Inglesas
rule-set-english = Inglesas, captura obrigatória
rule-set-flying = Damas Voadoras
rule-set-flying-most = Voadoras, lei da maioria
rule-set-pool = Pool
rule-set-brazilian = Damas Brasileiras
rule-set-russian = Damas Russas
rule-set-street = Naija de Rua 10×10
rule-set-international = Internacionais 10×10
rule-set-with-house-rules = { $name }, regras da casa
rule-set-naija-summary = Regras de rua: a dama voa, captura opcional.
rule-set-classic-summary = A dama anda uma casa, captura opcional.
rule-set-english-summary = A dama anda uma casa, captura obrigatória.
rule-set-flying-summary = A dama voa, captura obrigatória.
rule-set-flying-most-summary = A dama voa, e vale a lei da maioria.
rule-set-pool-summary = A dama voa e pousa onde captura de novo.
rule-set-brazilian-summary = A dama voa, lei da maioria, empates rápidos.
rule-set-russian-summary = A pedra coroada na captura segue como dama.
rule-set-street-summary = Tabuleiro grande: a dama voa, captura obrigatória.
rule-set-international-summary = O jogo mundial: vale a lei da maioria.

result-draw = Empate
result-you-win = Você venceu
# In result-named-*, $name is a player or a plural side name, so no verb may agree with it.
result-named-wins = Vitória: { $name }
result-with-reason = { $verdict }. { $reason }
result-you-no-pieces = Você ficou sem peças.
result-you-no-move = Você ficou sem lances.
result-you-gave-up = Você desistiu.
result-you-out-of-time = Seu tempo acabou.
result-you-left = Você saiu da partida.
result-named-no-pieces = { $name } sem peças.
result-named-no-move = { $name } sem lances possíveis.
result-named-gave-up = Desistência: { $name }.
result-named-out-of-time = Tempo esgotado: { $name }.
result-named-left = Saída da partida: { $name }.
result-draw-repetition = A mesma posição ocorreu três vezes.
result-draw-agreement = Os dois lados concordaram com o empate.
result-draw-left = Um jogador saiu, e o outro optou pelo empate.

route-landings = { $landings }, depois { $to }
route-step = { $from } para { $to }
route-step-crowned = { $from } para { $to }, vira dama
route-capture =
    { $count ->
        [1] { $from } para { $landings }, captura { $count } peça
       *[other] { $from } para { $landings }, captura { $count } peças
    }
route-capture-crowned =
    { $count ->
        [1] { $from } para { $landings }, captura { $count } peça e vira dama
       *[other] { $from } para { $landings }, captura { $count } peças e vira dama
    }
