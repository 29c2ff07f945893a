// Package fill steers a lone snake until it fills an open board.
//
// The snake keeps to one-way lanes. While it can get to every free cell by
// them, one path leads through all those cells to its tail (an Euler trail), so
// it can eat food wherever that appears.
//
// This applies to classic, alone, on an open board with an even side, with no twist but peaceful. Edges, --food and
// --strict-tail may be anything.
//
// Lanes. Rows and columns are one-way streets in alternate directions, which divides the board into 2x2 blocks.
// Each cell has two exits and shares them with one other cell, so the cells are the edges of a graph with two ways
// into and two out of every junction. While the head can reach every free cell, an Euler trail therefore leads
// through all of them to the tail, and food is safe wherever it appears. An odd last row or column hangs on the
// blocks beside it as detours.
//
// A local test. Taking the same exit again and again goes round a loop: a block, the point where four blocks meet,
// or the rim. A move on to a loop that the body does not touch cuts nothing off. The planner stores only when the
// head last came to each cell and loop, so it knows what the tail will have left by any future move.
//
// Planning a meal, on boards of up to 4,096 cells:
//
//  1. Start with the Euler trail as far as the food.
//  2. Try four shortest paths that count on the tail moving. Each overlooks more of the body's older part in the
//     local test.
//  3. At each fork on the way, try the other exit with a shortest path from there.
//  4. Keep a path if it is safe and costs less. The cost adds its moves and the mean distance to where the next
//     food may appear, and takes off contact with the edge and the body. Newer parts of the body count for more,
//     because cells laid side by side come free together.
//
// The planner earns 800 cell visits of search on each move and can save 60,000, which bounds the time of both a
// game and a move. It goes through wrapping edges if both sides are even.
//
// Safe means that after the meal the head can reach every free cell. With a single food there is one exception,
// which saves a tenth of the moves: cells may be cut off if the tail reopens them within 150 moves and the head
// keeps 64 cells to itself. Meanwhile the snake follows Euler trails unless it finds another safe plan. To lose, it
// would have to meet 64 foods in fewer than 150 other moves. The chance is at most C(214, 64) / 65!, which is below
// 10⁻³⁵.
//
// Larger boards are not searched. The snake heads for the food by any exit that passes the local test. If it goes
// hungry for long it treats its track as body, and so must come to every cell in turn. A walled or wrapping 100x100
// board takes about six million moves.
//
// A long start, above half the width plus one, is laid out in rows that ignore the lanes. Up to half the board, and
// at any length on a wrapping board of even height, the snake zigzags through the empty rows until that body has
// gone. That can fail within about a row of half the board, or with many foods. Above half it navigates, and
// usually loses.
package fill
