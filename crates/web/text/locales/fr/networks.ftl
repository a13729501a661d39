### Model-translated from English.

networks-title = Pleine puissance hors ligne
networks-detail = Le niveau Maître, les indices et les bilans sont meilleurs avec un fichier propre aux règles choisies, téléchargé automatiquement quand vous y jouez contre l’ordinateur. Même sans lui, toutes les règles se jouent hors ligne. Celui des dames Naija est toujours inclus.
networks-size = { $kilobytes } ko
networks-downloading = Téléchargement de { $kilobytes } ko…
networks-cached = Sur cet appareil
networks-failed = Échec du téléchargement. Vérifiez votre connexion et réessayez.
