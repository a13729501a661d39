### Model-translated from English.

page-title = { $title } · Crowncap
not-found-title = Introuvable
not-found-page = Il n’y a pas de page à cette adresse.
clipboard-copied = Copié
clipboard-failed = Copie impossible
action-uses-left = Encore { $count }

board-label = Damier
board-put-down = Pièce reposée
board-targets = Peut aller en { $squares }
board-target-list = { $first } ou { $second }
board-move = { $side } : { $route }
board-first-position = Position de départ
board-keep-jumping = Continuez la rafle
board-must-jump = Prise obligatoire
board-finish-jump = Terminez la rafle
board-take-the-most = Prise majoritaire : { $count }
board-land-on = Posez-vous là où la rafle continue
board-blocked = Cette pièce est bloquée
board-unreachable = Cette pièce ne peut pas aller là
board-move-own-cap =
    { $side ->
        [cream] Jouez une pièce blanche
       *[red] Jouez une pièce rouge
    }
board-cancel-move = Annuler le coup
board-which-way = Par où ?
board-route-option =
    { $count ->
        [0] Sans prise
       *[other] Prendre { $count }
    }
square-label = { $name }, { $content }
square-empty = vide
square-selected = pièce sélectionnée
square-movable = peut jouer
square-next = jouer ici
square-end = terminer ici

set-up-computer-title = Contre l’ordinateur
set-up-pass-and-play-title = Jeu à deux
set-up-faulty-link = Lien incorrect
set-up-faulty-link-reason = Impossible de jouer avec ce lien. { $reason }
set-up-from-position = Cette partie commence sur une position composée et ne compte pas dans vos résultats.
set-up-level = Niveau
set-up-side = Votre camp
set-up-first-move =
    { $side ->
        [cream] Les Blancs commencent.
       *[red] Les Rouges commencent.
    }
set-up-names = Joueurs
set-up-name-label =
    { $side ->
        [cream] Nom des Blancs
       *[red] Nom des Rouges
    }
set-up-practice = Entraînement
set-up-practice-detail = Aide illimitée. Ne compte pas.

settings-unreadable = Vos réglages enregistrés sont illisibles : les changements ne valent que pour cette visite.
settings-replace = Remplacer les réglages enregistrés
settings-appearance = Apparence
settings-theme-auto = Auto
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-language = Langue
settings-language-auto = Celle du navigateur
settings-language-failed = Impossible de télécharger cette langue. Vérifiez votre connexion.
settings-caps = Pions
settings-caps-star = Étoile
settings-caps-sun = Soleil
settings-caps-bolt = Éclair
settings-board = Damier
settings-board-palm = Palmier
settings-board-danfo = Danfo
settings-board-adire = Adire
settings-board-iroko = Iroko
settings-mute-banter = Couper les piques de l’ordinateur
settings-sound = Son
settings-vibration = Vibration
settings-coordinates = Coordonnées
settings-flat-board = Damier simple, à plat
settings-turn-board = Tourner le damier
settings-turn-board-detail = En jeu à deux, il fait face au joueur qui a le trait.
settings-take-the-most = Prise majoritaire
settings-take-the-most-detail = Aux dames volantes, la plus grande prise est obligatoire.
settings-slow-draw = Nulle au décompte
settings-slow-draw-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
settings-slow-draw-detail = Nombre de coups par camp sans prise ni coup de pion. Toujours 15 aux dames brésiliennes et russes, et 25 sur les damiers 10×10.
settings-rules-kept = Une partie garde les règles avec lesquelles elle a commencé.
settings-licences = Licences
