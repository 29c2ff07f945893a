package lan

import (
	"bufio"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"snake/cmd/snake/internal/game/lan/link"
	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

// version is that of the messages. Both sides must also have the same rules.
const version = 2

// Limits of what is read.
const (
	mostRequestBytes = 512
	mostNewsBytes    = 8 << 20 // the largest level fits
	mostMembers      = 12
	mostMoves        = 1 << 15 // a round at the highest speed fits
)

// readTimeout is how long the other side may say nothing. A guest pings far more often.
const readTimeout = 3 * time.Second

type toGuest = link.Link[news]

// receive reads the next message. It fails with a Trouble.
func receive[In, Out any](l *link.Link[Out], timeout time.Duration, decode func([]byte) (In, error)) (message In, err error) {
	line, err := l.Receive(timeout)
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return message, Garbled
	case err != nil:
		return message, Lost
	}
	return decode(line)
}

// request is a line from a guest. It names no seat, so a guest can steer only its own.
type request struct {
	Hello *hello         `json:"hello,omitzero"`
	Name  *string        `json:"name,omitzero"`
	Ready *bool          `json:"ready,omitzero"`
	Turn  *turn          `json:"turn,omitzero"`
	Ping  *time.Duration `json:"ping,omitzero"` // by the guest's clock
	Sit   bool           `json:"sit,omitzero"`  // asks for any free seat
	Seen  serial         `json:"seen,omitzero"` // the round whose end the guest has seen
}

type hello struct {
	Version int         `json:"version"`
	Rules   sim.Version `json:"rules"`
	Code    string      `json:"code"`
	Name    string      `json:"name"`
	Token   token       `json:"token,omitzero"`
	Key     key         `json:"key,omitzero"`
}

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

	CalledOff bool `json:"called_off,omitzero"` // the host has ended the match early
}

// opening is a round as far as it has been played. A guest gets it when the round begins, or on joining.
type opening struct {
	Serial  serial             `json:"serial"`
	Replay  []byte             `json:"replay"`
	Start   time.Duration      `json:"start"` // of the first move, by the host's clock
	Seat    *sim.Seat          `json:"seat"`  // null to watch
	FirstTo int                `json:"first_to"`
	Wins    [sim.MaxSnakes]int `json:"wins"`
	Members []Member           `json:"members"` // as they sit, or sat at the end of the match

	// A round that has outgrown its replay goes on with these moves, and comes to this hash.
	Later []steers `json:"later,omitzero"`
	Hash  uint32   `json:"hash"`
}

// steers is what each snake took for one move.
type steers [sim.MaxSnakes][2]sim.Turn

type move struct {
	Steers  steers                 `json:"steers"`
	Used    [sim.MaxPlayers]serial `json:"used"` // each seat's last turn that has been dealt with
	Hash    uint32                 `json:"hash"`
	Start   time.Duration          `json:"start"`
	Hurried bool                   `json:"hurried,omitzero"` // bots steer all the snakes that are left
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
		n.Room != nil && !n.Room.sanitise() || n.Round != nil && !n.Round.sanitise() || n.Move != nil && n.Move.Steers.garbled() {
		return news{}, Garbled
	}
	return n, nil
}

func between(n, least, most int) bool { return least <= n && n <= most }

func (o *opening) sanitise() (valid bool) {
	return sanitiseMembers(o.Members) && len(o.Later) <= mostMoves && !slices.ContainsFunc(o.Later, steers.garbled) &&
		between(o.FirstTo, 1, settings.MaxFirstTo) && slices.Min(o.Wins[:]) >= 0 && slices.Max(o.Wins[:]) < o.FirstTo
}

func (s steers) garbled() bool {
	return slices.ContainsFunc(s[:], func(turns [2]sim.Turn) bool { return max(turns[0], turns[1]) > sim.TurnClockwise })
}

func shareable(r *sim.Rules) bool { return r.Versus() && !r.Puzzle && r.Players > 0 }
