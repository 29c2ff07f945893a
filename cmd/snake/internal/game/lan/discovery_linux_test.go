package lan_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"snake/cmd/snake/internal/dev/netns"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/lan/sockets"
)

// This test runs itself twice more, as two machines with one cable between them. Each has a
// network namespace of its own, so no packet reaches a real network.
const (
	machineVariable  = "SNAKE_TEST_MACHINE"
	hostIP, guestIP  = "192.0.2.1", "192.0.2.2"
	hostName         = "Zoë's 蛇 \\.|=\"🐍"
	discoveryTimeout = time.Minute
)

func TestAGameIsFoundThroughAFirewallThatAllowsMDNSUnlessItIsOnLoopback(t *testing.T) {
	switch os.Getenv(machineVariable) {
	case "guest":
		beGuest(t)
	case "host":
		beHost(t)
	default:
		t.Parallel()
		guest := netns.Isolate(t, newMachine(t, "guest"))
		if out, err := guest.CombinedOutput(); err != nil {
			t.Fatalf("in a network namespace: %v\n%s", err, out)
		}
	}
}

func newMachine(t *testing.T, role string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), discoveryTimeout)
	t.Cleanup(cancel)
	machine := exec.CommandContext(ctx, "/proc/self/exe", "-test.run=^"+t.Name()+"$", "-test.timeout="+discoveryTimeout.String())
	machine.Env = append(os.Environ(), machineVariable+"="+role, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	machine.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	return machine
}

// requireNoNetwork holds only in a new namespace, where not even loopback is up.
func requireNoNetwork(t *testing.T) {
	if addresses, err := net.InterfaceAddrs(); err != nil || len(addresses) > 0 {
		t.Fatalf("this is no new namespace: %v, %v", addresses, err)
	}
}

func ip(t *testing.T, commands ...string) {
	for _, command := range commands {
		if out, err := exec.Command("ip", strings.Fields(command)...).CombinedOutput(); err != nil {
			t.Fatalf("ip %s: %v\n%s", command, err, out)
		}
	}
}

// awaitCarrier waits for the kernel, which may take a second to notice a cable.
func awaitCarrier(t *testing.T, name string) {
	for ; ; time.Sleep(10 * time.Millisecond) {
		adapter, err := net.InterfaceByName(name)
		if err != nil {
			t.Fatal(err)
		}
		if adapter.Flags&net.FlagRunning != 0 {
			return
		}
	}
}

// udp counts this machine's open UDP sockets, and the datagrams that it has ever sent.
func udp(t *testing.T) (sockets, sent int) {
	read := func(name string) string {
		text, err := os.ReadFile("/proc/self/net/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	var rows [][]string
	for line := range strings.Lines(read("snmp")) {
		if strings.HasPrefix(line, "Udp:") {
			rows = append(rows, strings.Fields(line))
		}
	}
	sent, err := strconv.Atoi(rows[1][slices.Index(rows[0], "OutDatagrams")])
	if err != nil {
		t.Fatal(err)
	}
	return strings.Count(read("udp"), "\n") - 1, sent
}

// beHost hosts at each address that it is sent, and answers with whether it has UDP sockets, and with its addresses.
func beHost(t *testing.T) {
	requireNoNetwork(t)
	fmt.Println("alone")
	orders := bufio.NewScanner(os.Stdin)
	orders.Scan() // the cable is in
	ip(t, "link set lo up", "address add "+hostIP+"/24 dev host", "link set host up")
	// Neither a container's bridge nor a dead cable is to be offered to guests.
	ip(t, "link add docker0 type veth peer name inside", "address add 198.51.100.1/24 dev docker0", "link set docker0 up", "link set inside up")
	ip(t, "link add dead type veth peer name unplugged", "address add 203.0.113.1/24 dev dead", "link set dead up")
	// Like ufw, the guest's firewall lets no UDP through but multicast.
	ip(t, "rule add to "+guestIP+" ipproto udp blackhole")
	awaitCarrier(t, "host")
	for stop := func() {}; orders.Scan(); {
		stop()
		party, err := lan.Open(sockets.Network{}, orders.Text(), code, hostName, func() {})
		if err != nil {
			t.Fatal(err)
		}
		stop = party.Close
		sockets, _ := udp(t)
		fmt.Println(sockets > 0, party.Host.Addresses)
	}
}

func beGuest(t *testing.T) {
	requireNoNetwork(t)
	host := newMachine(t, "host")
	orders, _ := host.StdinPipe()
	out, _ := host.StdoutPipe()
	if err := host.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		orders.Close()
		rest, _ := io.ReadAll(out)
		if err := host.Wait(); err != nil {
			t.Errorf("the host: %v\n%s", err, rest)
		}
	}()
	answers := bufio.NewScanner(out)
	hear := func(want string) {
		if answers.Scan(); answers.Text() != want {
			t.Fatalf("the host says %q, want %q", answers.Text(), want)
		}
	}
	look := func(want ...lan.Nearby) {
		var found []lan.Nearby
		for range 1 + 2*len(want) { // a busy machine may answer late
			if found = (sockets.Network{}).Look(t.Context()); len(found) > 0 {
				break
			}
		}
		if !slices.Equal(found, want) {
			t.Errorf("found %q, want %q", found, want)
		}
	}
	hear("alone")
	ip(t, fmt.Sprint("link add name guest type veth peer name host netns ", host.Process.Pid),
		"address add "+guestIP+"/24 dev guest", "link set guest up")

	fmt.Fprint(orders, "plugged\n\n")
	hear("true [" + hostIP + "]")
	byAddress := &table{TB: t, network: sockets.Network{}, address: hostIP}
	if names := byAddress.call(sockets.Network{}, code, "Ann").names(); !slices.Equal(names, []string{hostName, "Ann"}) {
		t.Errorf("by address it finds %q", names)
	}
	if sockets, sent := udp(t); sockets+sent > 0 {
		t.Errorf("joining by address has %d UDP sockets, and sent %d datagrams", sockets, sent)
	}
	look(lan.Nearby{Name: hostName, Address: hostIP}) // with no router, as on a bare cable

	ip(t, "route add default dev guest")
	fmt.Fprintln(orders, hostIP+":4000")
	hear("true [" + hostIP + ":4000]")
	look(lan.Nearby{Name: hostName, Address: hostIP + ":4000"})
	if _, sent := udp(t); sent == 0 {
		t.Error("looking sent no datagram that this test can count")
	}

	fmt.Fprintln(orders, "127.0.0.1")
	hear("false [127.0.0.1]")
	look()
}
