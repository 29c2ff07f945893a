// Package navigate steers a snake under any rules. It takes the shortest way
// to food if there is a way on from there, and otherwise the step that leaves
// it most room. Every search has a fixed limit, whatever the size of the board.
//
//   - It goes for a bonus that it can reach in time, and eats poison only to survive or when that has long been in
//     the way.
//   - It asks the game which steps a twist makes fatal or vain, and so fetches keys, pushes crates and minds its
//     double.
//   - In fog it sees food only within sight, and roams until it does. It knows where walls and bodies are, as if
//     from memory.
//   - In rush it travels on lines one body's width apart, and waits for a safer route only while the clock allows.
//     A test checks on each difficulty that every target with a way open comes with enough time, and that the clock
//     then never ends the game. The clock can run out once the body has closed every way.
//   - Alone, after four moves for each cell of the board without a meal, it takes food that leaves no way on. After
//     eight it stops steering, so that it does not circle for ever. It may still play without end with poison or
//     peaceful.
//   - A search covers at most 6,500 cells, and a way on at most 1,000 steps; less in drift, rush and versus. Beyond
//     that it heads for the food as the crow flies, so a very large maze can defeat it.
package navigate
