package lan

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"io"
	"log"
	"net"
	"slices"
	"strings"
	"sync"

	"snake/cmd/snake/internal/storage/settings"

	"github.com/hashicorp/mdns"
)

const (
	service    = "_snake._tcp"
	mostNearby = 32
)

// adapter is this machine on one network.
type adapter struct {
	net.Interface
	network *net.IPNet
}

// adapters are those with an IPv4 address that other machines can reach.
func adapters() (found []adapter) {
	interfaces, _ := net.Interfaces() // without any, there is nobody to find
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && i.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp {
				found = append(found, adapter{i, network})
			}
		}
	}
	return found
}

func quiet() *log.Logger { return log.New(io.Discard, "", 0) }

// Announce answers on each network that can reach the listener, which on loopback is none.
func (Sockets) Announce(at net.Addr, name string) (addresses []string, stop func()) {
	listener, _ := at.(*net.TCPAddr)
	var servers []*mdns.Server
	for _, a := range adapters() {
		if !listener.IP.IsUnspecified() && !listener.IP.Equal(a.network.IP) {
			continue
		}
		addresses = append(addresses, asTyped(a.network.IP, listener.Port))
		// The name is in hex, since the library passes on DNS's escapes.
		id, text := "snake-"+rand.Text()[:8], []string{"name=" + hex.EncodeToString([]byte(name))}
		zone, err := mdns.NewMDNSService(id, service, "", id+".local.", listener.Port, []net.IP{a.network.IP}, text)
		if err != nil {
			continue // the address can still be typed
		}
		if server, err := mdns.NewServer(&mdns.Config{Zone: zone, Iface: &a.Interface, Logger: quiet()}); err == nil {
			servers = append(servers, server)
		}
	}
	if len(addresses) == 0 && listener.IP.IsUnspecified() {
		addresses = []string{asTyped(net.IPv4(127, 0, 0, 1), listener.Port)}
	} else if len(addresses) == 0 {
		addresses = []string{asTyped(listener.IP, listener.Port)}
	}
	return addresses, func() {
		for _, server := range servers {
			_ = server.Shutdown() // it never fails
		}
	}
}

// Look asks on every network at once.
func (Sockets) Look(ctx context.Context) []Nearby {
	all := adapters()
	lists := make([][]Nearby, len(all))
	var asking sync.WaitGroup
	for i, a := range all {
		asking.Go(func() { lists[i] = a.look(ctx) })
	}
	asking.Wait()
	found := slices.Concat(lists...)
	slices.SortFunc(found, func(a, b Nearby) int { return strings.Compare(a.Address, b.Address) })
	return slices.Compact(found)
}

// look believes only answers that point into the adapter's own network.
func (a adapter) look(ctx context.Context) (found []Nearby) {
	entries := make(chan *mdns.ServiceEntry, mostNearby)
	query := mdns.QueryParam{Service: service, Interface: &a.Interface, Entries: entries, DisableIPv6: true, Logger: quiet()}
	if mdns.QueryContext(ctx, &query) != nil {
		// The library cannot ask by IPv4 where there is no router, but hosts answer by IPv6 too.
		query.DisableIPv4, query.DisableIPv6 = true, false
		_ = mdns.QueryContext(ctx, &query) // a network that cannot be asked has no games
	}
	close(entries)
	for entry := range entries {
		name, err := hex.DecodeString(strings.TrimPrefix(entry.Info, "name="))
		if err == nil && strings.Contains(entry.Name, service) && a.network.Contains(entry.AddrV4) {
			found = append(found, Nearby{settings.CleanName(string(name)), asTyped(entry.AddrV4, entry.Port)})
		}
	}
	return found
}
