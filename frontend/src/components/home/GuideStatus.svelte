<script lang="ts">
  import { roughly } from '../../lib/format';
  import { outlookOf } from '../../lib/jobs';
  import { fraction } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import Meter from '../Meter.svelte';

  interface Props {
    id: string;
    /** Some of it has been made. */
    begun: boolean;
    seconds?: number;
  }

  /** The offer to make a story's guide, and then how that is going. */
  const { id, begun, seconds }: Props = $props();
  const app = getApp();
  const { guides, jobs, models } = app;
  const lead = $derived(
    begun
      ? 'Part of the guide is still to be made.'
      : 'The chat model can read this story and write a guide to it.',
  );
  const job = $derived(guides.jobOf(id));
  const paused = $derived(job?.state === 'paused');
  const arriving = $derived(!models.ready && jobs.live.some(({ kind }) => kind === 'download'));
  const text = $derived.by(() => {
    if (!job && arriving) return 'The guide is waiting for the models to download.';
    if (!job && !models.ready)
      return 'The guide is written by the chat model, which is not installed.';
    if (!job) return seconds ? `${lead} It will take ${roughly(seconds)}.` : lead;
    if (paused) return 'The guide is paused.';
    if (job !== guides.jobs[0]) return `Waiting for the guide to “${guides.jobs[0]?.subject}”.`;
    return `Taking notes on the story, ${outlookOf(job) ?? 'in spare moments'}.`;
  });
  // One button begins and stops it, so that the focus stays put.
  const [label, act] = $derived.by((): [string, () => unknown] => {
    if (job) return ['Stop', () => guides.stop([job])];
    if (!models.ready) return [arriving ? 'Show' : 'Get the model', () => (app.view = 'library')];
    return [begun ? 'Finish the guide' : 'Make the guide', () => guides.make([id])];
  });
</script>

<div role="group" aria-label="Making the guide" class="small">
  {#if job}
    <Meter
      label="Notes taken"
      value={fraction(job.progress)}
      paused={job.state !== 'running'}
      --width="56px"
    />
  {/if}
  <p class="soft">{text}</p>
  {#if job && job === guides.jobs[0]}
    <button class="button quiet" onclick={() => jobs.toggle(job)}>
      {paused ? 'Resume' : 'Pause'}
    </button>
  {/if}
  <button class="button quiet" onclick={act}>{label}</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 3px 5px 3px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-variant-numeric: tabular-nums;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .button.quiet {
    color: var(--accent);
  }
</style>
