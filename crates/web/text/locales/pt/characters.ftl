### Model-translated from English.

character-name =
    { $level ->
        [easy] Pequeno Tunde
        [normal] Dona Nkechi
        [hard] Cobrador Sule
        [expert] Tia Bisi
       *[master] Baba Oloye
    }
character-summary = { $name }: { $summary }
character-thinking = { $name } está pensando…
character-next = A seguir: { $name }
character-easy-line =
    { $cue ->
        [start] Aprendi semana passada!
        [capture] Espera, fui eu?
        [captured] Ei! Eu estava usando essas.
        [crowned] Mãe, fiz uma dama!
        [won] Ganhei? Vou contar pra todo mundo.
        [drawn] Assim ninguém chora.
       *[lost] Só mais uma, antes do dever.
    }
character-normal-line =
    { $cue ->
        [start] Sente aí. O ensopado espera.
        [capture] Vou repetir, obrigada.
        [captured] E quem paga por isso?
        [crowned] Agora é a pimenta.
        [won] Vá comer e depois volte.
        [drawn] Uma panela, duas colheres.
       *[lost] Muito bem. Carne extra pra você.
    }
character-hard-line =
    { $cue ->
        [start] Sobe com trocado!
        [capture] Todo mundo desce aqui.
        [captured] Motorista! Não estão pagando!
        [crowned] Ponto final!
        [won] É o seu ponto. Olha a cabeça.
        [drawn] Engarrafou. Ninguém anda.
       *[lost] Hoje você vai de graça.
    }
character-expert-line =
    { $cue ->
        [start] Deixe eu tirar suas medidas.
        [capture] Uma tesourada só.
        [captured] Hum. Um fio solto.
        [crowned] Caimento perfeito.
        [won] Meço duas vezes e corto uma.
        [drawn] Somos do mesmo pano.
       *[lost] Belo trabalho. Nem um ponto errado.
    }
character-master-line =
    { $cue ->
        [start] Eu plantei esta árvore. Sente-se.
        [capture] Manga madura cai.
        [captured] Leve. Eu tenho paciência.
        [crowned] A coroa conhece minha cabeça.
        [won] Volte. A árvore estará aqui.
        [drawn] Pode me chamar pelo nome.
       *[lost] Fique com meu lugar. Você mereceu.
    }
