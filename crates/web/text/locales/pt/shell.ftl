### Model-translated from English.

shell-loading = Carregando o Crowncap
shell-slow = Está demorando. Verifique a conexão.
shell-old-browser = O Crowncap precisa de um navegador mais recente: Chrome 97, Firefox 102, Safari 16 ou superior.
shell-no-script = O Crowncap precisa de JavaScript e WebAssembly.
shell-solo-description = O jogo de damas na palma da mão. Jogue offline contra o computador ou online com amigos.
shell-coach-description = Reveja uma partida de damas lance a lance, com o computador como treinador.
shell-online-title = Jogue damas no Crowncap
shell-invitation-title = Mesa { $code } · Jogue damas no Crowncap
shell-online-description = Puxe uma cadeira. É grátis, gasta poucos dados e não precisa instalar nada.
manifest-description = O jogo de damas na palma da mão
