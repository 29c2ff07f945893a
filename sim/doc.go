// Package sim holds the rules of the game.
//
// A Setup and the steers given before each Step decide a game wholly: the
// package uses integers only, its own generator, and no clock, file or map.
//
// A step plans every snake's move, judges all the plans, and only then moves, so seat order decides nothing. A body
// is a ring buffer, the board a byte for each cell, and the free cells a counted bit set that can name its nth
// member. Neither a move nor placing food costs more for a longer snake. Rush uses the same step on a lattice four
// times finer than the body.
//
// Nothing solid appears within two cells of a head or just before it, or where it would seal anything off. Where
// twists pull against each other:
//   - A food has all of its covers. Its turn and its key come first, then the crate, then the armour.
//   - Winged or magnetic food moves only once nothing on it can kill or be pushed.
//   - Entering an open food of a portal takes its partner too, however that is covered.
//   - A double copies turns and not headings, and arrows neither steer it nor come from it. With over four snakes
//     there are no doubles.
//   - What can be crossed has no thorns. In versus, two heads that meet always crash, and a rival is solid in both
//     layers.
//   - In a peaceful game, solid pieces and thorns make a snake wait, and a blast does no harm.
package sim
