package lan

import (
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

// Phrase tells a player what happened, and what to do.
func (t Trouble) Phrase() words.Phrase {
	switch t {
	case WrongCode:
		return "That code is wrong. The host's lobby shows the right one."
	case OtherVersion:
		return "The host has another version of the game. You both need the same."
	case Full:
		return "That game is full."
	case Removed:
		return "The host removed you from the game."
	case Closed:
		return "The host has closed the game."
	case Flooding:
		return "The host got too many messages from this machine."
	case Guessing:
		return "Too many wrong codes came from this machine. Wait a few seconds."
	case OutOfStep:
		return "Your game fell out of step with the host's. Join again to catch up."
	case Lost:
		return "The connection to the host was lost. If the game goes on, join again to get your snake back."
	case Unreachable:
		return "No game answers at that address. Check it, and the host's firewall."
	case NoPermission:
		return "No game answers. Check the address, and Local Network in System Settings, Privacy & Security."
	case BusyPort:
		return "That port is busy. Close the other game, or host with --listen and another port."
	case NoAddress:
		return "This machine cannot listen at that address."
	}
	return "What answers at that address is not this game."
}

func listenTrouble(err error) Trouble {
	const inUseOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return BusyPort
	}
	return NoAddress
}
