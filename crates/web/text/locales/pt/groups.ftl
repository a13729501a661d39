### Model-translated from English.

api-error-group-name = O nome deve ter de 1 a 40 caracteres. Uma palavra não pode misturar alfabetos.
api-error-no-group = Você não está nesse grupo, ou ele foi excluído.
api-error-no-group-link = Esse link não abre mais nenhum grupo. Peça o novo a um membro.
api-error-group-full = Esse grupo está cheio: já tem 500 membros.
api-error-too-many-groups = Você está em 20 grupos, que é o máximo. Saia de um primeiro.
api-error-removed-from-group = Removeram você desse grupo, por isso este link não funciona para você.
api-error-not-group-admin = Sua função neste grupo não permite isso.
api-error-no-player = Nenhum jogador tem esse nome.

groups-title = Grupos
groups-empty = Afinal, quem é o craque?
groups-empty-detail = Crie um grupo, envie o link aos amigos e tire a dúvida no ranking.
groups-join-hint = Para entrar em um grupo, abra o link enviado por um dos membros.
group-new = Novo grupo
group-name-label = Nome do grupo
group-create = Criar grupo
group-create-detail = Em seguida, você recebe um link para compartilhar. Só os membros veem o grupo.
group-settings-heading = Regras e relógio
group-settings-change-label = Mudar as regras e o relógio
group-member-count =
    { $count ->
        [1] { $count } membro
       *[other] { $count } membros
    }
group-join-title = Você recebeu um convite
group-preview-caption = Entre no ranking
group-join = Entrar no grupo
group-join-detail = Os membros verão seu nome, seus resultados no grupo e quando você está online.
group-invitation-message = Entre no grupo { $name } no Crowncap e mostre quem é o craque: { $link }

group-counts =
    { $members ->
        [1] { $members } membro, { $online } online
       *[other] { $members } membros, { $online } online
    }
group-only-member = Por enquanto, só você está aqui. Envie o link aos amigos.
group-games-heading = Partidas em andamento
group-game-players = { $first } x { $second }
group-game-watch = Assistir
group-results-heading = Últimos resultados
group-result-win = { $winner } venceu { $loser }
group-result-draw = { $first } empatou com { $second }
group-find-member = Buscar membro
list-show-more = Mostrar mais
ladder-heading = Ranking
ladder-online = Online
ladder-online-only = Só online
ladder-challenge = Desafiar
ladder-no-games = Ainda sem partidas
ladder-tally =
    { $draws ->
        [0] { $wins } V, { $losses } D
       *[other] { $wins } V, { $draws } E, { $losses } D
    }
ladder-explanation = O rating vem dos desafios e torneios deste grupo. Um rating com ? é provisório: precisa de mais partidas.

group-settings-title = Ajustes do grupo
group-save = Salvar alterações
group-cancel = Cancelar
group-link-heading = Link
group-replace-link = Trocar o link
group-replace-link-question = Trocar o link?
group-replace-link-detail = O link antigo deixa de funcionar. Quem já entrou continua no grupo.
group-role-owner = Dono
group-role-admin = Admin
group-manage = Gerenciar
group-manage-label = Gerenciar { $name }
group-make-admin = Tornar admin
group-dismiss-admin = Remover como admin
group-hand-over = Transferir o grupo
group-hand-over-detail = O grupo passa a ser de { $name }, e você vira admin. Só essa pessoa poderá devolvê-lo.
group-hand-over-confirm = Transferir
group-remove-member = Remover do grupo
group-remove-member-detail = O link atual deixa de funcionar para quem é removido.
group-leave = Sair do grupo
group-leave-question = Sair do grupo?
group-leave-member = Você pode voltar pelo link, e seu rating no grupo fica guardado.
group-leave-owner = O grupo passa para o admin mais antigo ou, se não houver admin, para o membro mais antigo.
group-leave-last = Você é o último membro, por isso o grupo e o ranking serão excluídos.
group-delete = Excluir o grupo
group-delete-question = Excluir o grupo?
group-delete-detail = O grupo { $name } e seu ranking serão excluídos para todos, definitivamente. Cada jogador mantém as próprias partidas.
