package background

import (
	"slices"
	"sync"
)

// Queue runs jobs in order on a goroutine that lasts only while there are some.
type Queue struct {
	mu      sync.Mutex
	jobs    []queued
	running bool
	worker  sync.WaitGroup
}

type queued struct {
	key string
	run func()
}

// Add puts a job last, and drops any that waits with the same key, unless empty.
func (q *Queue) Add(key string, run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = slices.DeleteFunc(q.jobs, func(j queued) bool { return key != "" && j.key == key })
	q.jobs = append(q.jobs, queued{key, run})
	if !q.running {
		q.running = true
		q.worker.Go(func() {
			for run := q.next(); run != nil; run = q.next() {
				run()
			}
		})
	}
}

func (q *Queue) next() (run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.running = len(q.jobs) > 0
	if q.running {
		run = q.jobs[0].run
		q.jobs = slices.Delete(q.jobs, 0, 1)
	}
	return run
}

// Wait returns once no job is left.
func (q *Queue) Wait() { q.worker.Wait() }
