//go:build !windows

package i18n

import "github.com/jeandeaual/go-locale"

// SystemLocales returns the player's languages, the most wanted first.
func SystemLocales() []string {
	locales, _ := locale.GetLocales() // with none, it is English
	return locales
}
