### Model-translated from English.

api-error-needs-account = Para isso, é preciso ter uma conta com senha.
api-error-bad-link = Esse link está incompleto ou não é mais válido.

anonymous-name = { $name } (visitante)
anonymous-section-heading = Guarde suas partidas
anonymous-add-password = Criar uma senha
anonymous-add-password-detail = Tenha suas partidas em qualquer celular e abra suas próprias mesas.
anonymous-sign-in-detail = Crie uma conta ou entre na sua. Suas partidas vão com você.
anonymous-handover = Passar para o navegador
anonymous-handover-detail = Abriu em um app de mensagens? Continue no navegador sem perder o lugar.
anonymous-keep-account = Manter

invite-title = Convite
invite-heading = { $name } convida você para jogar
invite-detail = Jogo de damas. Sem conta e sem instalar nada.
invite-your-name = Seu nome
invite-playing-as = Você está jogando como { $name }.
invite-only-watch = Só assistir
invite-have-account = Já tenho conta
invite-name-length = Digite seu nome, com 2 a 20 letras.
invite-name-letters = Digite seu nome em letras latinas ou cirílicas, sem misturá-las.
invite-name-taken = Esse nome já está em uso nesta mesa. Acrescente uma inicial ou escolha outro.
invite-too-many = Muita gente acabou de usar este link. Tente de novo em dez minutos ou entre na sua conta.
invite-full = Esta mesa está cheia
invite-over = Esta partida terminou
invite-players = { $host } contra { $guest }
invite-watch = Assistir
invite-see-game = Ver como terminou
invite-own-game = Criar minha partida
invite-own-seat-hint = Um dos lugares é seu? Volte ao app em que você se sentou à mesa e toque em “Passar para o navegador”. Ou, se tiver senha:
invite-unreachable = Sem conexão. Tentando de novo…
invite-bad-link = Esse link está incompleto. Peça que o enviem de novo.
invite-expired = Este convite expirou. Peça um novo a quem convidou você.

handover-title = Passar para o navegador
handover-send-heading = Continue sem perder o lugar
handover-send-detail = As partidas abertas em um app de mensagens ficam só no navegador desse app.
handover-send-menu = Abra o menu deste app e escolha “Abrir no navegador”. Ou copie o link e cole no Chrome ou no Safari.
handover-send-warning = O link vale por 15 minutos e só funciona uma vez. Não o passe a ninguém: quem o abrir joga como se fosse você.
handover-receive-heading = Trazer as partidas de { $name }
handover-receive-detail = Elas continuam neste navegador.
handover-merge-detail = Elas passam para a conta aberta aqui: { $name }.
handover-expired = Esse link expirou ou já foi usado. Volte ao app em que você se sentou à mesa e toque de novo em “Passar para o navegador”.
