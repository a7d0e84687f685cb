package variant

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

// symmetries are those of a game that keep its aim. The least image of a state is its key.
type symmetries[B bitboard.Bits] struct {
	*cast
	group *bitboard.Group[B]
	used  []int // indices into the group
	// becomes holds, for each of the group, which mark each one turns into. Two bound pegs may swap along with their homes.
	becomes []marks
}

// symmetries returns those that also keep some states as they are.
func (g *game[B]) symmetries(kept ...state[B]) *symmetries[B] {
	var homes B
	for _, home := range g.homes[:g.bound] {
		homes = bitboard.Or(homes, g.layout.Peg[home])
	}
	sets := [][]B{{g.holes}, {homes}}
	if g.stopsAt != nil {
		sets = append(sets, []B{g.stopsAt.holes})
	}
	y := &symmetries[B]{cast: &g.cast, group: g.layout.Preserving(sets...)}
	for k, symmetry := range y.group.Symmetries {
		becomes := marks{0, 1, 2, 3}
		for i, home := range g.homes[:g.bound] {
			becomes[i] = uint16(slices.Index(g.homes[:g.bound], uint16(symmetry[home])))
		}
		y.becomes = append(y.becomes, becomes)
		moves := func(s state[B]) bool { return y.image(&s, y.imagesOf(&s), k) != s }
		if !slices.ContainsFunc(kept, moves) {
			y.used = append(y.used, k)
		}
	}
	return y
}

func (y *symmetries[B]) imagesOf(s *state[B]) *bitboard.Images[B] {
	images := new(bitboard.Images[B])
	y.group.FindImages(s.pegs, images)
	return images
}

// image takes the images of the state's pegs, which a search keeps up as it goes.
func (y *symmetries[B]) image(s *state[B], images *bitboard.Images[B], k int) state[B] {
	var moved marks
	for i, h := range s.marks[:y.count] {
		moved[y.becomes[k][i]] = uint16(y.group.Symmetries[k][h])
	}
	return state[B]{images[k], y.sorted(moved)}
}

func (y *symmetries[B]) key(s *state[B], images *bitboard.Images[B]) state[B] {
	key := *s
	for _, k := range y.used[1:] {
		if bitboard.Less(key.pegs, images[k]) {
			continue
		}
		if image := y.image(s, images, k); image.less(&key) {
			key = image
		}
	}
	return key
}

// orbit counts the different states that share a state's key.
func (y *symmetries[B]) orbit(s *state[B]) uint64 {
	images := y.imagesOf(s)
	keeping := 0
	for _, k := range y.used {
		if y.image(s, images, k) == *s {
			keeping++
		}
	}
	return uint64(len(y.used) / keeping)
}
