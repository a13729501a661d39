### Model-translated from English.

learn-title = Aprender
learn-how-to-play = Como jogar
learn-endings = Como a partida termina
learn-tips = Dicas
learn-endgames = Finais contra a defesa perfeita
learn-start = Começar a aprender
learn-continue = Continuar aprendendo
learn-finished = Concluída
learn-finished-count = Concluídas: { $finished } de { $total }
learn-all-finished = Todas as lições concluídas
learn-try-puzzles = Tentar os problemas
learn-endgame-waiting = As Vermelhas estão pensando…
learn-endgame-winning =
    { $count ->
        [1] A vitória segue ao alcance: basta mais { $count } lance.
       *[other] A vitória segue ao alcance: bastam mais { $count } lances.
    }
learn-endgame-too-slow = Muito lento: o empate viria antes. Tente um lance mais direto.
learn-endgame-win-lost = Assim a vitória escapa. Tente outro lance.
learn-endgame-drawn = Demorou demais, e a partida empatou. Comece de novo.
learn-rules-label = Lições de
learn-change-rules = Mudar
learn-choose-rules = Escolha as regras
learn-compare = Todas, lado a lado
learn-no-such-lesson = Essa lição não existe.
learn-wrong-move = Não é esse lance.
learn-wrong-move-retry = Não é esse lance. Tente de novo.
learn-follow-arrow = Tente { $move }, seguindo a seta.
learn-start-again = Recomeçar
learn-next-lesson = Próxima lição
learn-all-lessons = Todas as lições
compare-title = Modalidades
compare-region = Comparação das modalidades
compare-rule-set = Modalidade
compare-counts = { $names }: também há empate após
compare-name-list = { $first } e { $second }
compare-try = Teste a mesma posição em cada uma
compare-move-count =
    { $count ->
        [1] { $count } lance possível
       *[other] { $count } lances possíveis
    }

lesson-step-title = Ande uma casa
lesson-step-intro = As peças ficam nas casas verdes. A peça simples se chama pedra e anda uma casa para a frente, na diagonal.
lesson-step-task = Toque na sua peça e depois em um ponto. Ou arraste-a.
lesson-step-done = Isso é um lance. Cada lado joga na sua vez.

lesson-jump-title = Salte para capturar
lesson-jump-intro = Se há uma peça adversária junto à sua e a casa atrás dela está vazia, você pode saltar por cima e capturá-la.
lesson-jump-task = Capture a peça vermelha.
lesson-jump-done = Comeu! Ela sai do tabuleiro.

lesson-chain-title = Capture em cadeia
lesson-chain-intro = Se der para capturar de novo a partir da casa de chegada, é obrigatório continuar. Toque em cada casa do caminho, ou só na última.
lesson-chain-task = Capture três peças em um só lance.
lesson-chain-done = Três de uma vez. Deixar brechas custa caro.

lesson-backwards-title = Capture para trás
lesson-backwards-intro = A pedra nunca anda para trás. Mas, nestas regras, ela pode capturar para trás.
lesson-backwards-task = Capture a peça que está atrás da sua.
lesson-backwards-done = Nenhuma peça está a salvo só porque já passou.

lesson-forwards-only-title = Capture só para a frente
lesson-forwards-only-intro = Nestas regras, a pedra nunca recua, nem para capturar.
lesson-forwards-only-task = Há duas peças vermelhas junto à sua. Capture a que puder.
lesson-forwards-only-done = Só uma dama poderia capturar a peça de trás.

lesson-may-jump-title = Capture se quiser
lesson-may-jump-intro = Nestas regras, você decide se captura. Pode apenas andar com qualquer peça, sem punição.
lesson-may-jump-task = Você tem duas capturas. Ignore as duas e ande uma casa.
lesson-may-jump-done = A escolha é sempre sua.

lesson-must-jump-title = Captura obrigatória
lesson-must-jump-intro = Nestas regras, quem pode capturar tem de capturar. Se houver várias capturas, você escolhe qualquer uma, grande ou pequena.
lesson-must-jump-task = Tente só andar. Depois, faça uma das capturas.
lesson-must-jump-done = As peças que brilham são sempre as que você pode mover.

lesson-must-take-most-title = Lei da maioria
lesson-must-take-most-intro = Nestas regras, quem pode capturar tem de capturar, e sempre o maior número de peças.
lesson-must-take-most-task = Tente a captura menor e depois a maior.
lesson-must-take-most-done = As peças que brilham são sempre as que você pode mover.

lesson-crown-title = Faça uma dama
lesson-crown-intro = A pedra que termina o lance na última fileira é coroada com outra tampinha e vira dama.
lesson-crown-task = Chegue à última fileira.
lesson-crown-done = A dama anda e captura nas quatro direções.

lesson-crown-stops-title = Coroar encerra o lance
lesson-crown-stops-intro = Nestas regras, a pedra que chega à última fileira capturando vira dama e fica ali, mesmo com outra peça ao alcance.
lesson-crown-stops-task = Capture até a última fileira.
lesson-crown-stops-done = Sua nova dama tem de esperar o próximo lance.

lesson-crown-passes-title = De passagem não vira dama
lesson-crown-passes-intro = Nestas regras, a pedra que chega à última fileira e pode capturar de novo tem de seguir, e continua sendo pedra.
lesson-crown-passes-task = Capture até a última fileira e saia dela.
lesson-crown-passes-done = Duas peças, mas nada de dama: a pedra não parou lá.

lesson-crown-jumps-title = A nova dama segue capturando
lesson-crown-jumps-intro = Nestas regras, a pedra que chega à última fileira capturando é coroada na hora e continua a captura como dama.
lesson-crown-jumps-task = Capture até a última fileira e saia dela.
lesson-crown-jumps-done = Duas peças e uma dama em um só lance.

lesson-short-king-title = A dama inglesa
lesson-short-king-intro = Nestas regras, a dama anda uma casa por vez, para a frente ou para trás.
lesson-short-king-task = Capture para trás com sua dama.
lesson-short-king-done = A dama ataca por qualquer lado.

lesson-flying-king-title = A dama voadora
lesson-flying-king-intro = A dama voadora anda quantas casas quiser por uma diagonal livre. Captura a qualquer distância e pousa em uma casa vazia depois da peça.
lesson-flying-king-task = Do seu canto, capture a peça vermelha.
lesson-flying-king-done = Uma dama voadora vale cerca de três pedras.

lesson-land-anywhere-title = Pouse onde quiser
lesson-land-anywhere-intro = Nestas regras, a dama escolhe qualquer casa vazia atrás da peça capturada. Só continua se dali puder capturar de novo.
lesson-land-anywhere-task = Capture uma peça e pouse onde o lance termina.
lesson-land-anywhere-done = Em outra casa, você capturaria duas. A escolha é sua.

lesson-land-on-title = Pouse para capturar de novo
lesson-land-on-intro = Nestas regras, se uma das casas de chegada permite outra captura, a dama tem de pousar nela.
lesson-land-on-task = Capture as duas peças com sua dama.
lesson-land-on-done = Não era permitido parar antes.

lesson-last-cap-title = Capture a última peça
lesson-last-cap-intro = Quem fica sem peças perde. Quem desiste também.
lesson-last-cap-task = Termine a partida.
lesson-last-cap-done = As Vermelhas ficaram sem nada. Você venceu.

lesson-blocked-title = Não deixe saída
lesson-blocked-intro = Quem não tem lance na sua vez perde, por mais peças que tenha.
lesson-blocked-task = Prenda a peça vermelha.
lesson-blocked-done = As Vermelhas não podem andar nem capturar. Você venceu.

lesson-draw-title = Empate
lesson-draw-intro =
    { $endings ->
        [counted] Há empate quando uma posição ocorre três vezes, por comum acordo ou após { $count } lances de cada lado sem captura nem lance de pedra. Alguns finais com damas têm contagem própria, mostrada abaixo do tabuleiro.
       *[other] Há empate quando uma posição ocorre três vezes, por comum acordo ou após { $count } lances de cada lado sem captura nem lance de pedra.
    }
lesson-draw-task = Saia uma casa do canto e volte, duas vezes.
lesson-draw-done = A mesma posição pela terceira vez: empate.

lesson-back-row-title = Guarde a fileira de trás
lesson-back-row-intro = Com sua fileira de trás intacta, o adversário não faz dama. Mova as outras peças primeiro.
lesson-back-row-task = Mantenha a porta fechada e capture quem bater.
lesson-back-row-done = As Vermelhas avançaram contra uma fileira completa e pagaram caro.

lesson-centre-title = Ocupe o centro
lesson-centre-intro = Na lateral, a pedra só tem um caminho. No centro tem dois, e pode socorrer qualquer flanco.
lesson-centre-task = Ande em direção ao centro.
lesson-centre-done = Daqui ela vigia os dois lados do tabuleiro.

lesson-pairs-title = Avance em duplas
lesson-pairs-intro = Uma peça não pode ser capturada enquanto uma aliada ocupa a casa atrás dela.
lesson-pairs-task = As Vermelhas vão capturar. Apoie sua peça da frente.
lesson-pairs-done = A peça vermelha não tem onde pousar.

lesson-diagonals-title = Cuidado com as diagonais longas
lesson-diagonals-intro = A dama voadora ataca do outro lado do tabuleiro. Antes de jogar, confira cada diagonal em que ela está.
lesson-diagonals-task = Saia da mira da dama vermelha.
lesson-diagonals-done = Fora da grande diagonal, sua pedra está segura por enquanto.

lesson-bad-trade-title = Recuse uma troca ruim
lesson-bad-trade-intro = Quando a captura é opcional, uma peça de graça pode ser isca. Antes de capturar, veja onde você vai parar.
lesson-bad-trade-task = Esta captura ganha uma e perde duas. Prefira um lance seguro.
lesson-bad-trade-done = Tranquilo. Você continua com as quatro.

lesson-two-for-one-title = Entregue uma, capture duas
lesson-two-for-one-intro = Quando a captura é obrigatória, dá para conduzir o adversário. Ofereça uma peça que atraia a dele para a casa certa.
lesson-two-for-one-task = Ofereça uma peça e depois capture duas.
lesson-two-for-one-done = Uma entregue, duas capturadas. Isso se chama golpe.

lesson-trade-ahead-title = Em vantagem, troque
lesson-trade-ahead-intro = Três contra duas dá trabalho. Duas contra uma é bem mais fácil. A cada troca igual, sua vantagem pesa mais.
lesson-trade-ahead-task = Troque uma peça por outra.
lesson-trade-ahead-done = Agora você tem o dobro de peças das Vermelhas.

lesson-king-opposition-title = A oposição
lesson-king-opposition-intro = Fique de frente para a outra dama, com uma casa no meio. Se for a vez dela, terá de ceder passagem. Isso é a oposição.
lesson-king-opposition-task = Empurre a dama vermelha para a borda e vença.
lesson-king-opposition-done = Sempre obrigada a jogar, ela ficou sem espaço.

lesson-man-opposition-title = A oposição
lesson-man-opposition-intro = Quando duas pedras se encontram, a que tem de jogar acaba capturada. Fique de frente para a outra pedra e deixe a vez com ela.
lesson-man-opposition-task = Pare a pedra vermelha e vença.
lesson-man-opposition-done = Você tinha a oposição, e as Vermelhas tiveram de avançar primeiro.

lesson-two-kings-title = Duas damas contra uma
lesson-two-kings-intro = O melhor refúgio de uma dama sozinha é o canto duplo. Ocupe uma das duas casas dele e mantenha a outra dama por perto para cortar a fuga.
lesson-two-kings-task = Capture a dama vermelha.
lesson-two-kings-done = Com paciência, duas damas vencem.

lesson-two-flying-kings-title = Duas damas contra uma
lesson-two-flying-kings-intro = Uma dama voadora costuma escapar de duas. Presa no canto, pode ficar sem diagonal segura.
lesson-two-flying-kings-task = Capture a dama vermelha antes que ela escape.
lesson-two-flying-kings-done = Todas as casas ao alcance dela estavam vigiadas.

lesson-three-kings-title = Três damas contra duas
lesson-three-kings-intro = Mantenha suas damas juntas e pressione até trocar ou ganhar uma. Depois, duas contra uma é vitória certa.
lesson-three-kings-task = Vença as duas damas vermelhas.
lesson-three-kings-done = Esse é o final que todo damista precisa saber.

lesson-three-flying-kings-title = Três damas contra uma
lesson-three-flying-kings-intro = Três damas voadoras só capturam uma se jogarem em conjunto. Feche as diagonais dela uma a uma, antes que a contagem de lances termine.
lesson-three-flying-kings-task = Capture a dama vermelha.
lesson-three-flying-kings-done = O cerco se fechou a tempo.
