package store

import "snake/cmd/snake/internal/utc"

// DailyBest is the best score in a day's challenge, on time or late; 0 if it was not played.
func (s *Store) DailyBest(day utc.Day) int { return max(s.progress.daily[day], s.progress.late[day]) }

// DailyPlayed reports whether a day's challenge was played at all, and whether
// that counts for a streak.
func (s *Store) DailyPlayed(day utc.Day) (played, counts bool) {
	_, counts = s.progress.daily[day]
	_, late := s.progress.late[day]
	return counts || late, counts
}

// NoteDaily notes a game that was begun on its day. It takes a point to keep the
// streak going, though the zeros that earlier releases stored still do.
func (s *Store) NoteDaily(day utc.Day, score int) {
	if score <= 0 {
		s.NoteLateDaily(day, 0)
	} else if score > s.progress.daily[day] {
		s.progress.daily[day], s.progress.streakDay = score, ""
		s.saveProgress()
	}
}

// NoteLateDaily notes a game of another day's challenge, which mends no streak.
func (s *Store) NoteLateDaily(day utc.Day, score int) {
	if played, _ := s.DailyPlayed(day); !played || score > s.DailyBest(day) {
		s.progress.late[day] = max(0, score)
		s.saveProgress()
	}
}

// Streak counts the days in a row on which the challenge was played. One that
// reaches yesterday still stands, since today is not over.
func (s *Store) Streak(today utc.Day) int {
	p := &s.progress
	if p.streakDay != today {
		p.streakDay, p.streak = today, 0
		for day := today; day != ""; day = day.Before() {
			if _, played := p.daily[day]; played {
				p.streak++
			} else if day != today {
				break
			}
		}
	}
	return p.streak
}
