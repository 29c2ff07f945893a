package sockets

import (
	"cmp"
	"net"
	"slices"
	"strings"
)

// adapter is this machine on one network.
type adapter struct {
	net.Interface
	network *net.IPNet
}

// reach is how likely an adapter is to be the one that guests are on. The lowest is the likeliest.
type reach uint8

const (
	homeNetwork reach = iota
	sideNetwork       // a tunnel, or a cable with no router
	innerBridge       // to this machine's own containers and virtual machines
	unplugged
)

func (a adapter) reach() reach {
	switch {
	case a.Flags&net.FlagRunning == 0:
		return unplugged
	case a.namedLike("docker", "br-", "virbr", "lxcbr", "lxdbr", "incusbr", "podman", "cni", "veth", "vmnet", "vmware", "vboxnet", "virtualbox", "bridge1"):
		return innerBridge
	case a.Flags&net.FlagPointToPoint != 0 || a.network.IP.IsLinkLocalUnicast():
		return sideNetwork
	}
	return homeNetwork
}

// namedLike goes by names, since no flag tells a container's bridge from a real one.
func (a adapter) namedLike(prefixes ...string) bool {
	name := strings.ToLower(a.Name)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// adapters are those that are up and have an IPv4 address, without loopback, the likeliest first.
func adapters() (found []adapter) {
	interfaces, _ := net.Interfaces() // without any, there is nobody to find
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && network.IP.To4() != nil && i.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp {
				found = append(found, adapter{i, network})
			}
		}
	}
	sortAdapters(found)
	return found
}

func sortAdapters(all []adapter) {
	slices.SortStableFunc(all, func(a, b adapter) int { return cmp.Compare(a.reach(), b.reach()) })
}

// offered is what a guest would type. An address that no other machine can reach is left out, unless there is no better.
func offered(listener *net.TCPAddr, sorted []adapter) (addresses []string) {
	if !listener.IP.IsUnspecified() {
		return []string{asTyped(listener.IP, listener.Port)}
	}
	if len(sorted) == 0 {
		return []string{asTyped(net.IPv4(127, 0, 0, 1), listener.Port)}
	}
	worst := max(sideNetwork, sorted[0].reach())
	for _, a := range sorted {
		if a.reach() <= worst {
			addresses = append(addresses, asTyped(a.network.IP, listener.Port))
		}
	}
	return addresses
}
