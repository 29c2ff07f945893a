// Package rival is the rivals of --rival: a built-in one of some strength, a program that
// reads each state and answers with a word, or a bot at a URL. Only the command line may make
// one, so that no file and no guest can run a command or name an address.
package rival

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Rival is a built-in bot of some strength, or else a program.
type Rival struct {
	name     string
	strength sim.Difficulty
	contact  contact // nil unless it is a program
	site     *Site   // nil unless it is at a URL
}

// BuiltIn is the game's own rival of some strength.
func BuiltIn(strength sim.Difficulty) Rival { return Rival{name: string(strength), strength: strength} }

// Parse reads the value of --rival. A command's program must exist.
func Parse(text string) (Rival, error) {
	if strength, err := sim.ParseDifficulty(text); err == nil {
		return BuiltIn(strength), nil
	}
	if isURL(strings.TrimSpace(text)) {
		return parseSite(strings.TrimSpace(text))
	}
	args, err := split(strings.TrimSpace(text))
	switch {
	case err != nil:
		return Rival{}, fmt.Errorf("%.80q has a quote or a backslash that is not finished", text)
	case len(args) == 0:
		return Rival{}, fmt.Errorf("%.80q is not easy, medium, hard, expert or a command", text)
	}
	_, err = exec.LookPath(args[0])
	if errors.Is(err, exec.ErrNotFound) {
		return Rival{}, fmt.Errorf("%.80q is not easy, medium, hard, expert or a program on the PATH; give one in this folder as ./NAME, and a URL as http://HOST:PORT", args[0])
	} else if err != nil {
		return Rival{}, fmt.Errorf("cannot run %w", usertext.InFile(args[0], errors.Unwrap(err)))
	}
	return Rival{name: usertext.Visible(strings.TrimSpace(text)), contact: command(args)}, nil
}

// String is the rival as it was typed, fit to be shown.
func (r Rival) String() string { return r.name }

// IsProgram reports whether the rival is not built in.
func (r Rival) IsProgram() bool { return r.contact != nil || r.site != nil }

// Web is nil unless the rival is at a URL, and so can only play battles.
func (r Rival) Web() *Site { return r.site }

// Seated lets the rival take a seat. A program is waited for with so much patience
// at each move. Its faults are reported by whichever goroutine makes the moves.
func (r Rival) Seated(patience time.Duration, report func(Fault)) match.Rival {
	if !r.IsProgram() {
		return match.Bot(r.strength)
	}
	return func(_ *sim.Game, seat sim.Seat) match.Controller { return newSeated(r, seat, patience, report) }
}

// List is the rivals of a command line, in order.
type List []Rival

// Live seats them in a game in real time, which waits for no program.
func (l List) Live(notify func(words.Message)) []match.Rival { return l.Patient(0, notify) }

// Patient seats them in a game that waits so long for each answer. Each program gets
// one notice a game at most, from whichever goroutine makes the moves.
func (l List) Patient(patience time.Duration, notify func(words.Message)) (seated []match.Rival) {
	for _, r := range l {
		seated = append(seated, r.Seated(patience, func(f Fault) {
			if f.First {
				notify(f.Notice())
			}
		}))
	}
	return seated
}

// Difficulty is what the rules should say when these are the only rivals: the strongest
// that is built in. Nobody knows how strong a program is, so it is never more than medium.
func (l List) Difficulty(chosen sim.Difficulty) sim.Difficulty {
	for _, strength := range [...]sim.Difficulty{sim.Expert, sim.Hard, sim.Medium, sim.Easy} {
		for _, r := range l {
			if r.strength == strength {
				return strength
			}
		}
	}
	if chosen == sim.Easy {
		return chosen
	}
	return sim.Medium
}
