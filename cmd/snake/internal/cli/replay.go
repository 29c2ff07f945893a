package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"snake/cmd/snake/internal/cli/outfile"
	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
)

// examine is `snake replay` without a window.
func (r *request) examine(s Streams, host Host) error {
	path := r.files[0]
	run, err := loadReplay(path)
	if err != nil {
		return err
	}
	if r.has("--as") {
		return usertext.InFile(path, protocol.TraceAs(s.Out, run, sim.Seat(r.as), r.patience()))
	}
	if r.trace || r.verify {
		return playThrough(path, run, s.Out, r.trace)
	}
	if err := r.checkOutput(r.gif, outfile.GIF, nil); err != nil {
		return err
	}
	_, err = run.End(context.Background())
	if err != nil {
		return usertext.InFile(path, err)
	}
	var gif bytes.Buffer
	if err := host.GIF(&gif, run, cmp.Or(r.wish.Theme, display.Garden), r.wish.World, progressBar(s.Err, r.gif)); err != nil {
		return err
	}
	return safefile.Write(r.gif, gif.Bytes())
}

// playThrough checks every move, and prints every state or only the last.
func playThrough(path string, run recording.Recording, out io.Writer, everyState bool) error {
	player, err := run.Watch()
	if err != nil {
		return usertext.InFile(path, err)
	}
	states := protocol.NewPrinter(out)
	show := func() error { return states.Print(grid.GameOf(player)) }
	switch player.Outcome().Kind {
	case arenagame.Kind:
		show = func() error { return protocol.PrintArena(out, arenagame.GameOf(player)) }
	case battlegame.Kind:
		show = func() error { return protocol.PrintBattle(out, battlegame.Of(player)) }
	case gravitygame.Kind:
		show = func() error { return protocol.PrintGravity(out, gravitygame.Of(player)) }
	}
	for more := true; more && err == nil; more = player.Step() {
		if everyState {
			err = show()
		}
	}
	err = cmp.Or(err, usertext.InFile(path, player.Err()))
	if err != nil || everyState {
		return err
	}
	return show()
}

// progressBar keeps a percentage up to date on one line, which it ends at 100.
func progressBar(out io.Writer, name string) func(done, total int) {
	shown := -1
	return func(done, total int) {
		percent := 100
		if done < total {
			percent = 100 * done / total
		}
		if percent > shown {
			shown = percent
			fmt.Fprintf(out, "\rMaking %s: %d%%", usertext.Visible(name), percent)
			if percent == 100 {
				fmt.Fprintln(out)
			}
		}
	}
}

func loadReplay(path string) (recording.Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	defer file.Close()
	run, err := recording.Reader(launch.Read).From(file)
	return run, usertext.InFile(path, err)
}
