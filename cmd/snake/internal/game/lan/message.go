package lan

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/replay"
)

// version is that of the messages. Both sides must also have the same rules.
const version = 1

// Limits of what is read.
const (
	mostRequestBytes = 512
	mostNewsBytes    = 8 << 20 // the largest level fits
	mostMembers      = 12
	mostMoves        = 1 << 15 // a round at the highest speed fits
)

// request is a line from a guest. It names no seat, so a guest can steer only its own.
type request struct {
	Hello *hello         `json:"hello,omitzero"`
	Name  *string        `json:"name,omitzero"`
	Ready *bool          `json:"ready,omitzero"`
	Turn  *turn          `json:"turn,omitzero"`
	Ping  *time.Duration `json:"ping,omitzero"` // by the guest's clock
}

type hello struct {
	Version int         `json:"version"`
	Rules   sim.Version `json:"rules"`
	Code    string      `json:"code"`
	Name    string      `json:"name"`
	Token   token       `json:"token,omitzero"`
}

// token is the secret by which a guest that was dropped is known again.
type token string

// serial counts a seat's turns, or a host's rounds.
type serial int

// turn is a key press, and the move that its player saw.
type turn struct {
	Round  serial   `json:"round"`
	Serial serial   `json:"serial"`
	Move   int      `json:"move"`
	Turn   sim.Turn `json:"turn"`
}

// news is a line from the host.
type news struct {
	Goodbye Trouble  `json:"goodbye,omitzero"`
	Token   token    `json:"token,omitzero"`
	Room    *Room    `json:"room,omitzero"`
	Offer   []byte   `json:"offer,omitzero"` // a replay with no moves
	Round   *opening `json:"round,omitzero"`
	Move    *move    `json:"move,omitzero"`
	Pong    *pong    `json:"pong,omitzero"`
}

// Room is who is there, players first and in the order of their seats.
type Room struct {
	Members []Member `json:"members"`
	You     int      `json:"you"`
	Players int      `json:"players"` // seats for people; any other members watch
	FirstTo int      `json:"first_to"`
}

// Member is a person in a Room.
type Member struct {
	ID    MemberID `json:"id"`
	Name  string   `json:"name"`
	Ready bool     `json:"ready,omitzero"`
	Away  bool     `json:"away,omitzero"` // a bot steers
}

// MemberID tells members apart, however the others come and go.
type MemberID int

// opening is a round so far.
type opening struct {
	Serial  serial             `json:"serial"`
	Replay  []byte             `json:"replay"`
	Start   time.Duration      `json:"start"` // of the first move, by the host's clock
	Seat    *sim.Seat          `json:"seat"`  // null to watch
	FirstTo int                `json:"first_to"`
	Wins    [sim.MaxSnakes]int `json:"wins"`
}

type move struct {
	Steers [sim.MaxSnakes][2]sim.Turn `json:"steers"`
	Used   [sim.MaxPlayers]serial     `json:"used"` // each seat's last turn that has been dealt with
	Hash   uint32                     `json:"hash"`
	Start  time.Duration              `json:"start"`
}

type pong struct {
	Sent  time.Duration `json:"sent"`
	Heard time.Duration `json:"heard"` // by the host's clock
}

func decodeRequest(line []byte) (r request, err error) {
	if json.Unmarshal(line, &r) != nil || r.Turn != nil && r.Turn.Turn > sim.TurnClockwise {
		return request{}, Garbled
	}
	if r.Hello != nil {
		r.Hello.Name = settings.CleanName(r.Hello.Name)
	}
	if r.Name != nil {
		*r.Name = settings.CleanName(*r.Name)
	}
	return r, nil
}

func decodeNews(line []byte) (n news, err error) {
	const longestToken = 64
	if json.Unmarshal(line, &n) != nil || len(n.Token) > longestToken ||
		n.Room != nil && !n.Room.tidy() || n.Round != nil && !n.Round.valid() || n.Move != nil && !n.Move.valid() {
		return news{}, Garbled
	}
	return n, nil
}

func between(n, least, most int) bool { return least <= n && n <= most }

func (r *Room) tidy() (valid bool) {
	if len(r.Members) > mostMembers {
		return false
	}
	for i := range r.Members {
		r.Members[i].Name = settings.CleanName(r.Members[i].Name)
	}
	return between(r.You, 0, len(r.Members)-1) && between(r.Players, 0, sim.MaxPlayers) && between(r.FirstTo, 0, settings.MaxFirstTo)
}

func (o *opening) valid() bool {
	return between(o.FirstTo, 1, settings.MaxFirstTo) && slices.Min(o.Wins[:]) >= 0 && slices.Max(o.Wins[:]) < o.FirstTo
}

func (m *move) valid() bool {
	return !slices.ContainsFunc(m.Steers[:], func(turns [2]sim.Turn) bool { return max(turns[0], turns[1]) > sim.TurnClockwise })
}

func shareable(r *sim.Rules) bool { return r.Versus() && !r.Puzzle && r.Players > 0 }

// cleanLevel keeps what a level only shows to what a level file could hold. Its hint is never sent.
func cleanLevel(l *sim.Level) {
	l.Name = level.OneLine(strings.Map(func(r rune) rune {
		if usertext.Visible(string(r)) != string(r) {
			return ' '
		}
		return r
	}, l.Name), level.MaxName)
	world, err := display.ParseWorld(l.World)
	if l.World = string(world); err != nil {
		l.World = ""
	}
	l.Par = min(max(l.Par, 0), level.MaxPar)
}

// resume plays a round of versus that came over the network up to where it stands.
func resume(ctx context.Context, data []byte) (*replay.Recorder, error) {
	run, err := replay.Decode(data)
	if err != nil || !shareable(&run.Setup.Rules) || run.Moves() > mostMoves {
		return nil, Garbled
	}
	if run.Setup.Level != nil {
		cleanLevel(run.Setup.Level)
	}
	recorder, err := replay.ResumeContext(ctx, run, func(int) {})
	if err != nil {
		return nil, OutOfStep
	}
	return recorder, nil
}
