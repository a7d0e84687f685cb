//go:build !linux

package bitboard

func adviseHugePages([]byte) {}
