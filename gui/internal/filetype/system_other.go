//go:build !windows

package filetype

// System returns nil, since there is nothing to offer here.
func System() Association { return nil }
