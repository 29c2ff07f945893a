// Package sound synthesises the game's effects and music. A Cue becomes a few notes, and
// a Mixer turns the notes into a stream of samples for the speaker.
//
// There are no sound files. An effect is a few notes in tunes.go, and a world's loop is two parts in its own file.
// All effects but the bad news are in C major pentatonic, so any two sound well together.
//
// On Linux, 25 ms are mixed ahead of the device's buffer of 20 ms. Windows and macOS cannot keep so short a buffer
// fed, so there the device chooses its own, and 70 ms are mixed ahead.
//
//   - No clicks. Every note starts and ends at zero. The mixer holds 64 notes, and past that drops new cues rather
//     than cut old ones off. Quitting fades out.
//   - No clipping. The mixer knows each note's level, and turns all down together when they add up to more than 0.9
//     of full scale. An effect cued twice within 20 ms is heard once.
//   - No delay to the start. The device opens in the background after the first picture, and not at all while
//     muted.
//   - No work in silence. The device is suspended a second or two after the last cue or note, and the next cue
//     wakes it.
package sound
