### How to play, and the rule sets side by side.

learn-title = Learn
learn-how-to-play = How to play
learn-endings = How a game ends
learn-tips = Tips
learn-endgames = Endgames, against perfect defence
learn-start = Start learning
learn-continue = Keep learning
learn-finished = Finished
learn-finished-count = { $finished } of { $total } finished
learn-all-finished = Every lesson finished
learn-try-puzzles = Try the puzzles
learn-endgame-waiting = Red is thinking…
learn-endgame-winning =
    { $count ->
        [one] Still winning: { $count } more move will do.
       *[other] Still winning: { $count } more moves will do.
    }
learn-endgame-too-slow = Too slow: the game would be drawn first. Try a quicker move.
learn-endgame-win-lost = That gives the win away. Try another move.
learn-endgame-drawn = That took too long, and the game is drawn. Start again.
learn-rules-label = Lessons for
learn-change-rules = Change
learn-choose-rules = Choose the rules
learn-compare = All of them, side by side
learn-no-such-lesson = There is no such lesson.
learn-wrong-move = Not that one.
learn-wrong-move-retry = Not that one. Try again.
learn-follow-arrow = Try { $move }, along the arrow.
learn-start-again = Start again
learn-next-lesson = Next lesson
learn-all-lessons = All lessons
compare-title = Rule sets
compare-region = Rule sets compared
compare-rule-set = Rule set
compare-counts = { $names }: also drawn after
compare-name-list = { $first } and { $second }
compare-try = Try one position under each
compare-move-count =
    { $count ->
        [one] { $count } move to choose from
       *[other] { $count } moves to choose from
    }

## Each lesson has a title, an introduction, a task, and a conclusion for when the task is done.

lesson-step-title = Take a step
lesson-step-intro = Caps live on the green squares. A plain cap is called a man, and steps one square forward along a diagonal.
lesson-step-task = Tap your cap, then a dot. Or drag it.
lesson-step-done = That is a move. The two sides take turns.

lesson-jump-title = Jump to capture
lesson-jump-intro = When a rival cap is next to yours and the square behind it is empty, you can jump over and take it.
lesson-jump-task = Jump the red cap.
lesson-jump-done = You don chop am. It leaves the board.

lesson-chain-title = Keep jumping
lesson-chain-intro = If you can jump again from where you land, you must. Tap each landing square in turn, or only the last.
lesson-chain-task = Take three caps in one move.
lesson-chain-done = Three in one turn. Gaps in a line are costly.

lesson-backwards-title = Jump backwards
lesson-backwards-intro = A man never steps back. But under these rules it can jump backwards.
lesson-backwards-task = Take the cap behind you.
lesson-backwards-done = No cap is safe just because it has gone past.

lesson-forwards-only-title = Jump forwards only
lesson-forwards-only-intro = Under these rules a man never goes back, not even to jump.
lesson-forwards-only-task = Two red caps are next to yours. Take the one you can.
lesson-forwards-only-done = Only a king could have taken the cap behind.

lesson-may-jump-title = Jump if you like
lesson-may-jump-intro = Under these rules you choose whether to jump. You may step instead, with any cap, and there is no penalty.
lesson-may-jump-task = You have two jumps. Leave both, and step.
lesson-may-jump-done = The choice is always yours.

lesson-must-jump-title = When you must jump
lesson-must-jump-intro = Under these rules, if you can jump, you must. When there are several jumps you pick, big or small.
lesson-must-jump-task = Try to step. Then take either jump.
lesson-must-jump-done = The glowing caps are always the ones that may move.

lesson-must-take-most-title = Take the most
lesson-must-take-most-intro = Under these rules, if you can jump, you must, and you must pick the jump that takes the most caps.
lesson-must-take-most-task = Try the small jump, then the big one.
lesson-must-take-most-done = The glowing caps are always the ones that may move.

lesson-crown-title = Crown a king
lesson-crown-intro = A man that ends its move on the far row gets a second cap on top, and is a king.
lesson-crown-task = Reach the far row.
lesson-crown-done = A king moves and jumps in all four directions.

lesson-crown-stops-title = Crowning ends the turn
lesson-crown-stops-intro = Under these rules a man that jumps to the far row is crowned there and stops, even if another cap is in reach.
lesson-crown-stops-task = Jump to the far row.
lesson-crown-stops-done = Your new king must wait for its next turn.

lesson-crown-passes-title = No crown in passing
lesson-crown-passes-intro = Under these rules a man that reaches the far row and can jump again must go on, and it stays a man.
lesson-crown-passes-task = Jump to the far row, and out again.
lesson-crown-passes-done = Two caps, but no crown: it did not stop there.

lesson-crown-jumps-title = A new king jumps on
lesson-crown-jumps-intro = Under these rules a man that jumps to the far row is crowned at once, and goes on jumping as a king.
lesson-crown-jumps-task = Jump to the far row, and out again.
lesson-crown-jumps-done = Two caps and a crown in one move.

lesson-short-king-title = The classic king
lesson-short-king-intro = Under these rules a king goes one square at a time, forwards or back.
lesson-short-king-task = Jump backwards with your king.
lesson-short-king-done = A king can attack from any side.

lesson-flying-king-title = The flying king
lesson-flying-king-intro = A flying king slides as far as it likes along a clear diagonal. It takes a cap from any distance, and lands on an empty square beyond.
lesson-flying-king-task = Take the red cap from your corner.
lesson-flying-king-done = One flying king is worth about three men.

lesson-land-anywhere-title = Land where you like
lesson-land-anywhere-intro = Under these rules a king picks any empty square behind the cap it takes. It jumps again only if it can from there.
lesson-land-anywhere-task = Take one cap, and land where the move ends.
lesson-land-anywhere-done = Landing elsewhere would have taken two. You choose.

lesson-land-on-title = Land to jump again
lesson-land-on-intro = Under these rules, if one of a king's landing squares leads to another jump, the king must use it.
lesson-land-on-task = Take both caps with your king.
lesson-land-on-done = Stopping short was not allowed.

lesson-last-cap-title = Take the last cap
lesson-last-cap-intro = A player with no caps left loses. So does one who gives up.
lesson-last-cap-task = Finish the game.
lesson-last-cap-done = Red has nothing left. You win.

lesson-blocked-title = Leave no move
lesson-blocked-intro = A player who cannot move on their turn loses, however many caps they have.
lesson-blocked-task = Shut the red cap in.
lesson-blocked-done = Red can neither step nor jump. You win.

lesson-draw-title = Draw
# $endings is "counted" if the rule set also has endgame counts.
lesson-draw-intro =
    { $endings ->
        [counted] A game is drawn when a position comes up three times, when both players agree, or after { $count } moves each with no capture and no man moved. Some endings with kings have a count of their own, shown under the board.
       *[other] A game is drawn when a position comes up three times, when both players agree, or after { $count } moves each with no capture and no man moved.
    }
lesson-draw-task = Go one square out of the corner and back, twice.
lesson-draw-done = The same position for the third time: a draw.

lesson-back-row-title = Hold your back row
lesson-back-row-intro = While your back row stands, the other side cannot crown. Move other caps first.
lesson-back-row-task = Keep the door shut, and take whoever knocks.
lesson-back-row-done = Red walked up to a full row, and paid for it.

lesson-centre-title = Take the centre
lesson-centre-intro = A man on the edge has one way forward. In the middle it has two, and can reach trouble on either wing.
lesson-centre-task = Step towards the middle.
lesson-centre-done = From here it eyes both sides of the board.

lesson-pairs-title = Move in pairs
lesson-pairs-intro = A cap cannot be jumped while a friend fills the square behind it.
lesson-pairs-task = Red is about to jump. Back your front cap up.
lesson-pairs-done = Red has nowhere to land.

lesson-diagonals-title = Watch the long diagonals
lesson-diagonals-intro = A flying king strikes from across the board. Before you move, look along every diagonal that it stands on.
lesson-diagonals-task = Get out of the red king's line.
lesson-diagonals-done = Off the long diagonal, your man is safe for now.

lesson-bad-trade-title = Refuse a bad trade
lesson-bad-trade-intro = Where jumping is your choice, a free cap may be bait. Look at where you would land before you take it.
lesson-bad-trade-task = This jump wins one and loses two. Step safely instead.
lesson-bad-trade-done = No wahala. You still have all four.

lesson-two-for-one-title = Give one, take two
lesson-two-for-one-intro = Where jumping is forced, you can steer the other side. Offer a cap that drags theirs into line.
lesson-two-for-one-task = Offer one cap, then take two.
lesson-two-for-one-done = One given, two taken. This is called a shot.

lesson-trade-ahead-title = Trade when ahead
lesson-trade-ahead-intro = Three against two is a struggle. Two against one is far easier. Each even swap makes your lead count for more.
lesson-trade-ahead-task = Swap one cap for one.
lesson-trade-ahead-done = Now you have twice as many as Red.

lesson-king-opposition-title = The opposition
lesson-king-opposition-intro = Face the other king across one square, with its turn to move, and it must give way. That is the opposition.
lesson-king-opposition-task = Drive the red king to the edge, and win.
lesson-king-opposition-done = It ran out of room, because it always had to move.

lesson-man-opposition-title = The opposition
lesson-man-opposition-intro = When two men meet, the one that has to move steps into a jump. Get in front of the other man, with its turn to move.
lesson-man-opposition-task = Stop the red man, and win.
lesson-man-opposition-done = You had the opposition, so Red had to step first.

lesson-two-kings-title = Two kings against one
lesson-two-kings-intro = A lone king is safest in a double corner. Take one of its two squares, and keep your other king close to cut it off.
lesson-two-kings-task = Catch the red king.
lesson-two-kings-done = Two kings win, with patience.

lesson-two-flying-kings-title = Two kings against one
lesson-two-flying-kings-intro = A lone flying king usually escapes from two. Caught in a corner, it can be left with no safe diagonal.
lesson-two-flying-kings-task = Catch the red king before it gets out.
lesson-two-flying-kings-done = Every square it could reach was covered.

lesson-three-kings-title = Three kings against two
lesson-three-kings-intro = Keep your kings together, and press until one can be swapped or won. Two against one is then a win.
lesson-three-kings-task = Beat both red kings.
lesson-three-kings-done = That is the ending every player has to know.

lesson-three-flying-kings-title = Three kings against one
lesson-three-flying-kings-intro = Three flying kings catch one only by working together. Close its diagonals one by one, before the move count runs out.
lesson-three-flying-kings-task = Catch the red king.
lesson-three-flying-kings-done = The net closed in time.
