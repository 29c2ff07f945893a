package lan_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/match"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

// pilot plays the picture, once for each move.
func pilot() func(*lan.Round) {
	last := -1
	return func(r *lan.Round) {
		if game := r.Shown(); game.Move() != last && game.Snake(r.Seat).Alive() {
			last = game.Move()
			r.Press(bot.NewRival(game, r.Seat, sim.Easy).Steer(game).First)
		}
	}
}

func TestFourPeopleAndRivalsEndEveryRoundWithTheSameReplay(t *testing.T) {
	onWires(t, func(t *table) {
		offer := pen(4, 2)
		offer.Rivals = []match.Rival{match.Bot(sim.Hard)}
		host := t.open(code, offer)
		for i := range time.Duration(3) {
			t.call(t.far(i*oneWay, i*oneWay/2), code, fmt.Sprint("Guest ", int(i)))
		}
		for _, p := range t.players {
			p.act = pilot()
		}
		var wins [sim.MaxSnakes]int
		for round := 0; slices.Max(wins[:]) < offer.FirstTo; round++ {
			t.begin()
			t.until("the end", func() bool { return host.Round().Game().Status() != sim.Playing })
			t.pass(time.Second)
			for seat, p := range t.players {
				r := p.Round()
				if t.expect(p, ""); !bytes.Equal(run(r), run(host.Round())) || !r.Playing || int(r.Seat) != seat || r.Wins != wins {
					t.Fatalf("in round %d, seat %d has seat %d, wins %v and %d moves, want %v and the host's %d", round, seat, r.Seat, r.Wins, p.move(), wins, host.move())
				}
				if r.Shown().Hash() != r.Game().Hash() {
					t.Errorf("seat %d is not shown the end", seat)
				}
			}
			run, err := replay.Decode(run(host.Round()))
			if err != nil {
				t.Fatal(err)
			}
			end, err := run.Verify()
			if err != nil || run.Setup.Round != round || run.Setup.Level.Name != "Pen" || run.Setup.Rules.Twists != offer.Setup.Rules.Twists || run.Moves() < 10 {
				t.Fatalf("round %d has %d moves, %+v and %v", round, run.Moves(), run.Setup, err)
			}
			if winner, won := end.Winner(); won {
				wins[winner]++
			}
		}
		if t.begin(); host.Round().Wins != [sim.MaxSnakes]int{} || host.Round().Game().Setup().Seed == offer.Setup.Seed {
			t.Errorf("the next match begins with %v and the seed %d", host.Round().Wins, host.Round().Game().Setup().Seed)
		}
	})
}

func TestEveryTwistCanBeShared(t *testing.T) {
	for twist := sim.BonusTwist; twist <= sim.QuickenTwist; twist <<= 1 {
		onWires(t, func(t *table) {
			offer := pen(2, 1)
			offer.Setup.Rules.Twists, offer.Setup.Rules.Speed = twist, 30
			t.open(code, offer).act = pilot()
			guest := t.call(t.far(10*time.Millisecond, 0), code, "Ann")
			guest.act = pilot()
			t.begin()
			t.pass(lan.CountIn + 3*time.Second)
			t.closeAndCompare(guest)
		})
	}
}

func TestAMatchWaitsForItsSeatsAndForEveryoneToBeReady(t *testing.T) {
	onWires(t, func(t *table) {
		host := t.open(code, field(2))
		host.SetReady(true) // before anything has been heard
		t.pass(10 * time.Second)
		guest := t.join("Ann")
		if t.pass(10 * time.Second); host.Round() != nil || guest.Preview().Rules().Players != 2 || !guest.Room().Members[0].Ready {
			t.Fatalf("the round is %v in the room %+v", host.Round(), guest.Room())
		}
		guest.SetReady(true)
		if t.pass(lan.CountIn / 2); guest.move() != 0 || guest.Round().Wait() <= 0 || guest.Round().Wait() > lan.CountIn/2+frame {
			t.Fatalf("halfway through the count it is move %d", guest.move())
		}
	})
}

func TestTheNextRoundDoesNotWaitLongForAGuest(t *testing.T) {
	onWires(t, func(t *table) {
		offer := field(2)
		offer.Setup.Rules.Clock.Start = time.Second
		host, guest := t.open(code, offer), t.join("Ann")
		t.begin()
		t.pass(10 * time.Second)
		host.SetReady(true)
		if t.pass(4 * time.Second); len(guest.rounds) != 1 {
			t.Fatal("it did not wait at all")
		}
		if t.pass(2 * time.Second); len(guest.rounds) != 2 {
			t.Fatal("it still waits")
		}
	})
}

func TestAnOfferThatCannotBeSharedIsRefused(t *testing.T) {
	onWires(t, func(t *table) {
		host := t.open(code, field(2))
		alone, endless, crowded, unplayable := field(1), field(2), field(2), field(2)
		endless.FirstTo, crowded.Rivals, unplayable.Setup.Rules.Speed = 0, []match.Rival{match.Bot(sim.Easy)}, 0
		for i, offer := range []lan.Offer{alone, endless, crowded, unplayable, pen(0, 2)} {
			if host.Host.Propose(offer) == nil {
				t.Errorf("offer %d was taken", i)
			}
		}
		t.pass(time.Second)
		t.expect(host, "")
	})
}

func TestALateComerWatches(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2)).act = pilot()
		guest := t.join("Ann")
		t.begin()
		t.reach(30)
		late := t.call(t.far(oneWay, oneWay/2), code, "Bo")
		t.until("the round", func() bool { return late.Round() != nil })
		if r := late.Round(); r.Playing || r.Wait() != 0 || late.move() < 30 || late.Room().You != 2 || late.Room().Players != 2 {
			t.Fatalf("at move %d it plays: %v, waits %v, and has the room %+v", late.move(), r.Playing, r.Wait(), late.Room())
		}
		heading := guest.Round().Game().Snake(1).Heading()
		late.act = func(r *lan.Round) {
			if r.Press(sim.TurnClockwise); r.Shown().Hash() != r.Game().Hash() {
				t.Fatal("a watcher is shown a guess")
			}
		}
		if t.reach(60); late.move() < 58 || late.Round().Game().Snake(1).Heading() != heading {
			t.Errorf("the watcher is at move %d, or has steered", late.move())
		}
		t.closeAndCompare(guest, late)
	})
}

func TestAGuestSteersOnlyItsOwnSnake(t *testing.T) {
	onWires(t, func(t *table) {
		host := t.open(code, field(2))
		conns := []string{greeting("Ann") + `{"ready":true}` + "\n", greeting("Watcher")}
		turns := []sim.Turn{sim.TurnClockwise, sim.TurnAnticlockwise}
		for i, lines := range conns {
			conn := t.dial(t.network, lines)
			go ignore(conn)
			t.pass(frame)
			go chatter(conn, time.Second, fmt.Sprintf(`{"seat":0,"turn":{"round":1,"serial":1,"move":0,"seat":0,"turn":%d},"move":{"steers":[[1,3]]}}`+"\n", turns[i]))
		}
		t.begin()
		game := host.Round().Game()
		own, other, turned := game.Snake(0).Heading(), game.Snake(1).Heading(), 0
		host.Round().OnMove = func() {
			if got := game.Snake(1).Heading(); got == other.Rotate(2) {
				other, turned = got, turned+1
			}
			if game.Snake(0).Heading() != own || game.Snake(1).Heading() != other {
				t.Fatalf("move %d has a turn that its player never pressed", game.Move())
			}
		}
		if t.reach(30); turned < 3 {
			t.Errorf("the guest's own snake turned %d times", turned)
		}
		host.Close()
		time.Sleep(time.Second)
	})
}

func TestADroppedGuestRejoinsAndABotSteersUntilThen(t *testing.T) {
	for how, rejoin := range map[string]func(*table, *player) *player{
		"by its token": func(t *table, p *player) *player {
			t.host.Host.Remove(t.join("Bo").Room().Members[2].ID) // so the code is another
			return t.await(p.Again())
		},
		"by its secret": func(t *table, _ *player) *player { return t.start(t.wires.From("192.0.2.9"), "Ann", "hers") },
	} {
		t.Run(how, func(t *testing.T) {
			onWires(t, func(t *table) {
				offer := field(2)
				offer.Setup.Rules.Food = 20
				host, guest := t.open("", offer), t.start(t.network, "Ann", "hers")
				t.begin()
				t.reach(5)
				guest.Round().Press(sim.TurnClockwise)
				t.reach(10)
				t.wires.Cut()
				t.expect(guest, lan.Lost)
				snake := host.Round().Game().Snake(1)
				if t.reach(100); snake.Eaten() < 4 || !host.Room().Members[1].Away() {
					t.Fatalf("the bot ate %d in the room %+v", snake.Eaten(), host.Room())
				}
				back := rejoin(t, guest)
				t.expect(back, "")
				t.pass(time.Second)
				if r := back.Round(); !r.Playing || r.Seat != 1 || host.Room().Members[1].Away() {
					t.Fatalf("it is back in the room %+v", back.Room())
				}
				wanted := snake.Heading().Rotate(2)
				back.Round().Press(sim.TurnClockwise)
				for t.pass(time.Second / 2); host.move() < 150; t.draw() {
					if snake.Heading() != wanted {
						t.Fatalf("at move %d it heads %v, want %v", host.move(), snake.Heading(), wanted)
					}
				}
				t.closeAndCompare(back)
			})
		})
	}
}

func TestAGuestCanRejoinBeforeTheHostHasMissedIt(t *testing.T) {
	onWires(t, func(t *table) {
		t.open(code, field(2))
		guest := t.join("Ann")
		t.begin()
		back := t.await(guest.Again())
		t.expect(guest, lan.Lost)
		// The first answer may never have come, so the first token still counts.
		again := t.await(guest.Again())
		if t.expect(back, lan.Lost); again.Room().You != 1 || len(again.Room().Members) != 2 {
			t.Errorf("the room is %+v", again.Room())
		}
	})
}
