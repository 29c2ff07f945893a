package lan_test

import (
	"encoding/base64"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"snake/cmd/snake/internal/game/lan"
	"snake/sim"
)

const ping = `{"ping":1}` + "\n"

func renames(count int) string {
	return strings.Repeat(`{"name":"a"}`+"\n"+`{"name":"b"}`+"\n", count/2)
}

func TestNoGuestStallsTheOthers(t *testing.T) {
	for name, fault := range map[string]struct {
		misbehave func(*table, net.Conn)
		dropped   bool
	}{
		"silent":   {func(_ *table, conn net.Conn) { ignore(conn) }, true},
		"vanished": {func(*table, net.Conn) {}, true},
		"deaf":     {func(_ *table, conn net.Conn) { chatter(conn, 20*time.Millisecond, ping) }, true},
		"dribbling": {func(_ *table, conn net.Conn) {
			go ignore(conn)
			chatter(conn, time.Second, " ")
		}, true},
		"slow to read": {func(_ *table, conn net.Conn) {
			go chatter(conn, time.Second, ping)
			for err := error(nil); err == nil; time.Sleep(time.Second) {
				_, err = conn.Read(make([]byte, 10))
			}
		}, false},
		"steering far ahead": {func(_ *table, conn net.Conn) {
			go ignore(conn)
			chatter(conn, 20*time.Millisecond, `{"turn":{"round":1,"move":999999999,"turn":6}}`+"\n")
		}, false},
		"flooding": {func(_ *table, conn net.Conn) {
			go ignore(conn)
			chatter(conn, time.Millisecond, renames(100))
		}, true},
		"flooding, and calling again": {func(t *table, conn net.Conn) {
			conn.Close()
			for range 200 {
				t.dial(t.network, greeting("Eve")+renames(190)).Close()
				time.Sleep(5 * time.Millisecond)
			}
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			onWires(t, func(t *table) {
				host, guest := t.open(code, field(3)), t.join("Ann")
				conn := t.dial(t.wires.From("192.0.2.9"), greeting("Eve")+`{"ready":true}`+"\n")
				t.begin()
				began, moveTime := time.Now(), host.Round().Game().MoveTime()
				var faulty sync.WaitGroup
				faulty.Go(func() { fault.misbehave(t, conn) })
				guest.act = func(r *lan.Round) {
					if due := int((time.Since(began) - lan.CountIn) / moveTime); r.Game().Move() < due {
						t.Fatalf("move %d is due, and it is %d", due, r.Game().Move())
					}
				}
				if t.reach(170); host.Room().Members[2].Away() != fault.dropped {
					t.Errorf("the room is %+v", host.Room())
				}
				guest.act = nil
				t.closeAndCompare(guest)
				faulty.Wait()
				time.Sleep(time.Second)
			})
		})
	}
}

func TestAHostThatFallsSilentIsLost(t *testing.T) {
	onWires(t, func(t *table) {
		host, line := t.open(code, field(2)), t.far(0, 0)
		guest := t.call(line, code, "Ann")
		t.begin()
		t.reach(10)
		line.holdUp(10 * time.Second)
		if t.expect(guest, lan.Lost); host.move() > 10+4*8 || guest.Round().Shown().Move() > guest.move()+9 {
			t.Errorf("it found out at move %d, having guessed up to %d", host.move(), guest.Round().Shown().Move())
		}
	})
}

func TestCloseLeavesNothingRunning(t *testing.T) {
	// Made-up time stops with the test, so a goroutine that would end later fails it too.
	onWires(t, func(t *table) {
		host, guest := t.open(code, field(2)), t.join("Ann")
		t.begin()
		t.reach(3)
		t.dial(t.network, greeting("Deaf"))
		t.dial(t.network, " ")
		t.dial(t.network, helloLine(2, sim.CurrentVersion, "0000", "Eve"))
		synctest.Wait()
		began := time.Now()
		if host.Close(); time.Since(began) > time.Second/2 || len(t.wires.Look(t.Context())) > 0 {
			t.Errorf("it took %v, and %v is announced", time.Since(began), t.wires.Look(t.Context()))
		}
		t.expect(guest, lan.Closed)
		t.expect(host, lan.Closed)
	})
}

func TestOverTCPEveryoneHasTheLastMoveAndTheGoodbye(t *testing.T) {
	t.Parallel()
	local, offer := onLoopback(t), field(3)
	offer.Setup.Rules.Speed = sim.MaxSpeed
	local.open(code, offer)
	near, far := local.join("Ann"), local.call(local.far(oneWay, oneWay/2), code, "Bo")
	near.act, far.act = pilot(), pilot()
	local.begin()
	local.reach(20)
	local.closeAndCompare(near, far)
}

func TestOverTCPAGoodbyeIsNotFollowedByAReset(t *testing.T) {
	local := onLoopback(t)
	local.open(code, field(2))
	// The host reads only the start of this.
	conn := local.dial(local.network, "nonsense\n"+strings.Repeat(ping, 1000))
	if said, err := io.ReadAll(conn); err != nil || !strings.Contains(string(said), string(lan.Garbled)) {
		t.Errorf("read %q and %v", said, err)
	}
}

// script is a guest of a host that says some lines, and then only listens.
func (t *table) script(lines ...string) *player {
	listener, err := t.network.Listen("")
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		defer listener.Close()
		if conn, err := listener.Accept(); err == nil {
			go ignore(conn)
			_, _ = io.WriteString(conn, strings.Join(lines, "\n")+"\n") // the guest may hang up
		}
	}()
	return t.seat(lan.Join(t.network, t.address, code, lan.Guest{Name: "Ann"}, func() {}))
}

func roundLine(run []byte, seat int) string {
	return fmt.Sprintf(`{"round":{"serial":1,"replay":%q,"seat":%d,"first_to":1}}`, base64.StdEncoding.EncodeToString(run), seat)
}

func TestAGuestSaysWhatIsWrongWithALine(t *testing.T) {
	run := opening(t, field(2).Setup)
	for i, c := range []struct {
		want  lan.Trouble
		lines []string
	}{
		{lan.OtherVersion, []string{`{"goodbye":"version","speaks":[2,3]}`}},
		{lan.Garbled, []string{"SSH-2.0"}},
		{lan.Garbled, []string{`{"room":{"members":[{}],"you":1}}`}},
		{lan.Garbled, []string{`{"room":{"members":[{},{},{},{},{},{},{},{},{},{},{},{},{}]}}`}},
		{lan.Garbled, []string{`{"move":{}}`}},
		{lan.Garbled, []string{`{"offer":"AAAA"}`}},
		{lan.Garbled, []string{strings.Repeat(" ", 9<<20) + "{}"}},
		{lan.Garbled, []string{roundLine(run, 2)}},
		{lan.Garbled, []string{roundLine(opening(t, field(1).Setup), 0)}},
		{lan.Garbled, []string{roundLine(run, 1), `{"move":{"steers":[[7,0]]}}`}},
		{lan.Garbled, []string{strings.Replace(roundLine(run, 1), `"seat"`, `"later":[[[7,0]]],"seat"`, 1)}},
		{lan.OutOfStep, []string{strings.Replace(roundLine(run, 1), `"seat"`, `"later":[[[1,0]]],"seat"`, 1)}},
		{lan.Lost, []string{roundLine(run, 1)}},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			onWires(t, func(t *table) { t.expect(t.script(c.lines...), c.want) })
		})
	}
}

func TestAWrongHashEndsTheGameAtThatMove(t *testing.T) {
	onWires(t, func(t *table) {
		game, _ := sim.New(field(2).Setup)
		lines := []string{roundLine(opening(t, game.Setup()), 1)}
		for move := 1; move <= 3000; move++ { // more than one frame takes in
			game.Step()
			hash := game.Hash()
			if move == 5 {
				hash++
			}
			lines = append(lines, fmt.Sprintf(`{"move":{"hash":%d}}`, hash))
		}
		guest := t.script(lines...)
		t.expect(guest, lan.OutOfStep)
		if t.pass(time.Second); guest.move() != 5 {
			t.Errorf("it stopped at move %d", guest.move())
		}
	})
}

func TestALevelAndNamesFromAHostAreBoundedAndCleaned(t *testing.T) {
	onWires(t, func(t *table) {
		setup := pen(2, 0).Setup
		setup.Level.Name, setup.Level.World, setup.Level.Par = "\x1bA\u202eB\n"+strings.Repeat("x", 200), "../../etc\x00", -1
		run := opening(t, setup)
		guest := t.script(`{"room":{"members":[{"name":"\u202eH\u0007`+strings.Repeat("x", 5000)+`"}]}}`,
			fmt.Sprintf(`{"offer":%q}`, base64.StdEncoding.EncodeToString(run)), roundLine(run, 1))
		t.until("the round", func() bool { return guest.Round() != nil })
		for _, game := range []*sim.Game{guest.Preview(), guest.Round().Game()} {
			if l := game.Setup().Level; l.Name != "A B "+strings.Repeat("x", 56) || l.World != "" || l.Par != 0 {
				t.Errorf("the level is %q in %q with par %d", l.Name, l.World, l.Par)
			}
		}
		if name := guest.names()[0]; name != "H"+strings.Repeat("x", 19) {
			t.Errorf("the host is %q", name)
		}
	})
}

func TestTheLargestLevelCanBeShared(t *testing.T) {
	onWires(t, func(t *table) {
		offer := field(2)
		board := &sim.Level{Name: "Vast", Size: sim.Size{W: sim.MaxSide, H: sim.MaxSide}}
		for i := 16 * sim.MaxSide; i < board.Size.Area(); i++ {
			board.Walls = append(board.Walls, board.Size.Cell(i))
		}
		offer.Setup.Rules.Grid, offer.Setup.Level = board.Size, board
		t.open(code, offer)
		guest := t.join("Ann")
		t.until("the offer", func() bool { return guest.Preview() != nil })
		if got := len(guest.Preview().Setup().Level.Walls); got != len(board.Walls) {
			t.Errorf("%d walls came", got)
		}
	})
}
