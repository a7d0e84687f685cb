package i18n

import "golang.org/x/sys/windows"

// SystemLocales returns the languages that Windows is displayed in, the most wanted first.
// Package locale would give the regional format, which is for dates and numbers.
func SystemLocales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, it is English
	return locales
}
