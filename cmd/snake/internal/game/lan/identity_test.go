package lan

import (
	"testing"
)

func TestNoHostLearnsTheKeyToAnothersGame(t *testing.T) {
	if secret := Secret("hers"); secret.keyFor("192.0.2.1") == secret.keyFor("192.0.2.2") {
		t.Error("two hosts are shown the same key")
	}
}
