package cli

import (
	"fmt"
	"regexp"
	"strings"

	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/sim"
)

// openHost is `snake host`. The game waits in the lobby, whatever the flags.
func (r *request) openHost(l *launch.Launch) error {
	switch {
	case l.Players != 1:
		return misuse("--players must be 1 in '%v'; --guests says how many more will join", r.command)
	case l.Choice.Mode == sim.Rush:
		return r.refuseRush()
	}
	err := r.openGame(l)
	l.Direct, l.Network = false, new(r.network)
	l.Network.Hosts = true
	return err
}

// openJoin is `snake join`.
func (r *request) openJoin(l *launch.Launch) (err error) {
	l.Network = new(r.network)
	if len(r.files) > 0 {
		l.Network.Address, err = parseAddress(r.files[0])
		if err != nil {
			return misuse("%v", err)
		}
	}
	if _, err := fit(l, sim.Size{}); err != nil { // the grid is the host's
		return err
	}
	return r.checkOutput(l.Record, replayFile, nil)
}

// parseAddress refuses only an empty address. The network reports any other mistake.
func parseAddress(text string) (string, error) {
	if address := strings.TrimSpace(text); address != "" {
		return address, nil
	}
	return "", fmt.Errorf("%.40q is not an address: give HOST, HOST:PORT or :PORT", text)
}

// parseCode gives a code in capitals.
func parseCode(text string) (string, error) {
	if code := strings.TrimSpace(text); len(code) <= lan.MaxCode && regexp.MustCompile(`^[[:alnum:]]+$`).MatchString(code) {
		return strings.ToUpper(code), nil
	}
	return "", fmt.Errorf("%.40q is not 1 to %d letters (A to Z) or digits", text, lan.MaxCode)
}
