package utc

import (
	"testing"
	"time"
)

func TestADayIsInUTC(t *testing.T) {
	if day := DayOf(time.Date(2026, 3, 1, 1, 0, 0, 0, time.FixedZone("", 2*3600))); day != "2026-02-28" {
		t.Errorf("got %s", day)
	}
}
