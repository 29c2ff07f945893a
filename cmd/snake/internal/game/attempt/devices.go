package attempt

import (
	"slices"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// DeviceOf is what steers a seat in versus.
func (p *Plan) DeviceOf(seat sim.Seat) input.Device {
	if p.Devices == nil {
		return input.Device{Keys: input.KeySet(seat)}
	}
	return p.Devices[seat]
}

// SeatOf finds whom a device steers. A lone player may use any.
func (p *Plan) SeatOf(d input.Device) (sim.Seat, bool) {
	for seat := range sim.Seat(p.People()) {
		if p.People() == 1 || d == p.DeviceOf(seat) || p.Devices == nil && d == (input.Device{IsPad: true, Pad: input.Pad(seat)}) {
			return seat, true
		}
	}
	return 0, false
}

// Adopt gives a device that steers nobody to the first seat whose gamepad is
// gone, as it may be when a match is continued.
func (p *Plan) Adopt(d input.Device, connected *[input.MaxPads]bool) {
	lost := slices.IndexFunc(p.Devices, func(own input.Device) bool { return own.IsPad && !connected[own.Pad] })
	if lost >= 0 && !slices.Contains(p.Devices, d) {
		p.Devices[lost] = d
	}
}

func deviceNames(devices []input.Device) (names []store.DeviceName) {
	for _, d := range devices {
		names = append(names, store.DeviceName(d.String()))
	}
	return names
}

// savedDevices is nil, for the usual order, unless each person has a device of their own.
func savedDevices(names []store.DeviceName, people int) (devices []input.Device) {
	for _, name := range names {
		if d, ok := input.ParseDevice(string(name)); ok && !slices.Contains(devices, d) {
			devices = append(devices, d)
		}
	}
	if len(devices) != people {
		return nil
	}
	return devices
}
