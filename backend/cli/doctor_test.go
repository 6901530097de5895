package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/lab/eval"
)

func TestDoctorFailsNoModelForBeingWeakOrUnlucky(t *testing.T) {
	assert.Empty(t, judge(eval.Report{Questions: 12, Right: eval.Mean{Value: 1.0 / 12}}).Error)
	assert.Empty(t, judge(eval.Report{Questions: 1}).Error)
	assert.Contains(t, judge(eval.Report{Questions: 12}).Error, "none of the sample questions")
}
