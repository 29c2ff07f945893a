// Package lan shares a match over a home network.
//
// A Host runs the game by its own clock, and sends the setup and each move's steers.
// Every player, the host's own too, has a Party that plays the same game and checks
// its hash. A Party shows the game a little ahead of the host, so that a turn gets
// there before the move for which it was meant.
//
// Find games asks once a second, and drops a game that misses five questions in a row. It asks from port 5353, so
// that the answer is multicast, which is all that a firewall such as ufw lets in.
//
// A guest's picture runs ahead of the host by the time that a key press needs to get there, which ten pings a
// second measure. So its own snake answers at once. The others are guessed to go straight on, and are put right
// when the host's word comes. Its crash, and all sparks and sounds, wait for that word.
package lan
