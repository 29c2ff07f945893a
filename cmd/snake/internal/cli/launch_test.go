package cli

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/layout"
	"snake/sim"
)

func TestFlagsBecomeALaunch(t *testing.T) {
	sandbox(t)
	for line, change := range map[string]func(*launch.Launch){
		"":                         func(*launch.Launch) {},
		"-psn_0_1234":              func(*launch.Launch) {},
		"--mute=false":             func(*launch.Launch) {},
		"-mode RUSH":               func(l *launch.Launch) { l.Choice.Mode, l.Direct = sim.Rush, true },
		"--autopilot":              func(l *launch.Launch) { l.Autopilot, l.Direct = true, true },
		"--players=2":              func(l *launch.Launch) { l.Players, l.Direct = 2, true },
		"--players 0 --bots 8":     func(l *launch.Launch) { l.Players, l.Bots, l.Direct = 0, 8, true },
		"--seed 0":                 func(l *launch.Launch) { l.HasSeed = true },
		"--seed 1 --SEED 42":       func(l *launch.Launch) { l.Seed, l.HasSeed = 42, true },
		"--width 1000":             func(l *launch.Launch) { l.Window = display.Size{W: 1000, H: 600} },
		"--grid 40X30":             func(l *launch.Launch) { l.Choice.Grid = sim.Size{W: 40, H: 30} },
		"--record new/game":        func(l *launch.Launch) { l.Record = "new/game" },
		"--data-dir d":             func(l *launch.Launch) { l.Dirs = store.DirsUnder("d") },
		"edit new.txt":             func(l *launch.Launch) { l.Edit = "new.txt" },
		"--stats edit -- -odd.txt": func(l *launch.Launch) { l.Edit, l.Stats = "-odd.txt", true },
		"--fullscreen -mute --theme Night": func(l *launch.Launch) {
			l.Fullscreen, l.Mute, l.Theme = true, true, display.Night
		},
		"--scale 20": func(l *launch.Launch) {
			l.Window, l.Scale, l.Choice.Grid = display.Size{W: 800, H: 600}, 20, sim.Size{W: 38, H: 25}
		},
		"--scale 1 --width 2000": func(l *launch.Launch) {
			l.Window, l.Scale, l.Choice.Grid = display.Size{W: 2000, H: 600}, 1, sim.Size{W: 1024, H: 512}
		},
		"--scale 32 --grid 24x16": func(l *launch.Launch) {
			l.Window, l.Scale, l.Choice.Grid = display.Size{W: 800, H: 600}, 32, sim.Size{W: 24, H: 16}
		},
		"--speed 2 --edges walls --length 9 --food 3 --difficulty hard --twist fog --twist twin,bonus --strict-tail": func(l *launch.Launch) {
			l.Choice = choice.Choice{
				Speed: 2, Edges: sim.Walls, Length: 9, Food: 3, Difficulty: sim.Hard,
				Twists: sim.FogTwist | sim.TwinTwist | sim.BonusTwist, StrictTail: true,
			}
		},
	} {
		want := launch.Launch{Dirs: store.DefaultDirs(), Players: 1}
		change(&want)
		if got := *succeed(t, line, "").launch; !reflect.DeepEqual(got, want) {
			t.Errorf("snake %s:\n got %+v\nwant %+v", line, got, want)
		}
	}
}

func TestAFileOpensAsWhatItHolds(t *testing.T) {
	sandbox(t)
	writeFile(t, "d/levels/own.snakelevel", maze)
	for _, line := range []string{"maze.txt", "maze.txt --mode drift", "--scale 90 maze.txt", "--level maze.txt --grid 6x4", "--level own --data-dir d"} {
		if l := succeed(t, line, "").launch; l.Level == nil || l.Level.Level.Name != "Maze" || !l.Direct || l.Scale > 0 && layout.Fit(l.Window, l.Level.Level.Size) != l.Scale {
			t.Errorf("snake %s gives %+v", line, l)
		}
	}
	succeed(t, "sim --record game.txt", "up\n")
	for _, line := range []string{"game.txt", "replay game.txt", "--mute replay --theme lcd game.txt"} {
		if l := succeed(t, line, "").launch; l.Replay == nil || l.Replay.Moves() != 1 || l.Level != nil {
			t.Errorf("snake %s gives %+v", line, l)
		}
	}
	writeFile(t, "faulty.txt", "....\n.?..\n....\n....\n")
	if l := succeed(t, "edit faulty.txt", "").launch; l.Edit != "faulty.txt" {
		t.Errorf("a level with problems opens in the editor as %+v", l)
	}
}

func TestAWrongCommandLineExits2AndSaysWhy(t *testing.T) {
	sandbox(t)
	succeed(t, "sim --record game", "")
	for line, want := range map[string]string{
		"--speed 0":                              `--speed must be from 1 to 60; it is "0"`,
		"sim --speed fast":                       `--speed must be from 1 to 60; it is "fast"`,
		"--length 0":                             "--length must be from 1 to 383",
		"--length 16 --grid 4x4":                 "--length must be from 1 to 15",
		"--food -1":                              "--food must be from 1 to 100",
		"--players 5":                            "--players must be from 0 to 4",
		"--players 0":                            "--bots must be from 1 to 8",
		"--players 4 --bots 5":                   "--bots must be from 0 to 4",
		"--bots 99999999999999999999":            "--bots must be from 0 to 7",
		"--grid 3x9":                             `--grid: "3x9" is not a size from 4x4 to 1024x1024`,
		"--grid 20":                              "from 4x4 to 1024x1024",
		"--width 0":                              `--width: "0" is not a whole number from 320 to 16384`,
		"--height 99999":                         "from 240 to 16384",
		"--scale 0":                              `--scale: "0" is not a whole number from 1 to 1024`,
		"--scale 200":                            "--scale must be from 1 to 128",
		"--seed -1":                              "from 0 to 18446744073709551615",
		"--mode zen":                             `--mode: "zen" is not one of classic, retro, drift, rush`,
		"--edges round":                          "wrap, walls",
		"--difficulty mad":                       "easy, medium, hard",
		"--theme pink":                           "garden, night, lcd, contrast",
		"--twist fog,smog":                       `--twist: "smog" is not one of`,
		"--mute=loud":                            `--mute: "loud" is not true or false`,
		"--mode rush --edges wrap":               "--edges must be walls in rush",
		"--mode drift --twist fog":               "--twist works in classic and retro only",
		"--mode rush --level 1":                  "--mode must be classic, retro or drift on a level",
		"maze.txt --grid 9x9":                    "--grid must be 6x4, the size of the level",
		"maze.txt --level 1":                     "not both",
		"--level nowhere":                        `--level: there is no level called "nowhere"`,
		"--record":                               "--record FILE needs a value",
		"--record --mute":                        "--record FILE needs a value",
		"--data-dir=":                            "--data-dir DIR needs a value",
		"--sped 3":                               `there is no flag "--sped"; did you mean --speed?`,
		"-full":                                  "did you mean --fullscreen?",
		"--xyzzy":                                "there is no flag \"--xyzzy\"\n",
		"smi":                                    "did you mean sim?",
		"relpay game":                            "did you mean replay?",
		"version":                                "did you mean --version?",
		"rush":                                   "did you mean --mode rush?",
		"dance":                                  "the commands are sim, replay, check, edit",
		"--last":                                 "--last is a flag of 'snake sim'",
		"sim --mute":                             "not of 'snake sim'",
		"sim maze.txt":                           "a level goes after --level",
		"replay":                                 "'snake replay' needs a file",
		"check":                                  "'snake check' needs a file",
		"edit a.txt b.txt":                       "takes one file",
		"game --speed 3":                         "--speed cannot change a replay",
		"replay game --gif a --verify":           "--gif cannot go with",
		"replay game --gif ./game":               "game would be overwritten",
		"maze.txt --record maze.txt":             "maze.txt would be overwritten",
		"sim --level maze.txt --record maze.txt": "maze.txt would be overwritten",
		"--grid 40x30 --scale 30 --width 800 --height 600": "it would fit with --scale 17, or with --grid 25x17, or with --width 1250 --height 1038",
	} {
		o := run(line, "")
		expectFailure(t, o, ExitUsage, want)
		if o.launch != nil || o.out != "" {
			t.Errorf("snake %s went ahead", line)
		}
	}
}

func TestOtherFailuresExit1(t *testing.T) {
	sandbox(t)
	writeFile(t, "faulty.txt", "....\n.?..\n....\n....\n")
	writeFile(t, "empty.snakereplay", "")
	succeed(t, "sim --record game", "")
	for line, want := range map[string]string{
		"gone.txt":                  "gone.txt: ",
		"sim --level gone.txt":      "gone.txt: ",
		"replay gone --verify":      "gone: ",
		"faulty.txt":                "faulty.txt:2:2: ",
		"empty.snakereplay":         "replay",
		"replay maze.txt":           "replay",
		"edit game":                 "game:1:1: ",
		"edit .":                    ".: ",
		"sim --record .":            "cannot write .: it is a folder",
		"--record maze.txt/game":    "cannot write maze.txt/game: ",
		"--fullscreen --stats":      "no display",
		"replay game --gif game/up": "cannot write game/up: ",
	} {
		expectFailure(t, run(line, ""), exitFailure, want)
	}
}

func TestFatalHearsOnlyOfWindowsThatDoNotOpen(t *testing.T) {
	sandbox(t)
	for line, want := range map[string]bool{
		"--fullscreen --stats": true, "gone.txt": true, "--speed 0": true, "--sped": true, "replay gone": true,
		"": false, "smi": false, "sim --speed 0": false, "check gone": false, "replay gone --trace": false,
	} {
		o := run(line+" --data-dir d", "")
		if told := o.fatal != ""; told != want || told && (o.fatalIn != store.DirsUnder("d") || !strings.Contains(o.err, o.fatal)) {
			t.Errorf("snake %s: Fatal got %q for %s", line, o.fatal, o.fatalIn.Log)
		}
	}
}

func TestWindowScaleAndGridAgreeOrEveryRemedyWorks(t *testing.T) {
	remedy := regexp.MustCompile(`with (--[^,\n]+)`)
	rapid.Check(t, func(t *rapid.T) {
		line := fmt.Sprintf("--scale %d --grid %dx%d", rapid.IntRange(1, 200).Draw(t, "scale"),
			rapid.IntRange(4, 300).Draw(t, "across"), rapid.IntRange(4, 300).Draw(t, "down"))
		for _, side := range []string{"width", "height"} {
			if rapid.Bool().Draw(t, "with "+side) {
				line += fmt.Sprintf(" --%s %d", side, rapid.IntRange(320, 4000).Draw(t, side))
			}
		}
		lines := []string{line}
		if o := run(line, ""); o.exit != exitOK {
			lines = nil
			for _, match := range remedy.FindAllStringSubmatch(o.err, -1) {
				lines = append(lines, line+" "+match[1])
			}
			if o.exit != ExitUsage || lines == nil && !strings.Contains(o.err, "no --scale") {
				t.Fatalf("snake %s: %s", line, o.err)
			}
		}
		for _, line := range lines {
			if o := run(line, ""); o.launch == nil || layout.Fit(o.launch.Window, o.launch.Choice.Grid) < o.launch.Scale {
				t.Fatalf("snake %s gives %+v %s", line, o.launch, o.err)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("sim --grid=4x4 -twist fog,twin --last --")
	f.Add("help replay - --gif")
	f.Add("--sped=× -")
	f.Fuzz(func(t *testing.T, line string) {
		r, err := parse(strings.Split(line, " "))
		if _, wrong := errors.AsType[*usageError](err); err != nil && !wrong {
			t.Errorf("%v is not a usage error", err)
		}
		needsFile := (r.command.needsFile() || r.command == solveCommand && r.puzzle == nil) && !r.version
		if err == nil && needsFile && len(r.files) == 0 {
			t.Errorf("%v is accepted without a file", r.command)
		}
	})
}
