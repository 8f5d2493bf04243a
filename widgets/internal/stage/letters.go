package stage

import (
	"runtime"
	"unicode"
)

// latinOf returns what a key would type on a US keyboard, if it typed a letter of another
// alphabet. So a board's letter keys work with a Cyrillic or a Greek layout too.
func latinOf(char rune, scanCode int) rune {
	if char <= unicode.MaxASCII || unicode.Is(unicode.Latin, char) {
		return char
	}
	for first, keys := range keyRows(runtime.GOOS) {
		if i := scanCode - first; 0 <= i && i < len(keys) {
			return rune(keys[i])
		}
	}
	return char
}

// keyRows gives runs of keys by the scan code of the first. Fyne has no name
// for a key that types no Latin letter, and each system numbers them in its own way.
func keyRows(system string) map[int]string {
	switch system {
	case "windows":
		return map[int]string{16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm,."}
	case "darwin":
		return map[int]string{0: "asdfhgzxcv", 11: "bqweryt", 31: "ou[ip", 37: `lj'k;\,/nm.`}
	}
	return map[int]string{24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm,."} // X11
}
