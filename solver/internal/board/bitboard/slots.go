package bitboard

import "unsafe"

const hugePage = 2 << 20

// NewSlots allocates a table that is used at random places. Large ones ask for huge pages,
// since they otherwise spend most of their time on page walks.
func NewSlots[T any](n int) []T {
	slots := make([]T, n)
	var slot T
	if bytes := uintptr(n) * unsafe.Sizeof(slot); bytes >= hugePage/4 {
		adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&slots[0])), bytes))
	}
	return slots
}
