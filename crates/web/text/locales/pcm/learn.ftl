### Model-translated from English.

learn-title = Learn
learn-how-to-play = How to play
learn-endings = How game dey end
learn-tips = Tips
learn-endgames = Endgames, against defence wey no dey miss
learn-start = Start to learn
learn-continue = Continue to learn
learn-finished = Don finish
learn-finished-count = You don finish { $finished } out of { $total }
learn-all-finished = You don finish all di lessons
learn-try-puzzles = Try di puzzles
learn-endgame-waiting = Red dey think…
learn-endgame-winning = You still dey win: e remain { $count } move.
learn-endgame-too-slow = E too slow: game go draw before you win. Try move wey fast pass am.
learn-endgame-win-lost = Dat one go throway di win. Try anoda move.
learn-endgame-drawn = E too tey, so game don draw. Start again.
learn-rules-label = Lessons for
learn-change-rules = Change
learn-choose-rules = Choose di rules
learn-compare = All of dem, side by side
learn-no-such-lesson = Dat lesson no dey.
learn-wrong-move = No be dat one.
learn-wrong-move-retry = No be dat one. Try again.
learn-follow-arrow = Try { $move }, follow di arrow.
learn-start-again = Start again
learn-next-lesson = Next lesson
learn-all-lessons = All di lessons
compare-title = Rule sets
compare-region = How di rule sets take different
compare-rule-set = Rule set
compare-counts = { $names }: na draw too after
compare-name-list = { $first } and { $second }
compare-try = Try one position wit each of dem
compare-move-count = { $count } move dey wey you fit play

lesson-step-title = Waka one step
lesson-step-intro = Na for di green boxes seed dey stay. Ordinary seed, wey neva turn king, dey waka one box go front for diagonal.
lesson-step-task = Tap your seed, den tap one dot. Or drag am.
lesson-step-done = Na one move be dat. Di two sides dey play turn by turn.

lesson-jump-title = Jump am, chop am
lesson-jump-intro = If your opponent seed dey next to your own and di box for im back dey empty, you fit jump over am, chop am.
lesson-jump-task = Chop di red seed.
lesson-jump-done = You don chop am. E don comot for board.

lesson-chain-title = Dey chop dey go
lesson-chain-intro = If you fit chop again from where you land, you must chop. Tap di boxes wey you go land one by one, or tap only di last one.
lesson-chain-task = Use one move chop three seed.
lesson-chain-done = Three for one turn. Who leave space between im seed go pay.

lesson-backwards-title = Chop go back
lesson-backwards-intro = Ordinary seed no dey waka go back. But for dis rules, e fit chop go back.
lesson-backwards-task = Chop di seed wey dey your back.
lesson-backwards-done = Even if seed don pass you, e neva escape.

lesson-forwards-only-title = Chop go front only
lesson-forwards-only-intro = For dis rules, ordinary seed no dey go back at all, even to chop sef.
lesson-forwards-only-task = Two red seed dey next to your own. Chop di one wey you fit.
lesson-forwards-only-done = Na only king for fit chop di seed wey dey back.

lesson-may-jump-title = Chop if you like
lesson-may-jump-intro = For dis rules, to chop no be by force. You fit leave am, waka wit any seed, and penalty no dey.
lesson-may-jump-task = You fit chop for two places. Leave di two, just waka.
lesson-may-jump-done = Na you go always choose.

lesson-must-jump-title = Wen you must chop
lesson-must-jump-intro = For dis rules, if you fit chop, you must chop. If di ways to chop pass one, pick di one wey you like, whether e big or e small.
lesson-must-jump-task = First try waka. Den chop any of di two.
lesson-must-jump-done = Na di seed wey dey shine go always be di ones wey fit move.

lesson-must-take-most-title = Chop di highest
lesson-must-take-most-intro = For dis rules, if you fit chop, you must chop, and you must follow di way wey go chop seed pass.
lesson-must-take-most-task = Try di small chop, den di big one.
lesson-must-take-most-done = Na di seed wey dey shine go always be di ones wey fit move.

lesson-crown-title = Turn king
lesson-crown-intro = Di last line for di oda side na king line. If ordinary seed stop there, anoda seed go climb on top am, and e don turn king.
lesson-crown-task = Reach di king line.
lesson-crown-done = King fit waka and chop for all di four directions.

lesson-crown-stops-title = Turn king, den stop
lesson-crown-stops-intro = For dis rules, ordinary seed wey chop enter king line go turn king and stop there, even if anoda seed dey wey e fit chop.
lesson-crown-stops-task = Chop enter di king line.
lesson-crown-stops-done = Your new king must wait till your next turn.

lesson-crown-passes-title = If e pass, e no be king
lesson-crown-passes-intro = For dis rules, if ordinary seed reach king line and e still fit chop, e must continue, and e no go turn king.
lesson-crown-passes-task = Chop enter di king line, den chop comot again.
lesson-crown-passes-done = You chop two seed, but your own no turn king: e no stop there.

lesson-crown-jumps-title = New king dey chop dey go
lesson-crown-jumps-intro = For dis rules, ordinary seed wey chop enter king line go turn king sharp sharp, den continue to chop as king.
lesson-crown-jumps-task = Chop enter di king line, den chop comot again.
lesson-crown-jumps-done = Wit one move, you chop two seed and you turn king.

lesson-short-king-title = Di classic king
lesson-short-king-intro = For dis rules, na one one box king dey waka, go front or go back.
lesson-short-king-task = Use your king chop go back.
lesson-short-king-done = King fit attack from any side.

lesson-flying-king-title = Di flying king
lesson-flying-king-intro = Flying king fit go as far as e like for diagonal wey clear. E fit chop seed from any distance, den land for empty box for di seed back.
lesson-flying-king-task = From your corner, chop di red seed.
lesson-flying-king-done = One flying king strong reach like three ordinary seed.

lesson-land-anywhere-title = Land where you like
lesson-land-anywhere-intro = For dis rules, king fit land for any empty box for back of di seed wey e chop. E go chop again only if e see seed chop from there.
lesson-land-anywhere-task = Chop one seed, den land where di move go end.
lesson-land-anywhere-done = If to say you land anoda place, you for chop two. Na you go choose.

lesson-land-on-title = Land to chop again
lesson-land-on-intro = For dis rules, if box dey wey king fit land take chop again, na there e must land.
lesson-land-on-task = Use your king chop di two seed.
lesson-land-on-done = Di rules no gree make you stop for road.

lesson-last-cap-title = Chop di last seed
lesson-last-cap-intro = Player wey im seed finish don lose. Who give up don lose too.
lesson-last-cap-task = Finish di game.
lesson-last-cap-done = Notin remain for Red. You don win.

lesson-blocked-title = Block all di road
lesson-blocked-intro = If e reach player turn and e no fit move, e don lose, no matter how many seed e get.
lesson-blocked-task = Lock di red seed inside.
lesson-blocked-done = Red no fit waka, e no fit chop. You don win.

lesson-draw-title = Draw
lesson-draw-intro =
    { $endings ->
        [counted] Game go draw if di same position show three times, if di two players gree, or if each side play { $count } move and nobody chop or move ordinary seed. Some endgames wit king get dia own count, wey go show under di board.
       *[other] Game go draw if di same position show three times, if di two players gree, or if each side play { $count } move and nobody chop or move ordinary seed.
    }
lesson-draw-task = Waka one box comot for di corner, den come back. Do am two times.
lesson-draw-done = Di same position don show three times: na draw.

lesson-back-row-title = Hold your back line
lesson-back-row-intro = As long as your back line stand gidigba, di oda side no fit turn king. Move your oda seed first.
lesson-back-row-task = No open door, and chop anybody wey knock.
lesson-back-row-done = Red waka come meet line wey full, and e pay for am.

lesson-centre-title = Hold di middle
lesson-centre-intro = Seed wey dey edge get only one road go front. For middle e get two, and e fit reach any side wey wahala dey.
lesson-centre-task = Waka go di middle.
lesson-centre-done = From here, e dey eye di two sides of di board.

lesson-pairs-title = Waka two two
lesson-pairs-intro = Nobody fit chop seed wen im padi dey di box for im back.
lesson-pairs-task = Red wan chop. Put seed for back of your front seed.
lesson-pairs-done = Red no get where to land.

lesson-diagonals-title = Put eye for di long diagonals
lesson-diagonals-intro = Flying king fit chop from di oda end of di board. Before you move, check every diagonal wey e stand on.
lesson-diagonals-task = Comot for di red king road.
lesson-diagonals-done = As your seed don comot for di long diagonal, e dey safe for now.

lesson-bad-trade-title = No gree for bad exchange
lesson-bad-trade-intro = Where to chop no be by force, awoof seed fit be trap. Look where you go land before you chop am.
lesson-bad-trade-task = If you chop dis one, you go lose two. Leave am, waka go place wey safe.
lesson-bad-trade-done = No wahala. Your four seed still complete.

lesson-two-for-one-title = Give one, chop two
lesson-two-for-one-intro = Where to chop na by force, you fit control di oda side. Give dem one seed wey go drag dia own enter your road.
lesson-two-for-one-task = Give one seed, den chop two.
lesson-two-for-one-done = You give one, you chop two. Na im dem dey call set-up.

lesson-trade-ahead-title = Exchange wen you dey lead
lesson-trade-ahead-intro = Three against two no easy. Two against one easy pass am well well. Every one-for-one exchange dey make your lead strong more.
lesson-trade-ahead-task = Exchange one seed for one.
lesson-trade-ahead-done = Now your seed na times two of Red own.

lesson-king-opposition-title = Di opposition
lesson-king-opposition-intro = Face di oda king, make one box dey between una. If na im turn to move, e must give way. Na im be di opposition.
lesson-king-opposition-task = Pursue di red king go edge, make you win.
lesson-king-opposition-done = Space finish for am, because e must move every time.

lesson-man-opposition-title = Di opposition
lesson-man-opposition-intro = Wen two ordinary seed jam, di one wey must move go waka enter where dem go chop am. Go stand for front of di oda seed, make e be im turn to move.
lesson-man-opposition-task = Stop di red seed, make you win.
lesson-man-opposition-done = Na you hold di opposition, so na Red must waka first.

lesson-two-kings-title = Two king against one
lesson-two-kings-intro = Wen na only one king remain, na double corner safe pass for am. Enter one of di two boxes there, and keep your oda king near to block im road.
lesson-two-kings-task = Catch di red king.
lesson-two-kings-done = Two king go win, if you no rush.

lesson-two-flying-kings-title = Two king against one
lesson-two-flying-kings-intro = Most times, one flying king dey escape from two. But if you hook am for corner, e fit no see any diagonal wey safe.
lesson-two-flying-kings-task = Catch di red king before e run comot.
lesson-two-flying-kings-done = You don cover every box wey e fit reach.

lesson-three-kings-title = Three king against two
lesson-three-kings-intro = Make your kings waka togeda, and dey press until you fit exchange one or chop one. Once na two against one, you go win.
lesson-three-kings-task = Beat di two red king.
lesson-three-kings-done = Na dis endgame every player suppose sabi.

lesson-three-flying-kings-title = Three king against one
lesson-three-flying-kings-intro = Three flying king no fit catch one unless dem join hand. Close im diagonals one by one, before di move count finish.
lesson-three-flying-kings-task = Catch di red king.
lesson-three-flying-kings-done = Di net catch am before di count finish.
