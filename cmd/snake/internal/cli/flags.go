package cli

import (
	"math"
	"strings"

	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/battle"
)

// group is a heading of the help. It decides which commands take a flag.
type group string

const (
	gameFlags       group = "Game"
	seatFlags       group = "Seats"
	tournamentFlags group = "Tournament"
	programFlags    group = "Programs"
	arenaFlags      group = "Arena"
	battleFlags     group = "Battle"
	logFlags        group = "Log"
	rivalFlags      group = "Rivals"
	listenFlags     group = "Address"
	pilotFlags      group = "Autopilot"
	recordFlags     group = "Recording"
	hostFlags       group = "Lobby"
	codeFlags       group = "Admission"
	puzzleFlags     group = "Puzzle"
	solveFlags      group = "Search"
	simFlags        group = "Output"
	replayFlags     group = "Without a window"
	windowFlags     group = "Window"
	otherFlags      group = "Other"
)

// commandsOf lists the commands that take each group. The first is named when another command is given the flag.
var commandsOf = map[group][]command{
	gameFlags:       {playCommand, simCommand, hostCommand, tournamentCommand},
	seatFlags:       {playCommand, simCommand, hostCommand},
	tournamentFlags: {tournamentCommand},
	programFlags:    {simCommand, tournamentCommand, playCommand, replayCommand},
	arenaFlags:      {playCommand, simCommand},
	battleFlags:     {playCommand, simCommand, tournamentCommand},
	logFlags:        {simCommand, playCommand},
	rivalFlags:      {playCommand, simCommand, hostCommand, tournamentCommand, replayCommand},
	listenFlags:     {hostCommand, serveCommand},
	pilotFlags:      {playCommand, simCommand},
	recordFlags:     {playCommand, simCommand, hostCommand, joinCommand},
	hostFlags:       {hostCommand},
	codeFlags:       {hostCommand, joinCommand},
	puzzleFlags:     {playCommand, simCommand, solveCommand},
	solveFlags:      {solveCommand},
	simFlags:        {simCommand},
	replayFlags:     {replayCommand},
	windowFlags:     {playCommand, replayCommand, editCommand, hostCommand, joinCommand},
	otherFlags:      append(namedCommands(), playCommand),
}

func (g group) commands() []command { return commandsOf[g] }

type flag struct {
	group group
	name  string
	value string // what the help calls the value; empty for a switch
	help  string
	set   func(text string) error
}

func (f flag) usage() string { return strings.TrimSpace(f.name + " " + f.value) }

const maxScale = 1024

// flags lists every flag, in the order of the help, bound to the field that it sets.
func (r *request) flags() []flag {
	w, c := &r.wish, &r.wish.Choice
	return []flag{
		{gameFlags, "--mode", "NAME", "classic (the default), retro, drift, rush,\narena or battle", r.parseMode},
		{gameFlags, "--level", "NAME|FILE", "a campaign level, one of your own, or a file", into(&r.level, verbatim)},
		{gameFlags, "--grid", "WxH", "cells across and down, 4x4 to 1024x1024", into(&c.Grid, usertext.Grid)},
		{gameFlags, "--speed", "N", "moves a second, 1 to 60", into(&c.Speed, ruleNumber[sim.Speed](1))},
		{gameFlags, "--edges", "KIND", "wrap or walls", into(&c.Edges, sim.ParseEdges)},
		{gameFlags, "--length", "N", "segments at the start; in the arena, mass", into(&c.Length, ruleNumber[int](1))},
		{gameFlags, "--food", "N", "foods kept out, 1 to 100", into(&c.Food, ruleNumber[int](1))},
		{gameFlags, "--twist", "A,B", twistsHelp(), into(&c.Twists, moreTwists(&c.Twists))},
		{gameFlags, "--strict-tail", "", "the cell that a tail is leaving still bites", into(&c.StrictTail, parseSwitch)},
		{gameFlags, "--sudden-death", "", "late in a round of versus, the edges close in", into(&w.SuddenDeath, parseSwitch)},
		{gameFlags, "--seed", "N", "the same seed and steering give the same game", into(&w.Seed, parseSeed)},
		{rivalFlags, "--rival", "NAME|COMMAND", "one more rival each time: easy, medium, hard,\nexpert, a program, as 'python3 bot.py', or in\na battle a URL, as http://localhost:8000", into(&w.Rivals, moreRivals(&w.Rivals))},

		{seatFlags, "--players", "N", "people, 0 to 4 (default 1)", into(&w.Players, ruleNumber[int](0))},
		{seatFlags, "--bots", "N", "rivals, up to 8 snakes in all (default 0);\nin the arena up to 500 (default 300)", into(&w.Bots, ruleNumber[int](0))},
		{seatFlags, "--difficulty", "NAME", "easy, medium (the default), hard or expert:\nthe strength of --bots, and the pace of rush,\nwhere expert is the pace of hard", into(&c.Difficulty, sim.ParseDifficulty)},

		{arenaFlags, "--round", "NAME", "endless (the default), timed or last", into(&r.round, usertext.OneOf(arena.Rounds()...))},
		{battleFlags, "--ruleset", "NAME", "standard (the default), wrapped, constrictor,\nroyale or solo", into(&r.ruleset, usertext.OneOf(battle.Rulesets()...))},
		{battleFlags, "--from", "FILE", "start at a move request, or in a log or replay", into(&r.from, verbatim)},
		{battleFlags, "--turn", "N", "the turn of --from (default its first)", into(&r.turn, usertext.Between(0, battle.MaxTurns))},
		{logFlags, "--log", "FILE", "write a battle as Battlesnake's JSON lines", into(&r.log, verbatim)},
		{pilotFlags, "--autopilot", "", "the computer plays for you", into(&w.Autopilot, parseSwitch)},
		{recordFlags, "--record", "FILE", "write a replay when the game ends or is quit", into(&w.Record, verbatim)},

		{tournamentFlags, "--seeds", "N", "how many to play, from --seed on (default 20)", into(&r.seeds, usertext.Between(1, 1_000_000))},
		{tournamentFlags, "--jobs", "N", "games to play at once, 1 to 64 (default 1)", into(&r.jobs, usertext.Between(1, 64))},
		{tournamentFlags, "--json", "", "print a line of JSON for each game, and the\ntable on standard error", into(&r.json, parseSwitch)},
		{tournamentFlags, "--keep", "DIR", "write each game's replay into a folder", into(&r.keep, verbatim)},
		{programFlags, "--rival-ms", "N", "milliseconds for each answer (default 1000;\nin a battle 500)", into(&r.rivalMillis, usertext.Between(1, 3_600_000))},

		{listenFlags, "--listen", "ADDR", "where to listen: HOST, HOST:PORT or :PORT", into(&r.network.Address, parseAddress)},
		{hostFlags, "--guests", "N", "1 to 3: start once so many have joined, and\neveryone has pressed Enter", into(&r.network.Guests, usertext.Between(1, sim.MaxPlayers-1))},
		{codeFlags, "--code", "CODE", "what guests must give: 1 to 16 letters or digits", into(&r.network.Code, parseCode)},

		{puzzleFlags, "--puzzle", "N", "a built-in puzzle, by number or name", into(&r.puzzle, parsePuzzle)},
		{solveFlags, "--max-positions", "N", "give up after so many (default 4000000,\nwhich take up to 300 MB)", into(&r.maxPositions, usertext.Between(1, 25*solve.MaxPositions))},

		{simFlags, "--last", "", "print only the final state", into(&r.last, parseSwitch)},
		{simFlags, "--max-moves", "N", "stop after so many moves", into(&r.maxMoves, usertext.Between(1, math.MaxInt32))},

		{replayFlags, "--verify", "", "play it through and print the last state", into(&r.verify, parseSwitch)},
		{replayFlags, "--trace", "", "the same, printing every state", into(&r.trace, parseSwitch)},
		{replayFlags, "--as", "SEAT", "with --trace: what the program or bot in that\nseat was sent, counting from 0", into(&r.as, usertext.Between(0, sim.MaxSnakes-1))},
		{replayFlags, "--gif", "OUT", "make an animation, in --theme and --world", into(&r.gif, verbatim)},

		{windowFlags, "--width", "N", "pixels, 320 to 16384 (default 800)", into(&w.Window.W, usertext.Between(display.MinWidth, display.MaxSide))},
		{windowFlags, "--height", "N", "pixels, 240 to 16384 (default 600)", into(&w.Window.H, usertext.Between(display.MinHeight, display.MaxSide))},
		{windowFlags, "--scale", "N", "pixels a cell; any two of window size, scale\nand grid give the third", into(&w.Scale, usertext.Between(1, maxScale))},
		{windowFlags, "--fullscreen", "", "fill the screen", into(&w.Fullscreen, parseSwitch)},
		{windowFlags, "--theme", "NAME", "garden, night, lcd or contrast", into(&w.Theme, display.ParseTheme)},
		{windowFlags, "--world", "NAME", "garden, castle, stars, wilds, dunes, reef,\nfrost or forge, unless the level has its own", into(&w.World, display.ParseWorld)},
		{windowFlags, "--lang", "CODE", language.Codes(), into(&w.Language, language.Parse)},
		{windowFlags, "--steering", "NAME", "keys, pointer or one-switch", into(&w.Steering, input.ParseStyle)},
		{windowFlags, "--step", "", "make one move for each press", into(&w.Step, parseSwitch)},
		{windowFlags, "--mute", "", "no sound", into(&w.Mute, parseSwitch)},
		{windowFlags, "--stats", "", "show frame time, quads and draw calls", into(&w.Stats, parseSwitch)},

		{otherFlags, "--data-dir", "DIR", "the folder for settings, records and levels", into(&r.dataDir, verbatim)},
		{otherFlags, "--version", "", "print the version", into(&r.version, parseSwitch)},
		{otherFlags, "--help", "", "print this help", into(&r.help, parseSwitch)},
	}
}

// findFlag looks a flag up, with one dash or two and in any letter case. If
// there is none, the error suggests one.
func (r *request) findFlag(given string) (flag, error) {
	name := "--" + strings.ToLower(strings.TrimPrefix(given[1:], "-"))
	if name == "--h" || name == "--?" {
		name = "--help"
	}
	var names []string
	for _, f := range r.flags() {
		if f.name == name {
			return f, nil
		}
		names = append(names, f.name)
	}
	return flag{}, misuse("there is no flag %.40q%s", given, usertext.Suggest(name, names))
}
