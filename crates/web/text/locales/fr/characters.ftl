### Model-translated from English.

character-name =
    { $level ->
        [easy] Petit Tunde
        [normal] Maman Nkechi
        [hard] Sule l’Apprenti
        [expert] Tantie Bisi
       *[master] Baba Oloye
    }
character-summary = { $name } : { $summary }
character-thinking = { $name } réfléchit…
character-next = Au tour de { $name }
character-easy-line =
    { $cue ->
        [start] J’ai appris la semaine dernière !
        [capture] Attends, c’est moi, ça ?
        [captured] Hé ! Je m’en servais.
        [crowned] Maman, j’ai une dame !
        [won] J’ai gagné ? Tout le monde va le savoir.
        [drawn] Comme ça, personne ne pleure.
       *[lost] Encore une, avant mes devoirs.
    }
character-normal-line =
    { $cue ->
        [start] Asseyez-vous. La sauce attendra.
        [capture] J’en reprends, merci.
        [captured] Et qui va payer ça ?
        [crowned] Maintenant, le piment.
        [won] Allez manger, puis revenez.
        [drawn] Une marmite, deux cuillères.
       *[lost] Bravo. Double ration de viande.
    }
character-hard-line =
    { $cue ->
        [start] Montez avec la monnaie !
        [capture] Tout le monde descend.
        [captured] Chauffeur ! Ils ne paient pas !
        [crowned] Terminus !
        [won] C’est votre arrêt. Attention la tête.
        [drawn] Embouteillage. Rien ne bouge.
       *[lost] Aujourd’hui, c’est gratuit pour vous.
    }
character-expert-line =
    { $cue ->
        [start] Je prends vos mesures.
        [capture] Deux coups de ciseaux.
        [captured] Hum. Un fil qui dépasse.
        [crowned] Du sur-mesure.
        [won] Je mesure deux fois, je coupe une fois.
        [drawn] Taillés dans le même pagne.
       *[lost] Du beau travail. Pas un faux pli.
    }
character-master-line =
    { $cue ->
        [start] J’ai planté cet arbre. Prenez place.
        [capture] Les mangues mûres tombent.
        [captured] Prenez. Je suis patient.
        [crowned] La couronne connaît ma tête.
        [won] Revenez. L’arbre sera là.
        [drawn] Appelez-moi par mon nom.
       *[lost] Prenez ma place. Elle vous revient.
    }
