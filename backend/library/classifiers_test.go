package library

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lineageOf draws the versions as "0: [1:a] 2:b", and then says where undo and redo lead, and what is proposed.
func lineageOf(t *testing.T, library *Library) string {
	t.Helper()
	ids, err := library.ClassifierVersions(t.Context())
	require.NoError(t, err)
	lineage, err := library.ClassifierLineage(t.Context())
	require.NoError(t, err)
	require.Equal(t, lineage.UndoTo != nil, ids.CanUndo)
	var parts []string
	for _, version := range lineage.Versions {
		part := fmt.Sprintf("%d:%s", version.Version, version.ID)
		if version.InUse {
			require.Equal(t, version.ID, ids.Current)
			part = "[" + part + "]"
		}
		parts = append(parts, part)
	}
	add := func(name string, version *int) {
		if version != nil {
			parts = append(parts, fmt.Sprint(name, *version))
		}
	}
	add("undo=", lineage.UndoTo)
	add("redo=", lineage.RedoTo)
	if ids.Proposed != "" {
		parts = append(parts, "proposed="+ids.Proposed)
	}
	add("from=", lineage.ProposedFrom)
	return strings.Join(parts, " ")
}

func TestNoVersionAndNoProposalIsLostByMovingThroughTheClassifiers(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	expect := func(err error, want string) {
		t.Helper()
		require.NoError(t, err)
		assert.Equal(t, want, lineageOf(t, library))
	}
	expect(library.ResetClassifier(ctx), "[0:]")
	expect(library.ProposeClassifier(ctx, "x", nil), "[0:] proposed=x")
	expect(library.ProposeClassifier(ctx, "a", nil), "[0:] proposed=a")
	for range 2 {
		expect(library.ApplyClassifier(ctx), "0: [1:a] undo=0")
	}
	expect(library.ProposeClassifier(ctx, "b", nil), "0: [1:a] undo=0 proposed=b")
	for range 2 {
		expect(library.ResetClassifier(ctx), "0: 1:a [2:] undo=1 proposed=b from=1")
	}
	for range 2 {
		expect(library.UseClassifier(ctx, 1), "0: [1:a] 2: undo=0 redo=2 proposed=b")
	}
	expect(library.UseClassifier(ctx, 0), "[0:] 1:a 2: redo=1 proposed=b from=1")
	expect(library.ProposeClassifier(ctx, "c", nil), "[0:] 1:a 2: redo=1 proposed=c from=1")
	expect(library.ApplyClassifier(ctx), "0: 1:a 2: [3:c] undo=0")
	expect(library.UseClassifier(ctx, 0), "[0:] 1:a 2: 3:c redo=3")
	require.ErrorContains(t, library.UseClassifier(ctx, 4), "no version 4")
}

func TestTheClassifierThatWentUnusedLongestMakesRoom(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	teach := func(id string) {
		require.NoError(t, library.ProposeClassifier(ctx, id, nil))
		require.NoError(t, library.ApplyClassifier(ctx))
	}
	for i := range keptClassifiers {
		teach(fmt.Sprint("c", i+1))
	}
	require.NoError(t, library.UseClassifier(ctx, 1))
	teach("new")
	assert.Regexp(t, `^0: 1:c1 3:c3 .* \[21:new\] undo=1$`, lineageOf(t, library))
	require.NoError(t, library.UseClassifier(ctx, 3))
	assert.Contains(t, lineageOf(t, library), "undo=1 redo=4")
}

func TestALibraryOfFormat5KeepsItsClassifiersAndItsProposal(t *testing.T) {
	ctx := t.Context()
	library := openFormat5(t, `
		INSERT INTO classifiers VALUES (4, false, 'a', x'41'), (5, false, '', NULL), (7, false, 'b', x'42'), (8, true, 'c', x'43')`)

	assert.Equal(t, "0: 1:a 2: [3:b] undo=2 proposed=c", lineageOf(t, library))
	require.NoError(t, library.UseClassifier(ctx, 1))
	assert.Equal(t, "0: [1:a] 2: 3:b undo=0 redo=2 proposed=c from=3", lineageOf(t, library))
	for _, id := range []string{"a", "b", "c"} {
		data, err := library.Classifier(ctx, id)
		require.NoError(t, err)
		assert.Equal(t, strings.ToUpper(id), string(data))
	}
}
