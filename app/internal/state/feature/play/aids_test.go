package play_test

import (
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

func TestAidsAreOfferedByTheBoardAndRemembered(t *testing.T) {
	fade := scene.AidOffer{Aid: 1, Name: "fade", Label: words.Text("Fade"), OnAtFirst: true}
	follow := scene.AidOffer{Aid: 2, Name: "follow", Label: words.Text("Follow")}
	r := desktest.New(t)
	r.Slink.Game.Aids.Offer(fade, follow)
	r.Choose("View", "Hexagons")
	if items := r.Item("Play", "Aids").Items; len(items) != 1 || items[0].Label.String() != "Mark mistakes" {
		t.Errorf("Hexagons offer %v", items)
	}
	r.Choose("View", "Slink")
	if !r.Item("Play", "Aids", "Fade").Checked || r.Item("Play", "Aids", "Follow").Checked {
		t.Error("the aids do not start as offered")
	}
	r.Choose("Play", "Aids", "Fade")
	r.Choose("Play", "Aids", "Follow")
	r = r.Restart()
	r.Slink.Game.Aids.Offer(fade, follow)
	if on := r.Slink.Shown().Scene.Aids; on != follow.Aid {
		t.Errorf("the aids came back as %b", on)
	}
}
