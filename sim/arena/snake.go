package arena

const (
	// A snake makes one stride in a step, or two while it boosts.
	stride = 13 * Pace / 4
	// Its body is the points that its head leaves, so many strides apart.
	stridesApart = 4
	// Spacing is the distance from one point of a body to the next.
	Spacing = stridesApart * stride

	mostPoints = 512
	// MaxRadius is half the width of the widest snake.
	MaxRadius = 52 * Pace

	leastToBoost = 10 // mass
)

// Seat numbers the snakes. The player, if there is one, has the first.
type Seat int

// Steer is what a snake is told in one step.
type Steer struct {
	Towards Angle
	Boost   bool
}

// Fate is how a snake died.
type Fate uint8

// The fates.
const (
	Unharmed  Fate = iota
	HitRim         // It left the field.
	RanInto        // It hit a body that had been there for a while.
	CutOff         // It hit a body just behind the head.
	Encircled      // It hit a body that went all the way round it.
)

// Death is the last of a snake's.
type Death struct {
	Fate Fate
	By   Seat // unless it hit the rim
	Move int
}

// Feats are what a snake has done. A player keeps them from one life to the next.
type Feats struct {
	Eaten     int `json:"eaten"`
	Kills     int `json:"kills"`
	Encircled int `json:"encircled"` // of those kills
	PeakMass  int `json:"peak_mass"`
	BestRank  int `json:"best_rank"`
}

// Snake is one seat's snake. A dead one keeps its last body until it is born again.
type Snake struct {
	seat     Seat
	alive    bool
	head     Point
	angle    Angle
	steer    Steer
	boosting bool
	mass     int
	length   int // which follows the mass, no faster than the snake moves
	strides  int // since the newest point
	laid     int // points in this life
	points   int // that it has now
	feats    Feats
	death    Death
	mind     mind

	// These follow from the fields above.
	radius, turn, fullLength, rank int

	trail []link // its part of the index, as a ring
}

func (s *Snake) Seat() Seat     { return s.seat }
func (s *Snake) Alive() bool    { return s.alive }
func (s *Snake) Head() Point    { return s.head }
func (s *Snake) Angle() Angle   { return s.angle }
func (s *Snake) Steer() Steer   { return s.steer }
func (s *Snake) Boosting() bool { return s.boosting }
func (s *Snake) Mass() int      { return s.mass }
func (s *Snake) Radius() int    { return s.radius }
func (s *Snake) Length() int    { return s.length }
func (s *Snake) Feats() Feats   { return s.feats }
func (s *Snake) Death() Death   { return s.death }

// Rank counts from 1, by mass among the living. A dead snake keeps its last.
func (s *Snake) Rank() int { return s.rank }

// Speed is the distance of its last step.
func (s *Snake) Speed() int {
	if s.boosting {
		return 2 * stride
	}
	return stride
}

// Points counts those of the body, behind the head.
func (s *Snake) Points() int { return s.points }

// Point is one of the body's, from 0 for the newest.
func (s *Snake) Point(i int) Point { return s.trail[s.slot(i)].at }

// Neck is the distance from the head to the newest point.
func (s *Snake) Neck() int { return s.strides * stride }

// View is how far from its head a snake can see. It widens by two thirds as the snake grows.
func (s *Snake) View() int { return 560*Pace + 12*s.radius }

func (s *Snake) slot(i int) int { return (s.laid - 1 - i) & (mostPoints - 1) }

// setMass sizes the snake by the root of its mass, so growth costs more and more.
func (s *Snake) setMass(mass int) {
	const quickest = 236 * FullTurn / 360 / StepsPerSecond
	s.mass = clamp(mass, 1, MaxMass)
	size := root(s.mass * Pace * Pace)
	s.radius = min(10*Pace+size/4, MaxRadius)
	s.fullLength = min(30*Pace+30*size, (mostPoints-4)*Spacing)
	s.turn = quickest * 22 * Pace / (s.radius + 11*Pace)
}

// turningRadius is that of its tightest circle at its usual speed.
func (s *Snake) turningRadius() int { return stride * radian / s.turn }

// reach is how near its mouth a pellet is drawn in.
func (s *Snake) reach() int { return s.radius*5/4 + 20*Pace }

// nose is the middle of the front half of the head, which is the part that can crash.
func (s *Snake) nose() Point { return s.head.Along(s.angle, s.radius/2) }

// surrounds reports whether the body winds all the way round a point.
func (s *Snake) surrounds(p Point) bool {
	wound, least, most, last := 0, 0, 0, p.Bearing(s.head)
	for i := range s.points {
		bearing := p.Bearing(s.Point(i))
		wound, last = wound+last.To(bearing), bearing
		least, most = min(least, wound), max(most, wound)
	}
	return most-least >= FullTurn
}
