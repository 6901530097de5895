<script lang="ts">
  import { count, describeFailure, fileName } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Failure } from '../../types';
  import Pending from './Pending.svelte';

  const { imports } = getApp();
  const paths = $derived(imports.failures.map(({ path }) => path));
</script>

<Pending
  icon="alert"
  heading="{count(paths.length, 'file')} could not be read"
  items={imports.failures}
  key={({ path }: Failure) => path}
>
  {#snippet all()}
    <button class="button quiet" onclick={() => imports.addPaths(paths)}>Retry all</button>
    <button class="button quiet" onclick={() => imports.dismissFailures(paths)}>Dismiss all</button>
  {/snippet}
  {#snippet row({ path, error }: Failure)}
    <p title={path}>{describeFailure({ path, error })}</p>
    <button
      class="button quiet"
      aria-label="Retry {fileName(path)}"
      onclick={() => imports.addPaths([path])}
    >
      Retry
    </button>
    <button
      class="button quiet"
      aria-label="Dismiss {fileName(path)}"
      onclick={() => imports.dismissFailures([path])}
    >
      Dismiss
    </button>
  {/snippet}
</Pending>
