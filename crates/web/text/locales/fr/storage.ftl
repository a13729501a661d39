### Model-translated from English.

home-title = Jeu de dames
home-tagline = Les dames, comme au quartier
home-play-now = Jouer
home-carry-on = Continuer
home-play-computer = Contre l’ordinateur
home-pass-and-play = Jeu à deux
home-play-online = Jouer en ligne
home-more = Plus
home-learn = Apprendre
home-analysis = Analyse
home-live-game = Votre partie est en cours
home-daily-puzzle = Problème du jour
home-tournament-starts-in = Début dans { $duration }
home-two-players = Deux joueurs
home-game-detail = { $rules } · { $opponent }
home-practice-detail = { $rules } · { $opponent } · Entraînement
home-other-games =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
offline-partial = Téléchargement du reste pour jouer hors ligne…
offline-ready = Disponible hors ligne

solo-finding-hint = Recherche d’un indice…
solo-weighing-draw = Vous proposez la nulle…
solo-draw-declined = Nulle refusée. On continue
solo-hint = Indice : { $route }
solo-your-move = À vous de jouer
solo-clock-pause = Arrêter la pendule
solo-clock-resume = Relancer la pendule
solo-clock-paused = La pendule est arrêtée
solo-practice = Entraînement
solo-result = Résultat
solo-new-game = Nouvelle partie
solo-give-up-title = Abandonner ?
solo-give-up-side-title =
    { $side ->
        [cream] Les Blancs abandonnent ?
       *[red] Les Rouges abandonnent ?
    }
solo-give-up-consequence = La victoire ira à l’adversaire ({ $name }).
solo-give-up-unbegun = Vous n’avez pas encore joué : cela ne comptera pas comme une défaite.
solo-give-up-confirm = Oui, abandonner
solo-not-recorded = Vous n’aviez pas joué : cette partie ne compte pas.
solo-draw-offer-title =
    { $side ->
        [cream] Les Blancs proposent la nulle
       *[red] Les Rouges proposent la nulle
    }
solo-draw-offer-question =
    { $side ->
        [cream] Les Blancs acceptent-ils ?
       *[red] Les Rouges acceptent-ils ?
    }
solo-draw-decline = Continuer
solo-draw-accept = Accepter
solo-rescue = Annuler trois coups
solo-play-again = Rejouer
solo-home = Accueil
saved-missing-title = Partie introuvable
saved-missing = Cette partie n’est pas enregistrée sur cet appareil.

notice-label = Information
notice-dismiss = Fermer
storage-blocked = Ce navigateur bloque le stockage. Vous pouvez jouer, mais rien ne sera conservé après votre départ.
storage-full = Le stockage est plein. Vous pouvez continuer, mais les nouveaux coups ne sont pas enregistrés.
storage-newer = Certaines données viennent d’une version plus récente de Crowncap. Rechargez la page pour mettre à jour.
storage-unreadable = Certaines données enregistrées sont illisibles. Elles n’ont pas été modifiées.
unsaved-result-question = Ce navigateur n’a pas pu enregistrer votre partie. La garder dans un fichier ?
unsaved-download = Enregistrer un fichier
unsaved-leave-title = Quitter sans enregistrer ?
unsaved-leave-explanation = Ce navigateur n’a pas pu enregistrer votre partie : elle sera perdue si vous quittez cette page. Vous pouvez l’enregistrer dans un fichier, à importer plus tard dans l’historique.
unsaved-stay = Rester
unsaved-leave = Quitter quand même
eviction-reminder = Sauvegardez vos parties
eviction-title = Sauvegardez vos parties
eviction-risk = Exportez vos parties et vos problèmes pour en garder une copie : ce navigateur les supprime après sept jours sans visite.
eviction-install = L’appli installée, elle, les conserve. Pour l’installer, choisissez « Partager », puis « Sur l’écran d’accueil » (« Ajouter au Dock » sur Mac), et importez-y votre fichier.
eviction-postpone = Plus tard

records-title = Historique
records-loading = Décompte de vos parties…
records-empty = Pas encore de résultat. Terminez une partie contre l’ordinateur pour la voir ici.
records-best-streak = Meilleure série
records-current-streak = Série en cours
records-wins = Victoires
records-draws = Nulles
records-losses = Défaites
records-level = Niveau
# Invariable, because records-won and records-lost are both column headings and one game's tag.
records-won = Gagné
records-drawn = Nul
records-lost = Perdu
records-not-begun = Non comptée
records-unfinished = Parties en cours
records-past-games = Parties terminées
records-show-more = Voir plus
records-game-detail = { $opponent } · { $date }
records-practice-detail = { $level }, entraînement · { $date }
records-move-count =
    { $count ->
        [one] { $count } demi-coup
       *[other] { $count } demi-coups
    }

backup-title = Autre téléphone
backup-explanation = Vos parties, vos études et vos problèmes résolus restent dans ce navigateur. Exportez-les dans un fichier, puis importez-le sur l’autre téléphone, qui gardera aussi les siens.
backup-export = Exporter
backup-import = Importer
backup-pdn-title = Autres logiciels de dames
backup-save-pdn = Exporter en PDN
backup-open-pdn = Ouvrir un PDN
backup-writing = Création du fichier…
backup-incomplete = Certaines données enregistrées sont illisibles : le fichier est peut-être incomplet.
backup-reading = Lecture du fichier…
import-nothing-new = Tout le contenu de ce fichier est déjà ici.
import-added =
    { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
import-updated =
    { $count ->
        [one] { $count } partie mise à jour.
       *[other] { $count } parties mises à jour.
    }
import-diverged =
    { $count ->
        [one] { $count } partie s’est déroulée autrement sur l’autre téléphone : les deux versions sont conservées.
       *[other] { $count } parties se sont déroulées autrement sur l’autre téléphone : les deux versions de chacune sont conservées.
    }
import-solved-puzzles =
    { $count ->
        [one] { $count } problème résolu ajouté.
       *[other] { $count } problèmes résolus ajoutés.
    }
import-missed-wins =
    { $count ->
        [one] { $count } gain manqué ajouté.
       *[other] { $count } gains manqués ajoutés.
    }
import-progress = Votre progression dans les problèmes et les leçons a été mise à jour.
import-studies =
    { $count ->
        [one] { $count } étude ajoutée ou mise à jour.
       *[other] { $count } études ajoutées ou mises à jour.
    }
import-failed = Le fichier { $file } n’a pas été importé. { $cause }
import-too-large = Il dépasse la limite de { $megabytes } Mo.
import-unreadable = Ce navigateur n’a pas pu le lire.
import-no-reader = Impossible de charger le module de lecture. Vérifiez votre connexion.
import-foreign = Il ne vient pas de Crowncap, ou il est incomplet.
import-newer = Il vient d’une version plus récente de Crowncap : rechargez cette page pour mettre à jour.
import-damaged = Il est endommagé : { $detail }.
import-damaged-game = La partie { $number } est endommagée.
import-damaged-turn = La partie { $number } est endommagée : le demi-coup { $turn } est incorrect.
import-damaged-study = L’étude { $number } est endommagée.
import-storage-full = Le stockage est plein.
import-storage-blocked = Ce navigateur bloque le stockage.
import-partly-saved = Le stockage a refusé des études ou la progression des problèmes. Gardez le fichier, libérez de l’espace et importez-le de nouveau.
