package fill

// The weights of a plan's cost. No move may cost less than nothing, or a plan
// could be improved for ever and never carried out.
const (
	moveWeight    = 4*contactWeight + 1
	contactWeight = 8  // off, at most, for each side of the head that touches body or edge
	spreadWeight  = 16 // for each move that the next food will lie away, on average
)

// moveCost is less for a move that hugs the edge or the body, and above all its
// newer parts: cells laid side by side come free together, as one roomy patch.
// Costs are multiplied by the length, which saves a division.
func (t *trail) moveCost(to spot, tail tick) int64 {
	var contact tick
	for _, side := range &t.crossings[to].neighbours {
		contact += min(max(t.entered[side]-tail, 0), t.length)
	}
	return int64(moveWeight*t.length - contactWeight*contact)
}

// planCost rates the moves that end with a meal on the head's cell.
func (p *planner) planCost() int64 {
	return p.cost + spreadWeight*int64(p.length)*p.totalDistance()/int64(max(1, p.freeAfterMeal()))
}

func (p *planner) freeAfterMeal() int { return int(p.off()) - int(p.length) - 1 }

// totalDistance adds up the moves to each cell where the next food may appear.
func (p *planner) totalDistance() (total int64) {
	const beyondReach = 20 // a guess at the wait for a cell that it cannot get to yet
	tail, left := p.tail()-1, p.freeAfterMeal()
	queue, moves := p.startSearch(), tick(0)
	for i := 0; i < len(queue) && left > 0; i++ {
		moves = p.marks[queue[i]].moves
		for _, to := range p.crossings[queue[i]].next {
			if p.marks[to].moves != 0 || p.entered[to] >= tail+moves-1 {
				continue
			}
			p.marks[to].moves = moves + 1
			queue = append(queue, to)
			if p.entered[to] < tail {
				total += int64(moves)
				left--
			}
		}
	}
	p.credit -= len(queue)
	return total + int64(left)*int64(moves+beyondReach)
}
