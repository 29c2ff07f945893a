package film

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"testing"
	"time"

	"snake/cmd/snake/internal/app/gridplay"
	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/display"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

func TestAFilmRunsInRealTimeUpToALimitAndEndsOnTheLastMove(t *testing.T) {
	for _, foods := range []int{2, 40} {
		rules := sim.Classic.Rules(sim.Medium)
		rules.Grid, rules.Speed = sim.Size{W: 40, H: 6}, 5
		run := played(t, rules, foods)
		var file bytes.Buffer
		finished := false
		order := Order{Of: run.Recording(), Theme: display.Night, World: display.Reef, Progress: func(done, total int) { finished = done == total }}
		if err := WriteGIF(t.Context(), &file, kinds(), order); err != nil || !finished {
			t.Fatal(err, finished)
		}
		film, err := gif.DecodeAll(&file)
		if err != nil {
			t.Fatal(err)
		}
		var length time.Duration
		last := image.NewRGBA(film.Image[0].Rect)
		for i, frame := range film.Image {
			draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Over)
			length += time.Duration(film.Delay[i]) * hundredth
		}
		if off := length - min(run.Game().Elapsed(), longest) - aftermath - held; off.Abs() > time.Second {
			t.Errorf("%v of play make a film of %v", run.Game().Elapsed(), length)
		}
		end, _ := kinds().Watch(order.Of, display.Reef, new(feedback.Sounds))
		end.SeekSome(order.Of.Moves(), order.Of.Work())
		end.Rest()
		if share := unlike(last, newFramePainter(rules.Grid, display.Night).paint(end, display.Reef)); share > 0.003 {
			t.Errorf("%.1f%% of the last frame is not the end of the game", 100*share)
		}
	}
}

func TestACancelledFilmStopsAtThatFrameAndWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var file bytes.Buffer
	frames := 0
	err := WriteGIF(ctx, &file, kinds(), Order{Of: played(t, sim.Classic.Rules(sim.Medium), 5).Recording(), Theme: display.Garden, Progress: func(done, _ int) {
		if frames = done; done == 2 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || frames != 2 || file.Len() > 0 {
		t.Errorf("%v after %d frames and %d bytes", err, frames, file.Len())
	}
}

func kinds() kind.Kinds { return kind.Kinds{grid.Kind: gridplay.Kind{}} }

func played(t *testing.T, rules sim.Rules, foods int) grid.Recorder {
	recorder, err := replay.Record(sim.Setup{Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	game := recorder.Game()
	for crew := bot.NewCrew(game, true); game.Status() == sim.Playing && game.Snake(0).Eaten() < foods; recorder.Step() {
		crew.Steer(game, recorder.Steer)
	}
	return grid.Recorder{Recorder: recorder}
}

func unlike(a, b *image.RGBA) float64 {
	count := 0
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 24 {
			count++
		}
	}
	return float64(count) / float64(len(a.Pix))
}
