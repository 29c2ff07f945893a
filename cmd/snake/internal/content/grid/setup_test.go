package grid

import (
	"testing"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
)

func TestLevelsThatDifferOnlyInPiecesAreDifferentChallenges(t *testing.T) {
	challenge := func(name string, pieces ...sim.Piece) recording.Challenge {
		rules := sim.Classic.Rules(sim.Medium)
		return Setup(sim.Setup{Rules: rules, Level: &sim.Level{Name: name, Size: rules.Grid, Pieces: pieces}}).Challenge()
	}
	box, exit := sim.Piece{Kind: sim.BoxItem, Cell: sim.Cell{X: 2}}, sim.Piece{Kind: sim.ExitItem, Cell: sim.Cell{X: 2}}
	if challenge("a", box) == challenge("a", exit) {
		t.Error("a level with a box shares a top ten with one that has an exit there")
	}
	if challenge("a", box) != challenge("b", box) {
		t.Error("a level's name parts its top ten")
	}
}
