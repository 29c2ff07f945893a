package daily

import "snake/cmd/snake/internal/words"

// Medal is what a score earns. A better one is greater.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Name is the medal as a label.
func (m Medal) Name() words.Phrase {
	return [...]words.Phrase{NoMedal: "No medal", Bronze: "Bronze", Silver: "Silver", Gold: "Gold"}[m]
}

// Targets are the scores that earn bronze, silver and gold. The zero value,
// which stands for targets that are not known, gives no medal and has none next.
type Targets [Gold]int

// Of is the least score that earns a medal.
func (t Targets) Of(medal Medal) int {
	if medal == NoMedal {
		return 0
	}
	return t[medal-Bronze]
}

// MedalFor is the best medal that a score earns.
func (t Targets) MedalFor(score int) Medal {
	medal := NoMedal
	for t != (Targets{}) && medal < Gold && score >= t.Of(medal+1) {
		medal++
	}
	return medal
}

// Next is the first medal that a score falls short of, and the score that earns it.
func (t Targets) Next(score int) (medal Medal, at int, ok bool) {
	medal = t.MedalFor(score) + 1
	if medal > Gold || t == (Targets{}) {
		return NoMedal, 0, false
	}
	return medal, t.Of(medal), true
}
