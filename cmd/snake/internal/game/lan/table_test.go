package lan_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"snake/cmd/snake/internal/dev/wires"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/lan/sockets"
	"snake/sim"
	"snake/sim/replay"
)

const (
	frame = time.Second / 60
	code  = "KEY7"
)

// player is a window, as far as the network is concerned.
type player struct {
	*lan.Party
	rounds []*lan.Round
	drawn  time.Time
	act    func(*lan.Round) // on each frame, if set
}

func (p *player) draw() {
	p.Poll()
	if r := p.Round(); r != nil && !slices.Contains(p.rounds, r) {
		p.rounds = append(p.rounds, r)
	}
	// The round before may have a few moves left.
	for _, r := range p.rounds[max(0, len(p.rounds)-2):] {
		r.Advance(time.Since(p.drawn))
	}
	if p.drawn = time.Now(); p.act != nil && p.Round() != nil {
		p.act(p.Round())
	}
}

func (p *player) move() int {
	if p.Round() == nil {
		return -1
	}
	return p.Round().Game().Move()
}

func (p *player) names() (names []string) {
	if room := p.Room(); room != nil {
		for _, m := range room.Members {
			names = append(names, m.Name)
		}
	}
	return names
}

func run(r *lan.Round) []byte { return r.Recorder().Replay().Encode() }

// table is a host and its guests.
type table struct {
	testing.TB
	network lan.Network
	wires   *wires.Network // nil over sockets
	address string
	host    *player
	players []*player
}

// onWires runs a test in made-up time. It fails if any goroutine is left at the end.
func onWires(t *testing.T, test func(*table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() {
			if t.Failed() { // so that what is left does not hide why
				time.Sleep(time.Minute)
			}
		})
		network := new(wires.Network)
		test(&table{TB: t, network: network, wires: network, address: wires.Address})
	})
}

func onLoopback(t testing.TB) *table {
	return &table{TB: t, network: sockets.Network{}, address: "127.0.0.1:0"}
}

func (t *table) seat(party *lan.Party) *player {
	p := &player{Party: party, drawn: time.Now()}
	t.players = append(t.players, p)
	t.Cleanup(party.Close)
	return p
}

func (t *table) open(code string, offer lan.Offer) *player {
	t.Helper()
	party, err := lan.Open(t.network, t.address, code, "Host", func() {})
	if err != nil {
		t.Fatal(err)
	}
	t.host, t.address = t.seat(party), party.Host.Addresses[0]
	if err := party.Host.Propose(offer); err != nil {
		t.Fatal(err)
	}
	return t.host
}

// call returns once a guest has been let in or refused.
func (t *table) call(network lan.Network, code, name string) *player {
	t.Helper()
	return t.await(lan.Join(network, t.address, code, lan.Guest{Name: name}, func() {}))
}

func (t *table) await(party *lan.Party) *player {
	t.Helper()
	p := t.seat(party)
	t.until("an answer", func() bool { return p.Room() != nil || p.Trouble() != "" })
	return p
}

func (t *table) join(name string) *player {
	t.Helper()
	p := t.call(t.network, t.host.Host.Code(), name)
	t.expect(p, "")
	return p
}

func (t *table) draw() {
	time.Sleep(frame)
	for _, p := range t.players {
		p.draw()
	}
}

func (t *table) pass(span time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); {
		t.draw()
	}
}

func (t *table) until(what string, done func() bool) {
	t.Helper()
	patience := 3 * time.Minute
	if t.wires == nil {
		patience = 30 * time.Second
	}
	for end := time.Now().Add(patience); !done(); t.draw() {
		if time.Now().After(end) {
			t.Fatalf("%s never came", what)
		}
	}
}

// begin readies everyone, and returns when the next round has reached them all.
func (t *table) begin() {
	t.Helper()
	before := t.host.Round()
	for _, p := range slices.Backward(t.players) {
		p.SetReady(true)
	}
	t.until("a round", func() bool {
		return t.host.Round() != before && !slices.ContainsFunc(t.players, func(p *player) bool { return p.Trouble() == "" && p.Round() == nil })
	})
}

func (t *table) reach(move int) {
	t.Helper()
	t.until(fmt.Sprint("move ", move), func() bool { return t.host.move() >= move })
}

func (t *table) expect(p *player, want lan.Trouble) {
	t.Helper()
	if want != "" {
		t.until("the trouble "+string(want), func() bool { return p.Trouble() != "" })
	}
	if got := p.Trouble(); got != want {
		t.Fatalf("the trouble is %q, want %q", string(got), string(want))
	}
}

// closeAndCompare ends the game, and checks that some guests have the host's replay.
func (t *table) closeAndCompare(guests ...*player) {
	t.Helper()
	t.expect(t.host, "")
	t.host.Close()
	for _, guest := range guests {
		if t.expect(guest, lan.Closed); !bytes.Equal(run(guest.Round()), run(t.host.Round())) {
			t.Errorf("a guest's replay of %d moves is not the host's of %d", guest.move(), t.host.move())
		}
	}
}

// field is an offer in which snakes that go straight on last the whole round.
func field(people int) lan.Offer {
	rules := sim.Classic.Rules(sim.Medium).WithSnakes(people, 0)
	rules.Grid, rules.FoodGrowth, rules.Twists = sim.Size{W: 60, H: 60}, 0, sim.PeacefulTwist
	return lan.Offer{Setup: sim.Setup{Rules: rules, Seed: 1}, FirstTo: 2}
}

// pen is an offer on a walled level with twists, in which a round is soon over.
func pen(people, rivals int) lan.Offer {
	rules := sim.Classic.Rules(sim.Easy).WithSnakes(people, rivals)
	rules.Grid, rules.Edges, rules.Food, rules.Clock.Start = sim.Size{W: 22, H: 18}, sim.Walls, 4, 15*time.Second
	rules.Twists = sim.BonusTwist | sim.PortalTwist | sim.WingedTwist | sim.MinesTwist
	board := &sim.Level{Name: "Pen", World: "reef", Size: rules.Grid, Walls: []sim.Cell{{X: 10, Y: 8}, {X: 11, Y: 8}, {X: 10, Y: 9}}}
	return lan.Offer{Setup: sim.Setup{Rules: rules, Level: board, Seed: 1}, FirstTo: 3}
}

// opening is a replay with no moves.
func opening(t testing.TB, setup sim.Setup) []byte {
	recorder, err := replay.Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	return recorder.Replay().Encode()
}

func helloLine(version int, rules sim.Version, code, name string) string {
	return fmt.Sprintf(`{"hello":{"version":%d,"rules":%d,"code":%q,"name":"%s"}}`+"\n", version, rules, code, name)
}

// dial is a guest whose lines the test writes.
func (t *table) dial(from lan.Network, lines string) net.Conn {
	t.Helper()
	address := t.address
	if t.wires != nil {
		address = net.JoinHostPort(address, strconv.Itoa(lan.Port))
	}
	conn, err := from.Dial(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	_, _ = io.WriteString(conn, lines) // the host may stop reading
	return conn
}

func greeting(name string) string { return helloLine(2, sim.CurrentVersion, code, name) }

// goodbye reads up to the host's.
func goodbye(conn net.Conn) lan.Trouble {
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		if why, found := strings.CutPrefix(lines.Text(), `{"goodbye":"`); found {
			return lan.Trouble(strings.TrimSuffix(why, `"}`))
		}
	}
	return ""
}

// chatter writes lines again and again, until the connection ends.
func chatter(conn net.Conn, every time.Duration, lines string) {
	for ; ; time.Sleep(every) {
		if _, err := io.WriteString(conn, lines); err != nil {
			return
		}
	}
}

func ignore(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) }
