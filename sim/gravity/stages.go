package gravity

// StageKind is a part of a move that can be seen.
type StageKind uint8

// The kinds of stage.
const (
	Crawl StageKind = iota // with all that it pushes
	Fall                   // by one cell
	Jump                   // through a portal
	Leave                  // by the exit
	Sink                   // of a block
)

// Stage is a part of a move, and the game just after it. That game is only to be looked at.
type Stage struct {
	Kind  StageKind
	After *Game
}

// mostStages is as much of an endless fall as is worth showing.
const mostStages = 200

// Stages tells how a move would go, as far as its end or its refusal. It leaves the game as it is.
func (g *Game) Stages(m Move) (stages []Stage, verdict Verdict) {
	trial := g.Clone()
	trial.watch = func(kind StageKind) {
		if len(stages) < mostStages {
			stages = append(stages, Stage{kind, &Game{terrain: trial.terrain, position: trial.position}})
		}
	}
	verdict = trial.Try(m)
	return stages, verdict
}

func (g *Game) tell(kind StageKind) {
	if g.watch != nil {
		g.watch(kind)
	}
}
