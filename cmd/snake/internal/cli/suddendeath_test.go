package cli

import (
	"strings"
	"testing"
)

func TestSuddenDeathIsPrintedRecordedAndLeftOutWithoutItsFlag(t *testing.T) {
	sandbox(t)
	const round = "sim --players 0 --bots 2 --difficulty hard --seed 1 --last"
	played := succeed(t, round+" --sudden-death --record round.snakereplay", "").out
	if !strings.Contains(played, `"sudden_death":{"closed_rings":`) || succeed(t, "replay --verify round.snakereplay", "").out != played {
		t.Errorf("printed %s", played)
	}
	if plain := succeed(t, round, "").out; strings.Contains(plain, "sudden_death") {
		t.Errorf("printed %s", plain)
	}
	succeed(t, "tournament --rival easy --rival hard --seeds 1 --sudden-death", "")
}
