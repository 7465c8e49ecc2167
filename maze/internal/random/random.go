// Package random makes the choices that decide a maze. Its numbers can never change.
package random

import (
	"math/bits"
	"math/rand/v2"
)

// A Source gives the numbers of rand.Rand.IntN on a PCG, but draws each one call early, so
// that the processor can work it out while it waits for the maze's memory.
type Source struct {
	pcg  rand.PCG
	next uint64
}

const pcgStream = 0x6d617a65626f74

// New returns the source of a seed.
func New(seed uint32) *Source {
	r := &Source{pcg: *rand.NewPCG(uint64(seed), pcgStream)}
	r.next = r.pcg.Uint64()
	return r
}

// IntN returns a number from 0 up to limit, by Lemire's method: the high half of a
// product, drawn again in the rare case that would favour some results.
func (r *Source) IntN(limit int) int {
	for n := uint64(limit); ; {
		drawn := r.next
		r.next = r.pcg.Uint64()
		if n&(n-1) == 0 {
			return int(drawn & (n - 1))
		}
		if high, low := bits.Mul64(drawn, n); low >= n || low >= -n%n {
			return int(high)
		}
	}
}

// Take removes a random item from a list, in constant time.
func Take[T ~int32](r *Source, list []T) (T, []T) {
	i, last := r.IntN(len(list)), len(list)-1
	item := list[i]
	list[i] = list[last]
	return item, list[:last]
}
