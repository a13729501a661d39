### The five levels, as people of a Lagos street. A line fits a speech bubble of about 30 letters.
###
### $cue is what has just happened to the character: the game starts, they capture two or more caps,
### have two or more captured, are crowned, or have won, drawn or lost.

character-name =
    { $level ->
        [easy] Small Tunde
        [normal] Mama Nkechi
        [hard] Conductor Sule
        [expert] Aunty Bisi
       *[master] Baba Oloye
    }
character-summary = { $name }: { $summary }
character-thinking = { $name } is thinking…
character-next = Next: { $name }
# A schoolboy who learned the game last week.
character-easy-line =
    { $cue ->
        [start] I learned this last week!
        [capture] Wait, was that me?
        [captured] Ah! I was using those.
        [crowned] Mummy, I have a king!
        [won] I won? I am telling everybody.
        [drawn] So nobody has to cry.
       *[lost] One more, before my homework.
    }
# She runs the food stall.
character-normal-line =
    { $cue ->
        [start] Sit. The stew can wait.
        [capture] Second helping, thank you.
        [captured] Who will pay for those?
        [crowned] Now add the pepper.
        [won] Go and eat, then come back.
        [drawn] One pot, two spoons.
       *[lost] Well done. Extra meat for you.
    }
# He collects the fares on a bus.
character-hard-line =
    { $cue ->
        [start] Enter with your change!
        [capture] All of you, come down here.
        [captured] Driver! They are not paying!
        [crowned] Last bus stop!
        [won] This is your stop. Mind your head.
        [drawn] Go-slow. Nobody is moving.
       *[lost] Today you ride for free.
    }
# A tailor.
character-expert-line =
    { $cue ->
        [start] Let me take your measurements.
        [capture] Snip, snip.
        [captured] Hm. A loose thread.
        [crowned] A perfect fit.
        [won] I measure twice, and cut once.
        [drawn] Cut from the same cloth.
       *[lost] Neat work. Not a stitch wrong.
    }
# The old champion, who plays under the mango tree.
character-master-line =
    { $cue ->
        [start] I planted this tree. Sit.
        [capture] Ripe mangoes fall.
        [captured] Take them. I am patient.
        [crowned] The crown knows my head.
        [won] Come again. The tree will be here.
        [drawn] You may call me by my name.
       *[lost] Take my seat. You have earned it.
    }
