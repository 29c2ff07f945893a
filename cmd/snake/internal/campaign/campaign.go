// Package campaign holds the levels that come with the game.
package campaign

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"unicode"

	"snake/cmd/snake/internal/choice"
	"snake/cmd/snake/internal/level"
	"snake/sim"
)

// A file is named for the number and the ID of its stage, as 01-meadow.
//
//go:embed levels/*.snakelevel
var files embed.FS

const stagesPerChapter = 8

// ID names a stage for good: saved progress refers to it.
type ID string

// Stage is one level of the campaign.
type Stage struct {
	ID     ID
	Number int // from 1, through all chapters
	File   *level.File
}

// Setup is the game that earns the stage's stars.
func (s Stage) Setup() sim.Setup { return s.File.Setup(choice.Choice{}, s.File.Seed) }

// Chapter is a run of stages that share an idea.
type Chapter struct {
	Name, Idea string
	Stages     []Stage
}

// Chapters parses the campaign afresh, so keep the result.
func Chapters() []Chapter {
	chapters := []Chapter{
		{Name: "Garden", Idea: "Walls to steer round, and edges that wrap"},
		{Name: "Castle", Idea: "Deadly edges and narrow ways"},
		{Name: "Stars", Idea: "Portals: in at one, out at the other"},
		{Name: "Wilds", Idea: "Every level bends a rule"},
	}
	for i, stage := range Stages() {
		chapter := &chapters[i/stagesPerChapter]
		chapter.Stages = append(chapter.Stages, stage)
	}
	return chapters
}

// Stages parses the campaign afresh, as one list in the order of play.
func Stages() (stages []Stage) {
	paths, _ := fs.Glob(files, "levels/*") // fails only for a bad pattern
	for i, path := range paths {
		data, _ := files.ReadFile(path)
		file, problems := level.Parse(path, data)
		if len(problems) > 0 {
			panic(fmt.Sprint("built with a broken level: ", &level.Error{Path: path, Problems: problems}))
		}
		_, id, _ := strings.Cut(level.Stem(path), "-")
		stages = append(stages, Stage{ID(id), i + 1, file})
	}
	return stages
}

// Find looks a stage up by its ID, its name or its number.
func Find(name string) (Stage, bool) {
	number, _ := strconv.Atoi(strings.TrimSpace(name))
	for _, stage := range Stages() {
		if stage.Number == number || sameName(name, string(stage.ID)) || sameName(name, stage.File.Level.Name) {
			return stage, true
		}
	}
	return Stage{}, false
}

// sameName ignores letter case, spaces and punctuation.
func sameName(a, b string) bool {
	return strings.EqualFold(a, b) || letters(a) != "" && letters(a) == letters(b)
}

func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
