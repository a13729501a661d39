### Model-translated from English.

shell-loading = Chargement de Crowncap
shell-slow = C’est un peu long. Vérifiez votre connexion.
shell-old-browser = Crowncap nécessite un navigateur plus récent : au moins Chrome 97, Firefox 102 ou Safari 16.
shell-no-script = Crowncap nécessite JavaScript et WebAssembly.
shell-solo-description = Le jeu de dames dans votre poche. Défiez l’ordinateur hors ligne, ou un ami à distance.
shell-coach-description = Revoyez une partie de dames coup par coup, avec l’ordinateur pour entraîneur.
shell-online-title = Jouez aux dames sur Crowncap
shell-invitation-title = Table { $code } · Jouez aux dames sur Crowncap
shell-online-description = Prenez place. C’est gratuit, économe en données, et il n’y a rien à installer.
manifest-description = Le jeu de dames dans votre poche
