package battlebot

import (
	"math/bits"

	"snake/sim/battle"
)

// score is how good a position is for the first snake.
type score int

const won score = 1 << 20

// weights say what a bot cares for.
type weights struct {
	cell, segment, longer, food, foodStep, cramped score
}

// claims is how a race for every cell turns out.
type claims struct {
	own, theirs cells
	nearestFood int // steps, to one in own
}

// race spreads from all heads at once, while the tails make way. A tie goes to the longer side.
// A side that has fewer cells than steps could not have waited, and gets no more.
func (f *field) race(p *position, c *claims, leads bool) {
	var near, far cells
	free, own, theirs := p.free, 0, 0
	*c = claims{}
	c.own.add(f.headOf(p, 0))
	for i := 1; i < f.snakes; i++ {
		if p.snakes[i].health > 0 {
			c.theirs.add(f.headOf(p, i))
		}
	}
	for step := 1; ; step++ {
		f.freeTails(p, &free, step)
		f.spread(&near, &c.own)
		f.spread(&far, &c.theirs)
		ownGoes, theirsGo, ownWinsTies := allIf(own >= step-1), allIf(theirs >= step-1), allIf(leads)
		var grown, fed uint64
		for i := 1; i <= f.words && i < len(free); i++ {
			a, b := near[i]&free[i]&ownGoes, far[i]&free[i]&theirsGo
			a &^= b &^ ownWinsTies
			b &^= a
			free[i] &^= a | b
			c.own[i] |= a
			c.theirs[i] |= b
			own, theirs = own+bits.OnesCount64(a), theirs+bits.OnesCount64(b)
			grown, fed = grown|a|b, fed|a&p.food[i]
		}
		if fed != 0 && c.nearestFood == 0 {
			c.nearestFood = step
		}
		if grown == 0 {
			return
		}
	}
}

func allIf(on bool) (mask uint64) {
	if on {
		mask = ^mask
	}
	return mask
}

// freeTails adds the cells that tails leave at some step.
func (f *field) freeTails(p *position, free *cells, step int) {
	if f.rules.Ruleset == battle.Constrictor {
		return
	}
	for i := range f.snakes {
		s := &p.snakes[i]
		if at := s.tail + int16(step) - 1 - s.stay; s.health > 0 && at >= s.tail && at < s.head {
			free.add(f.trails[i][at])
		}
	}
}

// judge weighs territory, length, food, and whether there is room to live.
func (f *field) judge(p *position, w *weights) score {
	const usefulLead, hungry, rivalCells = 4, 40, 24
	own, longest, rivals := &p.snakes[0], 0, 0
	for i := 1; i < f.snakes; i++ {
		if p.snakes[i].health > 0 {
			longest, rivals = max(longest, p.snakes[i].length()), rivals+1
		}
	}
	var c claims
	lead := own.length() - longest
	f.race(p, &c, lead > 0)
	room := f.count(&c.own, &f.all)
	total := w.cell * score(room+f.count(&c.own, &f.safe)*2-f.count(&c.theirs, &f.safe)*3/max(1, rivals)-rivals*rivalCells*3)
	total += w.segment*score(min(lead, usefulLead)+lead) + w.longer*score(min(max(lead, -1), 1))
	total += w.food*score(f.count(&c.own, &p.food)) - w.cramped*score(max(0, own.length()-room))
	toFood := c.nearestFood
	if toFood == 0 {
		toFood = f.rules.Size.W + f.rules.Size.H
	}
	spare := int(own.health) - toFood
	return total - w.foodStep*score(toFood) - 2*w.foodStep*score(max(0, hungry-spare))
}
