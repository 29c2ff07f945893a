package rival

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"snake/cmd/snake/internal/usertext"
)

// maxAnswer is the most that is read of a bot's answer.
const maxAnswer = 64 << 10

// ErrSilent is the error for a bot that has not answered by its deadline.
var ErrSilent = errors.New("it did not answer in time")

var errUnreachable = errors.New("it cannot be reached")

// Site is the URL of a Battlesnake bot, with its kept connections. It follows no
// redirect and uses no proxy, so it reaches nothing but what the player typed.
type Site struct {
	url       *url.URL
	transport *http.Transport
}

func isURL(text string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(text), "://")
	return found && (scheme == "http" || scheme == "https")
}

// parseSite leaves any password and query out of the name, which goes into replays.
func parseSite(text string) (Rival, error) {
	const keptConnections = 256
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" {
		return Rival{}, fmt.Errorf("%.80q is not a URL such as http://localhost:8000", text)
	}
	transport := &http.Transport{MaxIdleConnsPerHost: keptConnections, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: maxAnswer, DisableCompression: true}
	return Rival{name: usertext.Visible(strings.TrimSuffix(u.Host+u.Path, "/")), site: &Site{u, transport}}, nil
}

// Call posts some JSON to a path under the URL. With none it gets the path.
func (s *Site) Call(ctx context.Context, path string, body []byte) ([]byte, error) {
	method := http.MethodPost
	if body == nil {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(ctx, method, s.url.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header["Idempotency-Key"] = nil // This lets it be sent again if the bot has just closed a kept connection.
	client := http.Client{Transport: s.transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return nil, plainCause(ctx, err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	switch {
	case err != nil:
		return nil, plainCause(ctx, err)
	case response.StatusCode/100 == 3:
		return nil, fmt.Errorf("it answered with a redirect (%d), which is not followed", response.StatusCode)
	case response.StatusCode/100 != 2:
		return nil, fmt.Errorf("it answered with the status %d", response.StatusCode)
	case len(answer) > maxAnswer:
		return nil, fmt.Errorf("its answer is over %d KB", maxAnswer>>10)
	}
	return answer, nil
}

// plainCause drops the URL from an error, since the notice names the bot.
func plainCause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ErrSilent
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return fmt.Errorf("%w (%w)", errUnreachable, failed.Err)
	}
	return cmp.Or(errors.Unwrap(err), err)
}
