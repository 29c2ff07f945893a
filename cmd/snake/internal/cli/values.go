package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/battle"
)

// into makes a flag's setter from its field and the reader of its value.
func into[T any](field *T, read func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*field, err = read(text)
		return err
	}
}

func verbatim(text string) (string, error) { return text, nil }

func parseSwitch(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%.40q is not true or false, and the flag needs no value", text)
	}
	return on, nil
}

// ruleNumber reads a number whose range depends on other flags. It reads a bad
// one as -1, which the rules then refuse with the range that holds.
func ruleNumber[N ~int](least int) func(string) (N, error) {
	return func(text string) (N, error) {
		if n, err := usertext.Between(least, math.MaxInt32)(text); err == nil {
			return N(n), nil
		}
		return -1, nil
	}
}

func parseSeed(text string) (sim.Seed, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a whole number from 0 to %d", text, uint64(math.MaxUint64))
	}
	return sim.Seed(n), nil
}

// moreTwists adds to those of an earlier --twist.
func moreTwists(earlier *sim.Twists) func(string) (sim.Twists, error) {
	return func(text string) (sim.Twists, error) {
		more, err := sim.ParseTwists(text)
		return *earlier | more, err
	}
}

func parsePuzzle(text string) (*campaign.Stage, error) {
	stage, ok := campaign.FindPuzzle(text)
	if !ok {
		return nil, fmt.Errorf("%.40q is not the name of a puzzle, or a number from 1 to %d", text, len(campaign.PuzzleIDs()))
	}
	return &stage, nil
}

// moreRivals adds to those of an earlier --rival.
func moreRivals(earlier *rival.List) func(string) (rival.List, error) {
	return func(text string) (rival.List, error) {
		one, err := rival.Parse(text)
		return append(*earlier, one), err
	}
}

// suggestForWord ends the message about a first word that means nothing.
func suggestForWord(word string) string {
	if mode, err := usertext.OneOf(append(sim.Modes(), arena.Mode, battle.Mode)...)(word); err == nil {
		return "; did you mean --mode " + string(mode) + "?"
	}
	names := []string{"--version"}
	for _, c := range namedCommands() {
		names = append(names, string(c))
	}
	if hint := usertext.Suggest(strings.ToLower(word), names); hint != "" {
		return hint
	}
	return "; the commands are " + strings.Join(names[1:], ", ")
}
