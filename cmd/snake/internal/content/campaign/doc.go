// Package campaign holds the levels and the puzzles that come with the game.
//
// A file's name holds the level's number and then its ID, to which saved progress refers. The tests hold every
// campaign level to these rules:
//   - Every start leaves a second before the first turn is needed.
//   - Where new food comes, no cell is the only way to another, so there is no dead end for it to appear in.
//   - Three cells are open beyond every portal and wrapping edge.
//   - Its replay in testdata is of the level as it stands, and wins with three stars.
//   - Par leaves a person a quarter of slack beside that replay.
//
// After a change, have the autopilot record the replay again with "go test -run Replay/ID -update". Where it cannot
// win, as among crates, record a win yourself.
//
// The par of a puzzle seen from above must be the solver's, found within 100,000 positions. After the third, always
// heading for the nearest food must not solve it, however ties are broken.
//
// A comment in each gravity puzzle says its idea. The tests hold each to these rules:
//   - Its par is the solver's, and changes if any one spike, any one block or the portals are taken away.
//   - It has at most 250,000 positions, so that a hint comes within a second.
//   - Unless it is the first of its rule, at least ten steps of its solution offer another move, and 200 runs of
//     1,000 random moves win at most five times.
package campaign
