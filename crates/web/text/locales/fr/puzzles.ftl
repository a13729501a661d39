### Model-translated from English.

puzzles-title = Problèmes
puzzles-loading = Chargement des problèmes…
puzzles-download-failed = Impossible de charger ces problèmes. Vérifiez votre connexion.
puzzles-rules-label = Problèmes pour
puzzles-rating-label = Votre cote en problèmes
puzzles-solve = Résoudre un problème
puzzles-retry = Refaire un problème raté
puzzles-solved-total =
    { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
puzzles-solved-count = { $solved } sur { $total }
puzzles-themes = Par thème
puzzles-daily = Problème du jour
puzzles-daily-no-streak = Résolvez-le pour lancer une série
puzzles-daily-solved =
    { $count ->
        [one] Résolu. Série : { $count } jour
       *[other] Résolu. Série : { $count } jours
    }
puzzles-daily-keep-streak =
    { $count ->
        [one] Résolvez-le pour prolonger votre série ({ $count } jour)
       *[other] Résolvez-le pour prolonger votre série de { $count } jours
    }
puzzles-missed-wins = Vos gains manqués
puzzles-missed-searching = Examen de vos dernières parties…
puzzles-missed-none = Aucun pour l’instant. Les gains qui vous échappent reviennent ici.
puzzles-missed-count =
    { $count ->
        [one] { $count } position à corriger
       *[other] { $count } positions à corriger
    }
puzzles-missed-empty = Rien à corriger. Quand un gain vous échappe en partie, vous le retrouvez ici.
puzzle-title = Problème { $number }
puzzle-missing-title = Introuvable
puzzle-missing = Ce problème n’existe pas.
puzzle-task =
    { $count ->
        [one] Trouvez la suite gagnante : { $count } coup.
       *[other] Trouvez la suite gagnante : { $count } coups.
    }
puzzle-missed-title = Votre gain manqué
puzzle-missed-task = Vous aviez un gain ici. Cette fois, trouvez-le.
puzzle-rules = { $name }. { $summary }
puzzle-keep-going = Oui. Continuez.
puzzle-checking = Vérification…
puzzle-solved = Résolu. Bien joué.
puzzle-solved-theme = Résolu : { $theme }.
puzzle-solved-rated = Résolu : { $theme }. Cote { $rating } ({ $change })
puzzle-solved-daily =
    { $count ->
        [one] Résolu : { $theme }. Série : { $count } jour !
       *[other] Résolu : { $theme }. Série : { $count } jours !
    }
puzzle-analyse = Analyser
puzzle-next = Problème suivant

theme-capture = La bonne prise
theme-shot = Combinaison
theme-fork = Double attaque
theme-attack = Attaque imparable
theme-trap = Enfermement
theme-zugzwang = Aucun coup sûr
theme-breakthrough = Passage à dame
theme-manoeuvre = Coup préparatoire

run-title = Sprint de 3 minutes
run-invitation = Combien en résoudrez-vous ?
run-rules = { $rules }. Les problèmes sont de plus en plus durs, et un mauvais coup coûte { $seconds } secondes.
run-start = Lancer le chrono
run-again = Rejouer
run-skip = Passer (−{ $seconds } s)
run-score =
    { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
run-result =
    { $count ->
        [one] Dernier sprint : { $count } résolu
       *[other] Dernier sprint : { $count } résolus
    }
run-best = Votre record : { $count }
run-missed = Vos problèmes ratés
