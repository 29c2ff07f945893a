package protocol

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"snake/cmd/snake/internal/content/arenagame"
	"snake/sim/arena"
)

// ArenaLines steers the player of an arena by a line of input for each step. It gives io.EOF when the input ends.
func ArenaLines(in io.Reader) func(*arena.Game) (arena.Steer, error) {
	reader := &lineReader{in: in}
	return func(game *arena.Game) (steer arena.Steer, err error) {
		err = reader.read(func(line []byte) (err error) {
			steer, err = parseArenaLine(string(line), game.Followed().Steer().Towards)
			return err
		})
		return steer, err
	}
}

// parseArenaLine reads an angle in degrees, or - to keep the last, and then perhaps the word boost.
func parseArenaLine(line string, last arena.Angle) (arena.Steer, error) {
	steer, fields := arena.Steer{Towards: last}, strings.Fields(line)
	if n := len(fields); n > 0 && strings.EqualFold(fields[n-1], "boost") {
		steer.Boost, fields = true, fields[:n-1]
	}
	if len(fields) == 0 || len(fields) == 1 && fields[0] == "-" {
		return steer, nil
	}
	degrees, err := strconv.ParseFloat(fields[0], 64)
	if len(fields) > 1 || err != nil || math.IsNaN(degrees) || math.IsInf(degrees, 0) {
		return steer, fmt.Errorf("%.40q is not an angle in degrees or -, with or without boost after it", strings.TrimSpace(line))
	}
	steer.Towards = arena.Angle(int(math.Round(math.Mod(degrees, 360) / 360 * arena.FullTurn)))
	return steer, nil
}

type arenaState struct {
	Move    int          `json:"move"`
	Status  string       `json:"status"`
	Radius  int          `json:"radius"`
	Alive   int          `json:"alive"`
	Deaths  arenaDeaths  `json:"deaths"`
	Snakes  []arenaSnake `json:"snakes"`
	Pellets [][3]int32   `json:"pellets"`
}

type arenaDeaths struct {
	Edge  int `json:"edge"`
	Snake int `json:"snake"`
}

type arenaSnake struct {
	Name  string     `json:"name"`
	Body  [][2]int32 `json:"body"`
	Angle float64    `json:"angle"`
	Width int        `json:"width"`
	Mass  int        `json:"mass"`
	Rank  int        `json:"rank"`
	Kills int        `json:"kills"`
	Alive bool       `json:"alive"`
	Cause string     `json:"cause,omitempty"`
}

// PrintArena writes a state as one line: the followed snake, and what it can see.
func PrintArena(out io.Writer, game *arena.Game) error {
	own := game.Followed()
	state := arenaState{
		Move: game.Move(), Status: game.Status().String(), Radius: game.Radius(), Alive: len(game.Ranking()),
		Deaths: arenaDeaths{game.Deaths().AtRim, game.Deaths().OnSnakes}, Pellets: [][3]int32{},
	}
	for _, s := range slices.Insert(game.InView(own), 0, own) {
		state.Snakes = append(state.Snakes, arenaSnakeOf(game, s))
	}
	for pellet := range game.Pellets(own.Head(), own.View()) {
		state.Pellets = append(state.Pellets, [3]int32{pellet.At.X, pellet.At.Y, pellet.Mass})
	}
	return json.NewEncoder(out).Encode(state)
}

func arenaSnakeOf(game *arena.Game, s *arena.Snake) arenaSnake {
	told := arenaSnake{
		Name: game.Name(s.Seat()), Body: [][2]int32{{s.Head().X, s.Head().Y}}, Angle: math.Round(float64(s.Angle())*36000/arena.FullTurn) / 100,
		Width: 2 * s.Radius(), Mass: s.Mass(), Rank: s.Rank(), Kills: s.Feats().Kills, Alive: s.Alive(),
	}
	for i := range s.Points() {
		if p := s.Point(i); i > 0 || p != s.Head() {
			told.Body = append(told.Body, [2]int32{p.X, p.Y})
		}
	}
	if int(s.Seat()) < game.Setup().Players {
		told.Name = "You"
	}
	if !s.Alive() {
		told.Cause = arenagame.Cause(s.Death().Fate).String()
	}
	return told
}
