package referee

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"runtime"
	"strings"
	"time"

	"snake/cmd/snake/internal/content/battlebot"
	"snake/cmd/snake/internal/content/battlegame"
)

// The bounds of the server.
const (
	maxRequest    = 256 << 10
	margin        = 100 * time.Millisecond // by which an answer is ahead of the game's timeout
	slack         = 15 * time.Millisecond  // for the search to stop and the answer to go out
	longestSearch = 5 * time.Second
	longestRead   = 5 * time.Second
	mostSearches  = 64 // at once; a further request is refused
)

// Serve offers the expert as a Battlesnake bot until ctx ends. An address that names no host is on loopback.
func Serve(ctx context.Context, address, version string, listening func(url string)) error {
	host, port, err := net.SplitHostPort(strings.TrimSpace(address))
	if err != nil {
		host = strings.Trim(address, "[] ")
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), cmp.Or(port, "8000")))
	if err != nil {
		return err
	}
	server := newServer(version)
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	listening("http://" + listener.Addr().String())
	err = server.Serve(listener)
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

// newServer keeps nothing between requests, so it can play any number of games.
func newServer(version string) *http.Server {
	routes, places := http.NewServeMux(), make(chan struct{}, mostSearches)
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, map[string]string{"apiversion": "1", "author": "Snake", "color": "#ff7a45", "head": "default", "tail": "default", "version": version})
	})
	ignore := func(w http.ResponseWriter, _ *http.Request) { reply(w, struct{}{}) }
	routes.HandleFunc("POST /start", ignore)
	routes.HandleFunc("POST /end", ignore)
	routes.HandleFunc("POST /move", func(w http.ResponseWriter, r *http.Request) {
		select {
		case places <- struct{}{}:
			defer func() { <-places }()
			serveMove(w, r)
		default:
			http.Error(w, "too many moves are being asked for at once", http.StatusServiceUnavailable)
		}
	})
	return &http.Server{Handler: routes, ReadTimeout: longestRead, WriteTimeout: 3 * longestSearch, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10}
}

func serveMove(w http.ResponseWriter, r *http.Request) {
	began := time.Now()
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
	if err != nil {
		http.Error(w, "a request may be at most 256 KB, and must come within 5 seconds", http.StatusRequestEntityTooLarge)
		return
	}
	setup, you, err := battlegame.ReadRequest(body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	due := began.Add(min(time.Duration(setup.Timeout)*time.Millisecond-margin-slack, longestSearch))
	move := new(battlebot.Bot).Search(setup.From, you, math.MaxInt, func() bool {
		runtime.Gosched() // Searches take short turns, so that each sees its deadline in time.
		return time.Now().After(due) || r.Context().Err() != nil
	})
	reply(w, moveAnswer{Move: move.String()})
}

func reply[Body any](w http.ResponseWriter, body Body) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // A caller that has gone needs no answer.
}
