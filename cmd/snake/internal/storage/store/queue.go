package store

import (
	"slices"
	"sync"
)

// queue runs jobs in order on a goroutine that lasts only while there are some.
type queue struct {
	mu      sync.Mutex
	jobs    []job
	running bool
	worker  sync.WaitGroup
}

type job struct {
	key string
	run func()
}

// add puts a job last, and drops any that waits with the same key, unless empty.
func (q *queue) add(key string, run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = slices.DeleteFunc(q.jobs, func(j job) bool { return key != "" && j.key == key })
	q.jobs = append(q.jobs, job{key, run})
	if !q.running {
		q.running = true
		q.worker.Go(func() {
			for run := q.next(); run != nil; run = q.next() {
				run()
			}
		})
	}
}

func (q *queue) next() (run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.running = len(q.jobs) > 0; q.running {
		run = q.jobs[0].run
		q.jobs = slices.Delete(q.jobs, 0, 1)
	}
	return run
}

func (q *queue) wait() { q.worker.Wait() }
