### Model-translated from English.

pdn-title = Ouvrir des parties
pdn-paste-label = Coller du PDN
pdn-paste-placeholder = Une partie, un FEN ou des coups reçus par message
pdn-choose-file = Choisir un fichier
pdn-read-text = Lire le texte
pdn-close-file = Fermer ces parties

pdn-reading = Lecture…
pdn-file-too-large = Le fichier n’a pas été ouvert : il dépasse la limite de { $limit } Mo.
pdn-file-unreadable = Le fichier n’a pas été ouvert : ce navigateur n’a pas pu le lire.
pdn-reader-unavailable = Le fichier n’a pas été ouvert : impossible de charger le module de lecture. Vérifiez votre connexion.
pdn-no-games = Aucune partie trouvée.
pdn-games-read =
    { $count ->
        [one] { $count } partie lue.
       *[other] { $count } parties lues.
    }
pdn-games-partly-read =
    { $count ->
        [one] { $count } partie lue, { $failed } en erreur.
       *[other] { $count } parties lues, { $failed } en erreur.
    }
pdn-not-stored = Ce navigateur n’a pas pu garder de copie : recharger la page fermera ces parties.
pdn-rules-question = Quelles règles ?
pdn-rules-detail = Le texte ne le précise pas, et plusieurs règles conviennent.
pdn-read-as = Règles appliquées : { $names }.
pdn-rule-set-list = { $list } ; { $next }

pdn-search-label = Chercher un joueur ou un tournoi
pdn-no-match = Aucune partie ne correspond.
pdn-show-more = Voir plus
pdn-players = { $first } contre { $second }
pdn-game-number = Partie { $number }
pdn-event-and-date = { $event } · { $date }

pdn-errors-title = Ce qui n’a pas pu être lu
pdn-warnings-title =
    { $count ->
        [one] { $count } point à vérifier
       *[other] { $count } points à vérifier
    }
pdn-unlisted-count =
    { $count ->
        [one] { $count } autre n’est pas dans la liste.
       *[other] { $count } autres ne sont pas dans la liste.
    }
pdn-diagnostic = Partie { $game }, ligne { $line } : { $message }

pdn-error-illegal-move = { $written } n’est pas un coup permis ({ $rules }).
pdn-error-ambiguous-move = { $written } correspond à plusieurs prises, et les coups suivants ne permettent pas de trancher.
pdn-error-invalid-move = « { $written } » n’est pas un coup.
pdn-error-invalid-fen = Le FEN est incorrect. { $reason }
pdn-error-unsupported-variant = La variante de jeu « { $name } » n’est pas prise en charge.
pdn-error-unsupported-game-type = Le GameType « { $value } » n’est pas pris en charge.
pdn-error-setup-after-moves = Une nouvelle position en cours de partie n’est pas prise en charge.
pdn-error-ambiguous-rules = La partie n’a pas de GameType et se déroule différemment selon les règles « { $first } » et « { $second } ».
pdn-error-unclosed-comment = Ce commentaire n’est pas refermé.
pdn-error-unclosed-variation = Cette variante n’est pas refermée.
pdn-error-tag-too-long = Cette balise n’est pas refermée au bout de { $limit } octets.
pdn-error-nesting-too-deep = Les variantes s’imbriquent sur plus de { $limit } niveaux.
pdn-error-game-too-long = La partie dépasse { $limit } octets.
pdn-error-too-many-tags = La partie compte plus de { $limit } balises.

pdn-warning-malformed-tag = Il manque un guillemet ou un crochet à la balise { $name }, qui a été lue comme « { $value } ».
pdn-warning-repeated-tag = La balise { $name } est répétée : sa seconde valeur, « { $value } », a été gardée en commentaire.
pdn-warning-unknown-variant = La variante de jeu « { $name } » est inconnue : elle n’a pas servi à déterminer les règles.
pdn-warning-unknown-result = Le résultat « { $result } » n’a pas été reconnu et a été gardé tel quel.
pdn-warning-conflicting-results = La balise Result indique « { $tag } », mais les coups se terminent par « { $terminator } ». La balise a été retenue.
pdn-warning-wrong-result-named = Le résultat « { $result } » a été corrigé : il contredit la position finale, gagnée par { $name }.
pdn-warning-wrong-result =
    { $side ->
        [cream] Le résultat « { $result } » a été corrigé : il contredit la position finale, gagnée par les Blancs.
       *[red] Le résultat « { $result } » a été corrigé : il contredit la position finale, gagnée par les Rouges.
    }
pdn-warning-wrong-move-number = Le coup { $expected } porte le numéro { $actual }. Un coup est peut-être manquant ou répété.
pdn-warning-text-kept = Le texte « { $text } » n’a pas été lu comme de la notation et a été gardé en commentaire.
pdn-warning-text-ignored = Le texte « { $text } » ressemble à de la notation, mais n’a pas été reconnu et a été ignoré.
pdn-warning-unplayable-variation = La variante « { $text } » est injouable et a été gardée en commentaire.
pdn-warning-uncrowned-man = Un pion placé sur sa rangée de promotion a été lu comme une dame.
pdn-warning-more =
    { $count ->
        [one] Il y a { $count } autre avertissement pour cette partie.
       *[other] Il y a { $count } autres avertissements pour cette partie.
    }
