package background

import "testing"

func TestAQueueKeepsOrderAndDropsAJobThatANewerOneOfItsKeyOvertakes(t *testing.T) {
	var (
		q   Queue
		ran string
	)
	gate := make(chan struct{})
	q.Add("", func() { <-gate })
	for _, job := range [][2]string{{"a", "1"}, {"", "2"}, {"b", "3"}, {"", "4"}, {"a", "5"}} {
		q.Add(job[0], func() { ran += job[1] })
	}
	close(gate)
	q.Wait()
	if ran != "2345" {
		t.Errorf("ran %s", ran)
	}
}
