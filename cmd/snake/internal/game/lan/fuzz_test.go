package lan

import (
	"bytes"
	"encoding/json"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/replay"
)

func duel() sim.Setup {
	rules := sim.Classic.Rules(sim.Easy).WithSnakes(2, 1)
	rules.Twists = sim.TwinTwist | sim.BonusTwist
	return sim.Setup{Rules: rules, Level: &sim.Level{Name: "Duel", World: "reef", Size: rules.Grid, Walls: []sim.Cell{{X: 1, Y: 1}}}}
}

func recordDuel(f *testing.F) *replay.Recorder {
	recorder, err := replay.Record(duel())
	if err != nil {
		f.Fatal(err)
	}
	return recorder
}

func asLines[Message request | news](messages ...Message) (lines []byte) {
	for _, m := range messages {
		line, _ := json.Marshal(m)
		lines = append(append(lines, line...), '\n')
	}
	return lines
}

func checkName(t *testing.T, name string) {
	if len([]rune(name)) > settings.MaxName || usertext.Visible(name) != name {
		t.Errorf("the name %q got through", name)
	}
}

// nowhere is a network, and its listener, on which nobody calls.
type nowhere struct {
	Network
	closed chan struct{}
}

func (n nowhere) Listen(string) (net.Listener, error)        { return n, nil }
func (nowhere) Announce(net.Addr, string) ([]string, func()) { return nil, func() {} }
func (nowhere) Addr() net.Addr                               { return nil }
func (n nowhere) Close() error                               { close(n.closed); return nil }
func (n nowhere) Accept() (net.Conn, error)                  { <-n.closed; return nil, net.ErrClosed }

// Whatever a guest says, the host's own game goes on.
func FuzzDecodeRequest(f *testing.F) {
	f.Add(asLines(
		request{Hello: &hello{Version: version, Rules: sim.CurrentVersion, Code: "KEY7", Name: "Ann", Key: "K"}},
		request{Sit: true}, request{Seen: 1},
		request{Name: new("Zoë")}, request{Ready: new(true)}, request{Ping: new(time.Second)},
		request{Turn: &turn{Round: 1, Serial: 1, Move: 2, Turn: sim.TurnClockwise}},
		request{Turn: &turn{Round: 1, Serial: -1, Move: -2, Turn: sim.TurnUp}},
	))
	f.Fuzz(func(t *testing.T, lines []byte) {
		synctest.Test(t, func(t *testing.T) {
			p, err := Open(nowhere{closed: make(chan struct{})}, "", "KEY7", "Host", func() {})
			if err != nil {
				t.Fatal(err)
			}
			defer p.Close()
			if err := p.Host.Propose(Offer{Setup: duel(), FirstTo: 1}); err != nil {
				t.Fatal(err)
			}
			p.SetReady(true)
			synctest.Wait()
			near, far := net.Pipe()
			p.Host.running.Go(func() { p.Host.greet(far) })
			_, _ = near.Write(lines) // the host may stop reading
			time.Sleep(CountIn + time.Second)
			near.Close()
			p.Poll()
			if p.Poll(); p.Round() != nil {
				p.Round().Advance(0)
			}
			for _, m := range p.Room().Members {
				checkName(t, m.Name)
			}
			if p.Trouble() != "" {
				t.Error(p.Trouble())
			}
		})
	})
}

// Whatever a host says, all that a screen asks for can be shown.
func FuzzDecodeNews(f *testing.F) {
	recorder := recordDuel(f)
	run := recorder.Replay().Encode()
	recorder.Step()
	for _, seat := range []*sim.Seat{nil, new(sim.Seat(1))} {
		f.Add(asLines(
			news{Token: "T", Offer: run}, news{Room: &Room{Members: []Member{{ID: 1, Name: "Host"}}, Players: 2, FirstTo: 1}},
			news{Pong: &pong{Heard: time.Second}}, news{Round: &opening{Serial: 1, Replay: run, Seat: seat, FirstTo: 1, Members: []Member{{Presence: Gone}}}},
			news{Move: &move{Hash: recorder.Game().Hash()}}, news{Move: &move{Start: -time.Hour}}, news{CalledOff: true}, news{Goodbye: Closed},
		))
	}
	f.Fuzz(func(t *testing.T, lines []byte) {
		p := newParty(func() {})
		defer p.Close()
		for line := range bytes.Lines(lines) {
			if n, err := decodeNews(line); err != nil || p.take(&n) != nil {
				return
			}
			if p.Poll(); p.Room() != nil {
				checkName(t, p.Room().Members[p.Room().You].Name)
			}
			if r := p.Round(); r != nil {
				r.Press(sim.TurnClockwise)
				if r.Advance(time.Second / 60); !(r.Phase() >= 0 && r.Phase() <= 1) || r.Wait() < 0 || r.Wait() > CountIn {
					t.Errorf("the phase is %v, and the wait %v", r.Phase(), r.Wait())
				}
			}
		}
	})
}

func FuzzResume(f *testing.F) {
	recorder := recordDuel(f)
	for range 3 {
		f.Add(recorder.Replay().Encode())
		recorder.Steer(1, sim.Steer{First: sim.TurnClockwise})
		recorder.Step()
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := resume(t.Context(), data)
		if err != nil {
			return
		}
		// Cleaning twice changes nothing, so a replay that is passed on stays the same.
		clean := first.Replay().Encode()
		if second, err := resume(t.Context(), clean); err != nil || !bytes.Equal(second.Replay().Encode(), clean) {
			t.Errorf("it differs the second time, with %v", err)
		}
	})
}
