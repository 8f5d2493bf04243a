// Package locale keeps Fyne from complaining, at every start, about a locale
// that names no language, such as C.UTF-8. It must import nothing but os, so
// that it is initialised before Fyne's lang package.
package locale

import "os"

func hasPrefix(text, prefix string) bool {
	return len(text) >= len(prefix) && text[:len(prefix)] == prefix
}

func init() {
	if os.Getenv("LANGUAGE") != "" {
		return
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		value := os.Getenv(name)
		if value == "" {
			continue
		}
		if value == "C" || value == "POSIX" {
			// LANGUAGE is ignored under exactly these two.
			_ = os.Setenv(name, "C.UTF-8")
		} else if !hasPrefix(value, "C.") {
			return
		}
		break
	}
	_ = os.Setenv("LANGUAGE", "en") // failing only leaves the complaint
}
