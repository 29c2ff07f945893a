package app_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/referee"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/input"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// onward lets game time and real time pass, since a battle's rivals answer in the background.
func onward(v *apptest.Driver, words string) *apptest.Driver {
	v.Helper()
	for try := 0; try < 20_000 && !v.Shows(words); try++ {
		v.Step(50 * time.Millisecond)
		time.Sleep(time.Millisecond / 2)
	}
	return v.Sees(words)
}

func leftBot(t *testing.T, held chan struct{}) rival.Rival {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			<-held
		}
		fmt.Fprint(w, `{"move":"left","shout":"{hello}"}`)
	}))
	t.Cleanup(server.Close)
	bot, _ := rival.Parse(server.URL)
	return bot
}

func TestABattleIsPlayedFromTheLobbyAndContinued(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Versus").Click("Classic").Click("Drift").Click("Standard").Sees("Wrapped").Click("Start")
	onward(v.Press(input.Enter), "Turn 2").Sees("98").Quit()
	onward(v.Continue(launch.Launch{}).Sees("Turn 2"), "Next round")
}

func TestNoFrameWaitsForABotAndItsGameIsLogged(t *testing.T) {
	held, log := make(chan struct{}), filepath.Join(t.TempDir(), "log")
	bot := leftBot(t, held)
	seat, _ := referee.SeatOf(bot)
	setup := battlegame.NewSetup(battle.Usual(battle.Standard), seat, battlegame.Seat{Driver: battlegame.Driver(sim.Hard)})
	setup.Timeout = 60_000
	v := apptest.New(t).Run(launch.Launch{Direct: true, Battle: setup, Rivals: rival.List{bot}, Log: log}).Wait(time.Second).Sees("Turn 0")
	close(held)
	onward(onward(v, "{hello}"), "wins the round").Quit()
	written, _ := os.ReadFile(log)
	if !strings.HasSuffix(string(written), `"winnerName":"hard","isDraw":false}`+"\n") {
		t.Errorf("the log is %s", written)
	}
}

func TestStepByStepABattleWaitsForEachPressAndTakesNoReversal(t *testing.T) {
	setup := battlegame.NewSetup(battle.Usual(battle.Solo), battlegame.Seat{Driver: battlegame.Person})
	v := apptest.New(t).Run(launch.Launch{Direct: true, Battle: setup, Step: true})
	onward(v.Press(input.Up), "Turn 1").Press(input.Down).Wait(time.Second).Sees("Turn 1")
	onward(v.Press(input.Left), "Turn 2").Wait(time.Second).Sees("Turn 2")
}

func TestAReplayIsExaminedAtAFault(t *testing.T) {
	held := make(chan struct{})
	close(held)
	v := apptest.New(t)
	game := v.Battle(battle.Standard, 2, 15).Recording().(*battlegame.Recording)
	v.Run(launch.Launch{Replay: game, Rivals: rival.List{leftBot(t, held)}}).Click("Examine").Click("Next late or garbled").Sees("Turn | 9", ", Late", "The expert")
	onward(v.Click("Ask the bot"), "Shout: {hello}").Sees("The bot now | left").Click("Copy request")
	ninth, _ := game.At(9)
	if v.Desktop.Clipboard != string(ninth.Request(0))+"\n" {
		t.Errorf("the clipboard has %s", v.Desktop.Clipboard)
	}
	onward(v.Click("Watch it play on").Sees("Turn 9"), "wins the match").Press(input.Escape)
	v.Click("Play on yourself").Sees("Player 1", "Start").Quit()
	v.Run(launch.Launch{}).Lacks("Continue")
}

func TestARoundOnTheGridIsExaminedAndPlayedOn(t *testing.T) {
	v := apptest.New(t)
	game := v.Played(apptest.Brawl(1, 2), func(g *sim.Game) bool { return g.Move() == 20 }).Recording()
	v.Run(launch.Launch{Replay: game}).Press(input.Right, input.Right).Step(0).Click("Examine").Sees("Turn | 2", "In the game", "--rival").Click("Copy request")
	if !strings.HasPrefix(v.Desktop.Clipboard, `{"move":2,`) || !strings.Contains(v.Desktop.Clipboard, `"you":0`) {
		t.Errorf("the clipboard has %s", v.Desktop.Clipboard)
	}
	onward(v.Click("Play on yourself").Press(input.Enter), "Rematch")
}

func TestTheLastChanceOfALostBattleIsFound(t *testing.T) {
	setup := battlegame.NewSetup(battle.Usual(battle.Solo), battlegame.Seat{Driver: battlegame.Web})
	setup.From = &battle.Game{Snakes: []battle.Snake{{Body: []sim.Cell{{X: 5, Y: 5}}, Health: 4}}, Food: []sim.Cell{{X: 5, Y: 7}}}
	setup.Rules.FoodChance = 0
	game, _ := battlegame.Record(setup)
	for !game.Game().Over() {
		game.Play([]battlegame.Answer{{Move: sim.Up}})
	}
	v := apptest.New(t).Run(launch.Launch{Replay: game.Recording()}).Press(input.End).Step(0).Click("Examine").Sees("Turn | 3", "every move can be beaten")
	v.Click("Last chance").Sees("Turn | 1", "Health 3", "The expert | down").Lacks("Last chance")
}

func TestThePointerAndTheSwitchLeadToTheFoodInABattle(t *testing.T) {
	for style, steer := range map[input.Style]func(*apptest.Driver){
		input.ByPointer: func(v *apptest.Driver) {
			v.Press(input.Enter).Send(input.Event{Kind: input.PointerMoved, At: quad.V(40, 330)})
		},
		input.BySwitch: func(v *apptest.Driver) { v.Tap().Tap() },
	} {
		setup := battlegame.NewSetup(battle.Usual(battle.Solo), battlegame.Seat{Driver: battlegame.Person})
		headingUp := battle.Snake{Body: []sim.Cell{{X: 5, Y: 5}, {X: 5, Y: 6}, {X: 5, Y: 7}}, Health: battle.FullHealth}
		setup.From = &battle.Game{Snakes: []battle.Snake{headingUp}, Food: []sim.Cell{{X: 2, Y: 5}}}
		v := apptest.New(t).Run(launch.Launch{Direct: true, Battle: setup, Steering: style})
		steer(v)
		onward(v, "Turn 3").Sees("Score: 1")
	}
}
