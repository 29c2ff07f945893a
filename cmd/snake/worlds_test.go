package main

import (
	"fmt"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
	"snake/gfx"
	"snake/sim"
)

// showcase is a game that shows all of a world: walls, a portal, food and a long snake.
func showcase(t *testing.T, world display.World, edges sim.Edges) sim.Setup {
	file, problems := level.Parse("", []byte("name=Showcase\nfood=3\nedges="+edges+"\nworld="+sim.Edges(world)+`
........................
........................
...#####........####....
...#...............#....
...#.........1.....#....
...................#....
..>.......##............
..........##............
........................
..................#.....
....#....1........#.....
....######......#####...
..................#.....
........................
........................
........................`))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return file.Setup(choice.Choice{}, 3)
}

// TestWorlds draws every world, and with -screenshots keeps the pictures.
func TestWorlds(t *testing.T) {
	themes, sizes := []display.Theme{display.Garden}, []display.Size{{W: 480, H: 360}}
	if *screenshots != "" {
		themes, sizes = []display.Theme{display.Garden, display.Night}, []display.Size{{W: 800, H: 600}, {W: 1920, H: 1080}}
	}
	for _, size := range sizes {
		withRenderer(t, size, func(renderer *gfx.Renderer) {
			for _, theme := range themes {
				for i, world := range display.Worlds() {
					v := apptest.New(t)
					game := v.Played(showcase(t, world, []sim.Edges{sim.Wrap, sim.Walls}[i%2]), apptest.AboutToEat(16))
					v.Save(game, store.Purpose{}).Continue(launch.Launch{Theme: theme, Window: size}).Wait(time.Second / 15)
					check(t, renderer, v.Frame.Batch, theme, fmt.Sprint("world-", i+1, "-", world))
				}
			}
		})
	}
}
