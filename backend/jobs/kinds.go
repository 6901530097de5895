package jobs

import "storyshelf/backend/story"

// policy is how the runner treats a kind of job.
type policy struct {
	// queued jobs of one kind run one after another.
	queued bool
	// resumes is for work that keeps what it has done, and so can be paused by stopping it and running it again.
	resumes bool
	// quiet work often finds nothing to do, so it is listed only once it reports progress.
	quiet bool
	// upkeep cannot be cancelled, as it would only start again. Indexing is steered through the library's queue, which outlasts a restart.
	upkeep bool
}

func policyOf(kind story.JobKind) policy {
	return map[story.JobKind]policy{
		story.JobImport:   {quiet: true},
		story.JobIndex:    {quiet: true, upkeep: true, queued: true},
		story.JobSync:     {quiet: true, upkeep: true},
		story.JobLoad:     {upkeep: true},
		story.JobDownload: {resumes: true},
		story.JobTeach:    {queued: true},
		story.JobAhead:    {resumes: true, quiet: true},
		story.JobGuide:    {resumes: true, queued: true},
		story.JobTable:    {resumes: true},
	}[kind]
}
