//go:build linux

package x11test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"os"
	"syscall"
)

// Screen is the X server's own framebuffer, mapped into memory. Looking at it
// costs the server nothing, but may catch a frame that is half copied.
type Screen struct {
	mapped, pixels []byte
	bounds         image.Rectangle
	stride         int
}

// openScreen maps a file in the format of xwd(1).
func openScreen(path string) (*Screen, error) {
	const headerSize, width, height, byteOrder, bitsPerPixel, bytesPerLine, colours, bytesPerColour = 0, 4, 5, 7, 11, 12, 19, 12
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var header [25]uint32
	if err := binary.Read(file, binary.BigEndian, &header); err != nil {
		return nil, err
	}
	if header[bitsPerPixel] != 32 || header[byteOrder] != 0 {
		return nil, errors.New("the screen does not have 32-bit little-endian pixels")
	}
	s := &Screen{bounds: image.Rect(0, 0, int(header[width]), int(header[height])), stride: int(header[bytesPerLine])}
	start := int(header[headerSize] + header[colours]*bytesPerColour)
	s.mapped, err = syscall.Mmap(int(file.Fd()), 0, start+s.stride*s.bounds.Dy(), syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		return nil, err
	}
	s.pixels = s.mapped[start:]
	return s, nil
}

// Bounds is the whole screen.
func (s *Screen) Bounds() image.Rectangle { return s.bounds }

func (s *Screen) row(r image.Rectangle, y int) []byte {
	return s.pixels[y*s.stride:][4*r.Min.X : 4*r.Max.X]
}

// At is the colour of a pixel.
func (s *Screen) At(at image.Point) color.RGBA {
	p := s.pixels[at.Y*s.stride+4*at.X:]
	return color.RGBA{p[2], p[1], p[0], 255}
}

// Patch is all the pixels of one colour.
type Patch struct {
	Box   image.Rectangle
	Count int
}

// Centre is the middle of the patch's box.
func (p Patch) Centre() image.Point { return p.Box.Min.Add(p.Box.Size().Div(2)) }

// Find looks for exactly one colour in a part of the screen.
func (s *Screen) Find(c color.RGBA, r image.Rectangle) (found Patch) {
	want := uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
	r = r.Intersect(s.bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		first, last := -1, 0
		for x, row := r.Min.X, s.row(r, y); len(row) >= 4; x, row = x+1, row[4:] {
			if binary.LittleEndian.Uint32(row)&0xffffff == want {
				if first < 0 {
					first = x
				}
				last = x
				found.Count++
			}
		}
		if first >= 0 {
			found.Box = found.Box.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	return found
}

// Sum changes when a part of the screen does.
func (s *Screen) Sum(r image.Rectangle) (sum uint32) {
	r = r.Intersect(s.bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		sum = crc32.Update(sum, crc32.IEEETable, s.row(r, y))
	}
	return sum
}

// Save writes the screen as a PNG file.
func (s *Screen) Save(path string) error {
	picture := image.NewRGBA(s.bounds)
	for y := range s.bounds.Dy() {
		for x := range s.bounds.Dx() {
			picture.SetRGBA(x, y, s.At(image.Pt(x, y)))
		}
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
