package attempt

import (
	"fmt"
	"path/filepath"

	"snake/sim/replay"
)

// SaveReplay puts a game among the player's replays, and says where.
func (g *Games) SaveReplay(run *replay.Replay) {
	name := fmt.Sprintf("%s-%s%s", run.Setup.Rules.Mode, g.Now().Format("2006-01-02-150405"), replay.Extension)
	g.Store.Export(filepath.Join(g.Store.Dirs().Replays, name), run.Encode(), "Saved as {path}", nil)
}
