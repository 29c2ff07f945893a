package sim

import "math/bits"

const (
	wordBits   = 64
	blockWords = 64
	blockBits  = wordBits * blockWords
)

// cellSet is a set of cell indexes that can name its nth member. It counts the
// members of each block, so the cost of that does not depend on how full it is.
type cellSet struct {
	words  []uint64
	blocks []int32
	count  int
}

func newCellSet(cells int) cellSet {
	return cellSet{
		words:  make([]uint64, (cells+wordBits-1)/wordBits),
		blocks: make([]int32, (cells+blockBits-1)/blockBits),
	}
}

func fullCellSet(cells int) cellSet {
	s := newCellSet(cells)
	s.count = cells
	for i := range s.words {
		members := min(wordBits, cells-i*wordBits)
		s.words[i] = ^uint64(0) >> (wordBits - members)
		s.blocks[i/blockWords] += int32(members)
	}
	return s
}

func (s *cellSet) has(index int) bool {
	return s.words[uint(index)/wordBits]>>(uint(index)%wordBits)&1 == 1
}

func (s *cellSet) add(index int) {
	if word, bit := &s.words[uint(index)/wordBits], uint64(1)<<(uint(index)%wordBits); *word&bit == 0 {
		*word ^= bit
		s.blocks[uint(index)/blockBits]++
		s.count++
	}
}

func (s *cellSet) remove(index int) {
	if word, bit := &s.words[uint(index)/wordBits], uint64(1)<<(uint(index)%wordBits); *word&bit != 0 {
		*word ^= bit
		s.blocks[uint(index)/blockBits]--
		s.count--
	}
}

func (s *cellSet) clear() {
	clear(s.words)
	clear(s.blocks)
	s.count = 0
}

// nth returns the member that has n smaller ones.
func (s *cellSet) nth(n int) int {
	block := 0
	for ; n >= int(s.blocks[block]); block++ {
		n -= int(s.blocks[block])
	}
	at := block * blockWords
	for ; n >= bits.OnesCount64(s.words[at]); at++ {
		n -= bits.OnesCount64(s.words[at])
	}
	word := s.words[at]
	for range n {
		word &= word - 1
	}
	return at*wordBits + bits.TrailingZeros64(word)
}
