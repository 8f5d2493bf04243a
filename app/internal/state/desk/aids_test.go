package desk_test

import (
	"testing"

	"puzzlebench/app/internal/state/workspace/play"
	"puzzlebench/solvers/words"
)

func TestAidsAreOfferedByTheBoardAndRemembered(t *testing.T) {
	fade := play.Aid{Name: "fade", Label: words.Text("Fade"), OnAtFirst: true}
	follow := play.Aid{Name: "follow", Label: words.Text("Follow")}
	r := newRig(t)
	r.slink.OfferAids(fade, follow)
	r.choose("View", "Hexagons")
	if items := r.item("Play", "Aids").Items; len(items) != 1 || items[0].Label.String() != "Mark mistakes" {
		t.Errorf("Hexagons offer %v", items)
	}
	r.choose("View", "Slink")
	if !r.item("Play", "Aids", "Fade").Checked || r.item("Play", "Aids", "Follow").Checked {
		t.Error("the aids do not start as offered")
	}
	r.choose("Play", "Aids", "Fade")
	r.choose("Play", "Aids", "Follow")
	if settings := r.restart().Preferences.Get(); fade.IsOn(settings) || !follow.IsOn(settings) {
		t.Errorf("the aids came back as %v", settings.Aids)
	}
}
