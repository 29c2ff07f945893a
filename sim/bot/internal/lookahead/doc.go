// Package lookahead steers a snake against others. It searches the moves that
// it and the nearest foes can make, ever deeper until a number of positions is
// spent, and judges each by the room and the food that each head would reach first.
//
//   - Search. Alpha-beta over its own moves and the replies of the nearest rival, and of a second if that is within
//     four moves. Moves are simultaneous, so it assumes that the others know its own. It never sees a turn that is
//     yet to be made, or where food will appear.
//   - Judgement. A position is worth the food eaten on the way, the food that each head can reach first, and each
//     head's share of the board, counting on tails moving. A room that fills before it opens costs most. Hard's
//     search for a way on warns it of blind alleys beyond its horizon.
//   - Budget. It goes a move deeper until it has seen 300,000 ÷ snakes ÷ cells positions: about 1,200 in a duel on
//     11x11, and 390 on the default board. No clock is read.
//   - Where it is no stronger than hard. On a board of more than 768 cells it searches only the 400 round the
//     heads, and only while another head is within ten moves, so the race for food is even. It plays exactly as
//     hard in drift, with mirror, and alone. In rush, expert is the pace of hard.
package lookahead
