package sockets

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"io"
	"net"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/dns/dnsmessage"
	"golang.org/x/net/ipv4"

	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/words"
)

const (
	service    = "_snake._tcp"
	nameEntry  = "name" // holds the host's name in hex, which every release reads
	mostNearby = 32
	lookTime   = time.Second
)

// gameID is the same on all of a host's networks.
type gameID string

// sighting is a game, as it answered on one network.
type sighting struct {
	id gameID
	lan.Nearby
}

func mdnsGroup() *net.UDPAddr { return &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353} }

// openMDNS shares port 5353 with the system's own responder. Closing the server closes the socket too.
func (a adapter) openMDNS(options ...mdns.ServerOption) (*mdns.Conn, *ipv4.PacketConn, error) {
	udp, err := net.ListenUDP("udp4", mdnsGroup())
	if err != nil {
		return nil, nil, err
	}
	socket := ipv4.NewPacketConn(udp)
	quiet := &logging.DefaultLoggerFactory{Writer: io.Discard}
	options = append(options, mdns.WithInterfaces(a.Interface), mdns.WithLoggerFactory(quiet), mdns.WithCacheRefresh(false))
	server, err := mdns.NewServer(socket, nil, options...)
	if err != nil {
		udp.Close()
		return nil, nil, err
	}
	return server, socket, nil
}

// Announce answers on each network that can reach the listener, which on loopback is none.
func (Network) Announce(at net.Addr, name string) (addresses []string, stop func()) {
	listener, _ := at.(*net.TCPAddr)
	id := "snake-" + rand.Text()[:8]
	game := mdns.ServiceInstance{
		Instance: id, Service: service, Port: uint16(listener.Port),
		Text: []mdns.TXTEntry{mdns.NewTXTString(nameEntry, hex.EncodeToString([]byte(name)))},
	}
	all := adapters()
	var servers []*mdns.Conn
	for _, a := range all {
		if !listener.IP.IsUnspecified() && !listener.IP.Equal(a.network.IP) {
			continue
		}
		server, _, err := a.openMDNS(mdns.WithLocalNames(id+".local"), mdns.WithLocalAddress(a.network.IP), mdns.WithService(game))
		if err == nil { // or else the address can still be typed
			servers = append(servers, server)
		}
	}
	return offered(listener, all), func() {
		for _, server := range servers {
			server.Close()
		}
	}
}

// Look asks on every network at once. A game that answers on several is listed at its likeliest address.
func (Network) Look(ctx context.Context) (found []lan.Nearby) {
	ctx, cancel := context.WithTimeout(ctx, lookTime)
	defer cancel()
	all := adapters()
	lists := make([][]sighting, len(all))
	var asking sync.WaitGroup
	for i, a := range all {
		asking.Go(func() { lists[i] = a.look(ctx) })
	}
	asking.Wait()
	listed := map[gameID]bool{}
	for _, s := range slices.Concat(lists...) {
		if !listed[s.id] {
			listed[s.id] = true
			found = append(found, s.Nearby)
		}
	}
	return found
}

// look believes only answers that point into the adapter's own network.
func (a adapter) look(ctx context.Context) (found []sighting) {
	server, socket, err := a.openMDNS(mdns.WithQueryInterval(2 * lookTime))
	if err != nil {
		return nil // a network that cannot be asked has no games
	}
	var lock sync.Mutex
	server.OnServiceDiscovered(func(answer mdns.ServiceEvent) {
		lock.Lock()
		defer lock.Unlock()
		if answer.Instance.Service == service && a.network.Contains(answer.Addr.AsSlice()) && len(found) < mostNearby {
			found = append(found, sightingOf(&answer))
		}
	})
	err = server.Browse(ctx, service)
	if err == nil {
		a.ask(socket)
		<-ctx.Done()
	}
	server.Close() // which waits for the last answer to be taken
	return found
}

// ask repeats the library's question from port 5353, as RFC 6762 §5.2 wants. The library asks
// from another port, and is answered there, where a firewall that allows mDNS lets nothing in.
func (a adapter) ask(socket *ipv4.PacketConn) {
	question := dnsmessage.Question{Name: dnsmessage.MustNewName(service + ".local."), Type: dnsmessage.TypePTR, Class: dnsmessage.ClassINET}
	packet, _ := (&dnsmessage.Message{Questions: []dnsmessage.Question{question}}).Pack() // it is always the same
	err := socket.SetMulticastInterface(&a.Interface)
	if err == nil {
		_, _ = socket.WriteTo(packet, nil, mdnsGroup()) // the next look asks again
	}
}

func sightingOf(answer *mdns.ServiceEvent) sighting {
	s := sighting{id: gameID(answer.Instance.Instance)}
	s.Address = asTyped(answer.Addr.AsSlice(), int(answer.Instance.Port))
	for _, entry := range answer.Instance.Text {
		if entry.Key == nameEntry {
			name, _ := hex.DecodeString(string(entry.Value)) // a game needs no name
			s.Name = settings.CleanName(string(name))
		}
	}
	return s
}

// LookAdvice says what to allow when no game is found.
func LookAdvice() words.Phrase {
	if runtime.GOOS == "darwin" {
		return "Snake needs Local Network, in System Settings, Privacy & Security."
	}
	return "Both firewalls must allow UDP port 5353. Or type the host's address."
}

// mostMisses is how many looks in a row a game may fail to answer. Wi-Fi loses multicast often.
const mostMisses = 4

// Sightings is the list of the games nearby, over many looks. Its zero value is empty.
type Sightings struct {
	Games  []lan.Nearby   // by address
	misses map[string]int // of each address
}

// Note takes in the answers to one look.
func (s *Sightings) Note(found []lan.Nearby) {
	var games []lan.Nearby
	misses := map[string]int{}
	keep := func(game lan.Nearby, missed int) {
		_, listed := misses[game.Address]
		if !listed && missed <= mostMisses {
			misses[game.Address] = missed
			games = append(games, game)
		}
	}
	for _, game := range found {
		keep(game, 0)
	}
	for _, game := range s.Games {
		keep(game, s.misses[game.Address]+1)
	}
	slices.SortFunc(games, func(a, b lan.Nearby) int { return strings.Compare(a.Address, b.Address) })
	s.Games, s.misses = games, misses
}
