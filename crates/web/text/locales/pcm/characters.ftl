### Model-translated from English.

character-name =
    { $level ->
        [easy] Small Tunde
        [normal] Mama Nkechi
        [hard] Conductor Sule
        [expert] Aunty Bisi
       *[master] Baba Oloye
    }
character-summary = { $name }: { $summary }
character-thinking = { $name } dey think…
character-next = Next: { $name }
character-easy-line =
    { $cue ->
        [start] Na last week I learn am!
        [capture] Wait o, na me do dat one?
        [captured] Ah! I dey use dem na.
        [crowned] Mummy, I don get king!
        [won] I win? Everybody must hear.
        [drawn] So nobody go cry.
       *[lost] One more, before homework.
    }
character-normal-line =
    { $cue ->
        [start] Siddon. Stew fit wait.
        [capture] Extra plate, thank you.
        [captured] Who go pay for dat one?
        [crowned] Oya, add pepper.
        [won] Go chop food, den come back.
        [drawn] One pot, two spoon.
       *[lost] You try. Take extra meat.
    }
character-hard-line =
    { $cue ->
        [start] Enter with your change o!
        [capture] All of una, come down here.
        [captured] Driver! Dem no wan pay!
        [crowned] Last bus stop!
        [won] Na your bus stop. Mind your head.
        [drawn] Go-slow. Nobody dey move.
       *[lost] Today, you no go pay.
    }
character-expert-line =
    { $cue ->
        [start] Come make I measure you.
        [capture] Scissors don enter.
        [captured] Hm. One thread don loose.
        [crowned] E size me well well.
        [won] I dey measure before I cut.
        [drawn] Na one cloth dem cut us from.
       *[lost] Neat work. No stitch miss road.
    }
character-master-line =
    { $cue ->
        [start] Na me plant dis tree. Siddon.
        [capture] Mango wey ripe must fall.
        [captured] Carry dem. I no dey rush.
        [crowned] Crown sabi my head.
        [won] Come again. Di tree go dey here.
        [drawn] You fit call me by my name.
       *[lost] Take my seat. E reach you.
    }
