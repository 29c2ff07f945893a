package cli

import (
	"fmt"
	"slices"
	"strings"

	"snake/sim"
)

// manuals hold the help of each command. Its flags are listed before the examples.
var manuals = map[command]string{
	playCommand: `Snake: four modes, an arena, a campaign, puzzles, rivals and replays.

Usage:
  snake [flags]          the title menu; with --mode or --level, that game
  snake FILE             open a replay or a level
  snake host [flags]     a game for others on your network to join
  snake join [ADDR]      join one, or list the games nearby
  snake sim [flags]      a game without a window, as JSON lines
  snake tournament       rivals and programs play each other over many seeds
  snake replay FILE      watch, verify or trace a replay, or make a GIF of it
  snake check FILE...    report what is wrong with levels and packs
  snake edit FILE        the level editor
  snake solve FILE       a shortest solution of a puzzle

Each command has its own --help. Flags take one dash or two.

Examples:
  snake --mode rush --difficulty hard
  snake --width 1280 --height 720 --scale 20
  snake --mode classic --edges walls --twist bonus,portal
  snake --mode arena --round timed
  snake --players 2 --bots 2
  snake --rival easy --rival expert
  snake --level 1 --record first.snakereplay`,

	hostCommand: `Usage: snake host [flags]

Opens a lobby for up to three guests on your network. You have the first seat.
Guests must give the code that the lobby shows: a fresh one, or that of --code.

Examples:
  snake host
  snake host --guests 1 --code APPLE --edges walls --bots 2`,

	joinCommand: `Usage: snake join [ADDR] [flags]

Joins the game at ADDR, which is HOST, HOST:PORT or :PORT. With no address, the
window lists the games nearby. Without --code, it asks for the code.

Examples:
  snake join
  snake join 192.168.1.20 --code APPLE --record ours.snakereplay`,

	simCommand: `Usage: snake sim [flags]

Plays a game without a window. It prints the opening state as a line of JSON.
Then, for each line that it reads, it makes one move and prints the new state.
A line has one word for each player: up, down, left, right, or - for straight
on, as is an empty line. In drift, left and right rotate. It ends with the game
or the input. With --autopilot or --players 0 it reads nothing.

A program given to --rival reads the same states, with "you" and "edges", and
answers each with one word.

In the arena a line is a sixtieth of a second: an angle in degrees, clockwise
from the right, or - to keep it; and then, if you like, the word boost.

Examples:
  printf 'up\nleft\n' | snake sim --seed 1
  snake sim --autopilot --grid 10x10 --edges walls --last
  snake sim --players 0 --bots 4 --last --record rivals.snakereplay`,

	tournamentCommand: `Usage: snake tournament --rival A --rival B... [flags]

Plays 2 to 8 entrants against each other without a window, and prints a table.
All are in every game. Each seed, from 1 or --seed on, is played once for each
entrant, with the seats rotated. Ctrl+C prints the table so far.

Examples:
  snake tournament --rival easy --rival hard --grid 11x11 --seeds 5`,

	replayCommand: `Usage: snake replay FILE [flags]

Shows a replay in the window. --verify and --trace print states as snake sim
does, and exit with 1, naming the move, if the replay diverges.

Examples:
  snake replay best.snakereplay
  snake replay best.snakereplay --verify
  snake replay best.snakereplay --gif best.gif --theme night`,

	checkCommand: `Usage: snake check FILE...

Names the file, line and column of each problem in levels and packs, and exits
with 1 if there is one.

Examples:
  snake check maze.snakelevel`,

	editCommand: `Usage: snake edit FILE [flags]

Opens a level in the editor. The file need not exist yet.

Examples:
  snake edit maze.snakelevel`,

	solveCommand: `Usage: snake solve FILE
       snake solve --puzzle N

Prints a shortest solution, a word to a line, as snake sim reads it. Otherwise
it exits with 1, and says whether there is no solution or it gave up.

Examples:
  snake solve --puzzle 7
  snake solve maze.snakelevel | snake sim --level maze.snakelevel --last`,
}

const examplesHeading = "\nExamples:\n"

func (c command) help() string {
	usage, examples, _ := strings.Cut(manuals[c], examplesHeading)
	var page strings.Builder
	page.WriteString(usage)
	var heading group
	for _, f := range new(request).flags() {
		if !slices.Contains(f.group.commands(), c) {
			continue
		}
		if f.group != heading {
			heading = f.group
			fmt.Fprintf(&page, "\n%s:\n", heading)
		}
		label := f.usage()
		for line := range strings.SplitSeq(f.help, "\n") {
			fmt.Fprintf(&page, "  %-22s %s\n", label, line)
			label = ""
		}
	}
	return page.String() + examplesHeading + examples + "\n"
}

// twistsHelp lists the twists on lines that fit beside their flag.
func twistsHelp() string {
	const width = 44
	names := strings.Split(sim.AllTwists().String(), ",")
	last := len(names) - 1
	help, line := "", "any of"
	for word := range strings.FieldsSeq(strings.Join(names[:last], ", ") + " and " + names[last]) {
		if len(line)+1+len(word) > width {
			help, line = help+line+"\n", word
		} else {
			line += " " + word
		}
	}
	return help + line
}
