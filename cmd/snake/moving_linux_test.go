package main

import (
	"syscall"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/gfx"
)

func processorTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // It cannot fail for this process.
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkMovingScreens gives the share of a core that each screen of the tour takes at 60 frames a second, and the time of a
// frame, for as long as it moves, up to two seconds. It leaves out those that move for less than a third of a second. Run it with -benchtime 1x.
func BenchmarkMovingScreens(b *testing.B) {
	const warmUp, least, most = 4, 20, 120
	size := display.Size{W: 800, H: 600}
	for _, stop := range apptest.Tour() {
		b.Run(stop.Name, func(b *testing.B) {
			withRenderer(b, size, func(renderer *gfx.Renderer) {
				v, frames, began, opened := apptest.New(b), -warmUp, processorTime(), time.Now()
				glfw.SwapInterval(0)
				stop.Reach(v, launch.Launch{Window: size})
				for ; frames < most && v.Step(apptest.FrameTime).Frame.Wake == 0; frames++ {
					if frames == 0 {
						began, opened = processorTime(), time.Now()
					}
					if v.Frame.Changed {
						renderer.Draw(v.Frame.Batch)
						glfw.GetCurrentContext().SwapBuffers()
					}
				}
				if frames < least {
					b.SkipNow()
				}
				b.ReportMetric(1000*time.Since(opened).Seconds()/float64(frames), "ms/frame")
				b.ReportMetric(100*60*(processorTime()-began).Seconds()/float64(frames), "%core")
			})
		})
	}
}
