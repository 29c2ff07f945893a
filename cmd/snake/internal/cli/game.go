package cli

import (
	"errors"
	"strings"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// chosenLevel returns the level of --level or --puzzle, or else the one that was opened as a
// file, which is nil for an open board.
func (r *request) chosenLevel(opened *level.File) (file *level.File, err error) {
	switch {
	case opened != nil && r.level != "":
		return nil, misuse("give --level or a file, not both")
	case r.puzzle != nil && (opened != nil || r.level != ""):
		return nil, misuse("give --puzzle or a level, not both")
	case r.puzzle != nil:
		file = r.puzzle.File
	case opened != nil:
		file = opened
	case r.level != "":
		file, err = campaign.Resolve(r.level, r.dirs().Levels)
	default:
		return nil, nil
	}
	_, faulty := errors.AsType[*level.Error](err)
	switch c := r.wish.Choice; {
	case faulty || errors.Unwrap(err) != nil:
		return nil, err
	case err != nil: // no file is to blame: the name is wrong
		return nil, misuse("--level: %v", err)
	case bool(file.Gravity):
		return file, r.checkGravity()
	case c.Base().Girth > 1:
		return nil, misuse("--mode must be classic, retro or drift on a level")
	case r.has("--grid") && c.Grid != file.Level.Size:
		return nil, misuse("--grid must be %v, the size of the level", file.Level.Size)
	}
	return file, nil
}

// people counts the seats that the game needs for people.
func (r *request) people() int {
	switch r.command {
	case hostCommand:
		return 1 + max(1, r.network.Guests)
	case tournamentCommand:
		return 0
	}
	return r.wish.Players
}

func (r *request) refuseRush() error {
	return misuse("--mode must be classic, retro or drift in '%v', since rush is played alone", r.command)
}

// newGame sets up the game that the flags describe, or names the flag that
// stands in the way.
func (r *request) newGame(c choice.Choice, file *level.File) (*sim.Game, error) {
	setup := sim.Setup{Rules: c.Rules()}
	if file != nil {
		setup = file.Setup(c, 0)
	}
	wish := r.wish
	if wish.Bots < 0 {
		wish.Rivals = nil // which would make up for a bad --bots
	}
	setup.Rules = wish.Seated(setup.Rules, r.people())
	switch {
	case setup.Rules.Puzzle && len(wish.Rivals) > 0:
		return nil, misuse("--rival cannot play a puzzle; a program can, through the input of 'snake sim'")
	case wish.SuddenDeath && !setup.Rules.Versus():
		return nil, misuse("--sudden-death needs a second snake, from --bots, --rival or --players")
	case r.has("--seed"), r.command == tournamentCommand, setup.Seed == 0:
		setup.Seed = r.seed()
	}
	game, err := sim.New(setup)
	broken, ok := errors.AsType[*sim.RuleError](err)
	if !ok {
		return game, err
	}
	if broken.Rule == "bots" && len(wish.Rivals) > 0 {
		return nil, misuse("the rivals of --bots and --rival%s; there are %d", strings.TrimPrefix(broken.Error(), broken.Rule), wish.AllRivals())
	}
	if value, given := r.valueOf("--" + broken.Rule); given {
		return nil, misuse("--%v; it is %.40q", broken, value)
	}
	return nil, misuse("with these flags, --%v", broken)
}
