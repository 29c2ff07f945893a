package referee

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
	"snake/sim/battle"
)

// botAt serves a bot under a path, whose every POST is answered by one handler.
func botAt(t *testing.T, post http.HandlerFunc) (bot rival.Rival, connections *atomic.Int32) {
	routes, connections := http.NewServeMux(), new(atomic.Int32)
	routes.HandleFunc("GET /bot", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"apiversion":"1","color":"#102030"}`) })
	routes.HandleFunc("POST /bot/", post)
	server := httptest.NewUnstartedServer(routes)
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	bot, err := rival.Parse(server.URL + "/bot")
	if err != nil {
		t.Fatal(err)
	}
	return bot, connections
}

func duel(t *testing.T, timeout int, bots ...rival.Rival) *battlegame.Recorder {
	setup := battlegame.NewSetup(battle.Usual(battle.Standard))
	setup.Timeout, setup.Seed = timeout, 5
	for _, bot := range bots {
		seat, err := SeatOf(bot)
		if err != nil {
			t.Fatal(err)
		}
		setup.Seats = append(setup.Seats, seat)
	}
	game, err := battlegame.Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestBotsAreAskedTogetherOnKeptConnections(t *testing.T) {
	var mu sync.Mutex
	var paths, shouts []string
	meeting := make(chan struct{})
	first, connections := botAt(t, func(w http.ResponseWriter, r *http.Request) {
		var q struct{ You struct{ Shout string } }
		_ = json.NewDecoder(r.Body).Decode(&q)
		mu.Lock()
		paths, shouts = append(paths, r.URL.Path), append(shouts, q.You.Shout)
		mu.Unlock()
		meeting <- struct{}{}
		fmt.Fprint(w, `{"move":"up","shout":"hi\u001b"}`)
	})
	second, _ := botAt(t, func(w http.ResponseWriter, _ *http.Request) {
		<-meeting
		fmt.Fprint(w, `{"move":"UP"}`)
	})
	game := duel(t, 60_000, first, second)
	err := New(game.Setup(), rival.List{first, second}, false, func(_ sim.Seat, f rival.Fault) { t.Error(f.Notice()) }).Play(t.Context(), game)
	want := "/bot/start" + strings.Repeat("/bot/move", game.Game().Turn) + "/bot/end"
	if err != nil || strings.Join(paths, "") != want || shouts[2] != "hi " || connections.Load() != 1 || game.Setup().Seats[0].Look.Colour != "#102030" {
		t.Errorf("%v, on %d connections, with the shouts %q: %v", paths, connections.Load(), shouts, err)
	}
}

func TestABadAnswerGetsTheFallbackAndANotice(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"in time":       func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"status 500":    func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) },
		"is not JSON":   func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") },
		"not followed":  func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/bot", http.StatusFound) },
		"over 64 KB":    func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, strings.Repeat(" ", 1<<20)) },
		`"north" is no`: func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"move":"north"}`) },
	} {
		bot, _ := botAt(t, func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			answer(w, r)
		})
		timeout, fault := 60_000, battlegame.Garbled
		if want == "in time" {
			timeout, fault = 20, battlegame.Late
		}
		var notices []string
		game := duel(t, timeout, bot, rival.BuiltIn(sim.Easy))
		r := New(game.Setup(), rival.List{bot}, false, func(_ sim.Seat, f rival.Fault) { notices = append(notices, f.Notice().String()) })
		got := r.Ask(game)[0]
		r.Close(game)
		if got.Move != sim.Up || got.Fault != fault || len(notices) != 1 || !strings.Contains(notices[0], want) || !strings.Contains(notices[0], "(seed 5, move 0)") {
			t.Errorf("want %s: %+v, %q", want, got, notices)
		}
	}
}

func TestABotThatIsDownIsNamed(t *testing.T) {
	server := httptest.NewServer(nil)
	server.Close()
	bot, _ := rival.Parse(server.URL)
	_, err := SeatOf(bot)
	if err == nil || !strings.Contains(err.Error(), bot.String()+" cannot play") {
		t.Error(err)
	}
}

func TestAReplaysSeatReachesNothingUnlessTheCommandLineNamesIt(t *testing.T) {
	bot, _ := botAt(t, func(http.ResponseWriter, *http.Request) { t.Error("the bot was asked") })
	game := duel(t, 500, bot, bot)
	r := New(game.Setup(), nil, false, nil)
	game.Play(r.Ask(game))
	r.Close(game)
	if game.Game().Over() {
		t.Error("the expert did not take the seats")
	}
}

func TestTheServerPlaysOnLoopbackAndRefusesWhatIsNoRequest(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	listening, ended := make(chan string, 1), make(chan error, 1)
	go func() { ended <- Serve(ctx, ":0", "1", func(url string) { listening <- url }) }()
	url := <-listening
	bot, _ := rival.Parse(url)
	game := duel(t, 120, bot, rival.BuiltIn(sim.Easy))
	game.Game().Snakes[0].Body = []sim.Cell{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 0, Y: 2}}
	var asked sync.WaitGroup
	for range 4 {
		asked.Go(func() {
			body, err := bot.Web().Call(ctx, "move", game.Request(0))
			if err != nil || string(body) != `{"move":"right"}`+"\n" {
				t.Errorf("in a corner it answers %s, %v", body, err)
			}
		})
	}
	asked.Wait()
	for status, request := range map[string]string{"400": "{}", "413": strings.Repeat(" ", maxRequest+1)} {
		_, err := bot.Web().Call(ctx, "move", []byte(request))
		if err == nil || !strings.Contains(err.Error(), status) {
			t.Errorf("want %s: %v", status, err)
		}
	}
	stop()
	if <-ended != nil || !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Errorf("it listened at %s, or did not end well", url)
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add([]byte(`{"move":"left","shout":"a\nb"}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		_, shout, _ := parseAnswer(body)
		if len([]rune(shout)) > battlegame.MaxShout || strings.ContainsAny(shout, "\n\x1b") {
			t.Errorf("the shout is %q", shout)
		}
	})
}
