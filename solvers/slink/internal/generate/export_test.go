package generate

// The tests stand outside the package, since their helpers import it.
var (
	Beginner    = beginner
	TierOfLevel = tierOfLevel
	ThinToLevel = thinToLevel
	SurveyFrom  = surveyFrom
)
