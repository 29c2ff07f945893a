package lan

import (
	"cmp"
	"errors"
	"syscall"

	"snake/cmd/snake/internal/words"
)

// Trouble is why a game cannot be hosted, joined or gone on with. A host sends some by name.
type Trouble string

// The troubles.
const (
	WrongCode    Trouble = "code"
	OtherVersion Trouble = "version"
	Full         Trouble = "full"
	Removed      Trouble = "removed"
	Closed       Trouble = "closed"
	Flooding     Trouble = "flooding"
	Guessing     Trouble = "guessing"
	Garbled      Trouble = "garbled"
	OutOfStep    Trouble = "step"
	Lost         Trouble = "lost"
	Unreachable  Trouble = "unreachable"
	NoPermission Trouble = "permission"
	BusyPort     Trouble = "busy"
	NoAddress    Trouble = "address"
)

func (t Trouble) Error() string { return string(t.Phrase()) }

var phrases = map[Trouble]words.Phrase{
	WrongCode:    "That code is wrong. The host's lobby shows the right one.",
	OtherVersion: "The host has another version of the game. You both need the same.",
	Full:         "That game is full.",
	Removed:      "The host removed you from the game.",
	Closed:       "The host has closed the game.",
	Flooding:     "The host got too many messages from this machine.",
	Guessing:     "Too many wrong codes came from this machine. Wait a few seconds.",
	OutOfStep:    "Your game fell out of step with the host's. Join again to catch up.",
	Lost:         "The connection to the host was lost. If the game goes on, join again to get your snake back.",
	Unreachable:  "No game answers at that address. Check it, and the host's firewall.",
	NoPermission: "No game answers. Check the address, and Local Network in System Settings, Privacy & Security.",
	BusyPort:     "That port is busy. Close the other game, or host with --listen and another port.",
	NoAddress:    "This machine cannot listen at that address.",
	Garbled:      "What answers at that address is not this game.",
}

// Phrase tells a player what happened, and what to do. A trouble that this release does not know counts as Garbled.
func (t Trouble) Phrase() words.Phrase {
	return cmp.Or(phrases[t], phrases[Garbled])
}

func listenTrouble(err error) Trouble {
	const inUseOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return BusyPort
	}
	return NoAddress
}
