package fonts_test

import (
	"bytes"
	"testing"

	"puzzlebench/app/internal/core/render/fonts"
	"puzzlebench/resources/theme"
)

func TestCommandsHaveTheFontsOfTheScreen(t *testing.T) {
	for i, onScreen := range theme.Fonts() {
		if !bytes.Equal(onScreen, fonts.Files()[i]) {
			t.Errorf("font %d differs: copy it from Fyne's theme/font to app/internal/core/render/fonts", i)
		}
	}
}
