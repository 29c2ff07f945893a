package battlegame

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/battle"
)

// The most characters that are kept of a name and of a shout.
const (
	MaxName  = 60
	MaxShout = 256
)

// Clean makes a stranger's text one short line.
func Clean(text string, most int) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text))
	return string(letters[:min(len(letters), most)])
}

// Look is how a bot asks to be shown.
type Look struct {
	Colour string `json:"color"`
	Head   string `json:"head"`
	Tail   string `json:"tail"`
}

// RGB reads the colour, if it is #rrggbb.
func (l Look) RGB() (rgb uint32, ok bool) {
	digits, marked := strings.CutPrefix(l.Colour, "#")
	n, err := strconv.ParseUint(digits, 16, 24)
	return uint32(n), marked && len(digits) == 6 && err == nil
}

// point is a cell from the bottom left.
type point struct {
	X int16 `json:"x"`
	Y int16 `json:"y"`
}

type wireGame struct {
	ID      string `json:"id"`
	Ruleset struct {
		Name     battle.Ruleset `json:"name"`
		Version  string         `json:"version"`
		Settings struct {
			FoodChance   int    `json:"foodSpawnChance"`
			MinFood      int    `json:"minimumFood"`
			HazardDamage int    `json:"hazardDamagePerTurn"`
			HazardMap    string `json:"hazardMap"`
			MapAuthor    string `json:"hazardMapAuthor"`
			Royale       struct {
				ShrinkEvery int `json:"shrinkEveryNTurns"`
			} `json:"royale"`
			Squad struct { // Typed bots expect it, though no ruleset here has squads.
				Collisions  bool `json:"allowBodyCollisions"`
				Elimination bool `json:"sharedElimination"`
				Health      bool `json:"sharedHealth"`
				Length      bool `json:"sharedLength"`
			} `json:"squad"`
		} `json:"settings"`
	} `json:"ruleset"`
	Map     string `json:"map"`
	Timeout int    `json:"timeout"`
	Source  string `json:"source"`
}

type wireSnake struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Latency latency `json:"latency"`
	Health  int     `json:"health"`
	Body    []point `json:"body"`
	Head    point   `json:"head"`
	Length  int     `json:"length"`
	Shout   string  `json:"shout"`
	Squad   string  `json:"squad"`
	Look    Look    `json:"customizations"`
}

// latency is milliseconds. It is sent as a string, which may be empty, and people write it as a number.
type latency int

func (l latency) MarshalText() ([]byte, error) { return strconv.AppendInt(nil, int64(l), 10), nil }

func (l *latency) UnmarshalJSON(text []byte) error {
	n, _ := strconv.Atoi(strings.Trim(string(text), `"`)) // What is no number was not measured.
	*l = latency(n)
	return nil
}

// request is the body of every POST to a bot.
type request struct {
	Game  wireGame `json:"game"`
	Turn  int      `json:"turn"`
	Board struct {
		Height  int         `json:"height"`
		Width   int         `json:"width"`
		Snakes  []wireSnake `json:"snakes"`
		Food    []point     `json:"food"`
		Hazards []point     `json:"hazards"`
	} `json:"board"`
	You wireSnake `json:"you"`
}

func (q *request) points(cells []sim.Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = point{c.X, int16(q.Board.Height) - 1 - c.Y}
	}
	return points
}

func (q *request) cells(points []point) (cells []sim.Cell) {
	for _, p := range points {
		cells = append(cells, sim.Cell{X: p.X, Y: int16(q.Board.Height) - 1 - p.Y})
	}
	return cells
}

// wireGame has an ID that tells the games of a tournament apart, and is the same each time that one is played.
func (s *Setup) wireGame() (g wireGame) {
	g.ID, g.Map, g.Timeout, g.Source = fmt.Sprintf("snake-%d-%d", s.Seed, s.Round), "standard", s.Timeout, "custom"
	g.Ruleset.Name, g.Ruleset.Version = s.Rules.Ruleset, fmt.Sprint("v", s.Version)
	settings := &g.Ruleset.Settings
	settings.FoodChance, settings.MinFood, settings.HazardDamage = s.Rules.FoodChance, s.Rules.MinFood, s.Rules.HazardDamage
	settings.Royale.ShrinkEvery = s.Rules.ShrinkEvery
	if s.Rules.Ruleset == battle.Royale {
		g.Map = "royale"
	}
	return g
}

func (s *Setup) identity(seat sim.Seat) (id, name string) {
	own := s.Seats[seat]
	return cmp.Or(own.ID, fmt.Sprint("seat-", seat)), cmp.Or(own.Name, string(own.Driver))
}

// Request is what a seat's bot is sent in this position.
func (r *Recorder) Request(you sim.Seat) []byte {
	q := request{Game: r.setup.wireGame(), Turn: r.game.Turn}
	q.Board.Width, q.Board.Height, q.Board.Snakes = r.setup.Rules.Size.W, r.setup.Rules.Size.H, []wireSnake{}
	q.Board.Food, q.Board.Hazards = q.points(r.game.Food), q.points(r.game.Hazards)
	for i, s := range r.game.Snakes {
		seat, body := sim.Seat(i), q.points(s.Body)
		last := r.Last(seat)
		snake := wireSnake{Latency: latency(last.Latency), Health: s.Health, Body: body, Head: body[0], Length: len(body), Shout: last.Shout, Look: r.setup.Seats[i].Look}
		snake.ID, snake.Name = r.setup.identity(seat)
		if s.Out == battle.Alive {
			q.Board.Snakes = append(q.Board.Snakes, snake)
		}
		if seat == you {
			q.You = snake
		}
	}
	text, _ := json.Marshal(&q) // It has only numbers and texts.
	return text
}

// setup seats the snakes of a request in order, at its position.
func (q *request) setup() *Setup {
	settings := q.Game.Ruleset.Settings
	s := NewSetup(battle.Rules{
		Ruleset: battle.Ruleset(strings.ToLower(string(cmp.Or(q.Game.Ruleset.Name, battle.Standard)))), Size: sim.Size{W: q.Board.Width, H: q.Board.Height},
		FoodChance: settings.FoodChance, MinFood: settings.MinFood, HazardDamage: settings.HazardDamage, ShrinkEvery: settings.Royale.ShrinkEvery,
	})
	s.Timeout = min(max(1, cmp.Or(q.Game.Timeout, s.Timeout)), int(time.Hour.Milliseconds()))
	s.From = &battle.Game{Rules: s.Rules, Turn: q.Turn, Food: q.cells(q.Board.Food), Hazards: q.cells(q.Board.Hazards)}
	for i, snake := range q.Board.Snakes {
		if snake.ID == q.You.ID {
			s.You = sim.Seat(i)
		}
		s.From.Snakes = append(s.From.Snakes, battle.Snake{Body: q.cells(snake.Body), Health: snake.Health})
		s.Seats = append(s.Seats, Seat{Driver: Web, ID: snake.ID, Name: Clean(snake.Name, MaxName), Look: snake.Look})
	}
	return s
}

// ReadRequest is for a server. It takes a ruleset that it does not know for standard, since some move is better than none.
func ReadRequest(data []byte) (s *Setup, you sim.Seat, err error) {
	var q request
	err = json.Unmarshal(data, &q)
	if err != nil {
		return nil, 0, explain(err)
	}
	name := &q.Game.Ruleset.Name
	if strings.Contains(string(*name), string(battle.Wrapped)) {
		*name = battle.Wrapped
	}
	*name, _ = usertext.OneOf(battle.Rulesets()...)(string(*name))
	s = q.setup()
	seat := slices.IndexFunc(s.Seats, func(s Seat) bool { return s.ID == q.You.ID })
	if seat < 0 {
		return nil, 0, errors.New(`"you" is not among the snakes of "board"`)
	}
	return s, sim.Seat(seat), s.From.Validate()
}

// explain puts a fault of JSON in the terms of the file.
func explain(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot be a JSON %s", cmp.Or(wrong.Field, "a request"), wrong.Value)
	}
	return fmt.Errorf("it is not sound JSON: %w", err)
}
