import * as api from '../api';
import type { Job } from '../types';

/** Everything that goes on in the background, oldest first. */
export class Jobs {
  all = $state.raw<Job[]>([]);
  readonly refresh: () => Promise<void>;

  constructor(onChange: (shelfMayHaveChanged: boolean) => void) {
    this.refresh = api.watchJobs((jobs) => {
      this.all = jobs;
      onChange(true);
    });
  }

  find(kind: string) {
    return this.all.find((job) => job.kind === kind && !job.error);
  }

  resume = ({ id }: Job) => api.resumeJob(id);
  cancel = ({ id }: Job) => api.cancelJob(id);
}
