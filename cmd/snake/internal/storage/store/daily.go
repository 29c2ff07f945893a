package store

// DailyBest is the best score in a day's challenge; 0 if it was not played.
func (s *Store) DailyBest(day Day) int { return s.progress.Daily[day] }

// NoteDaily notes a game of a day's challenge. Any score keeps the streak going.
func (s *Store) NoteDaily(day Day, score int) {
	if best, played := s.progress.Daily[day]; !played || score > best {
		s.progress.Daily[day], s.progress.streakDay = max(0, score), ""
		s.saveProgress()
	}
}

// Streak counts the days in a row on which the challenge was played. One that
// reaches yesterday still stands, since today is not over.
func (s *Store) Streak(today Day) int {
	p := &s.progress
	if p.streakDay != today {
		p.streakDay, p.streak = today, 0
		for day := today; day != ""; day = day.before() {
			if _, played := p.Daily[day]; played {
				p.streak++
			} else if day != today {
				break
			}
		}
	}
	return p.streak
}
