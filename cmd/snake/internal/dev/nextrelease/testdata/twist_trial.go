package sim

// TrialTwist puts out a coin with every second bite.
const TrialTwist Twists = 1 << 63

// CoinItem is that coin.
const CoinItem ItemKind = 99

func trialTwist() twist {
	return twist{
		bit: TrialTwist, name: "trial", since: CurrentVersion, item: itemName{CoinItem, "coin"},
		hooks: hooks{begin: func(g *Game) { g.remember(new(bites)) }, fed: dropCoin},
	}
}

type bites struct{ count int }

func (b *bites) clone() state { return &bites{b.count} }

func (b *bites) hash(d digest) digest {
	d.add(b.count)
	return d
}

func dropCoin(g *Game, _ *Snake, _ Item) {
	b := stateOf[*bites](g)
	b.count++
	if b.count%2 == 0 {
		g.put(Item{Kind: CoinItem, Cell: g.anyFreeCell(), Points: 5})
	}
}

func (b *bites) position(_ *Game, d digest) digest { return b.hash(d) }
