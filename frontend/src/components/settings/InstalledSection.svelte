<script lang="ts">
  import { size } from '../../lib/format';
  import { labelOf } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import type { Model } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Disclosure from '../Disclosure.svelte';
  import Notice from '../Notice.svelte';
  import Download from './Download.svelte';
  import OwnModelForm from './OwnModelForm.svelte';
  import Row from './Row.svelte';
  import Section from './Section.svelte';

  const { catalogue, models } = getApp();
  const isAwaited = (m: Model) =>
    catalogue.isUnfinished(m) || models.offered.some(({ id }) => id === m.id);
  const listed = $derived(models.all.filter((m) => m.disk_bytes > 0 || m.added || isAwaited(m)));
  const total = $derived(listed.reduce((sum, m) => sum + m.disk_bytes + m.partial_bytes, 0));
  // A model that is loading is not yet in use, so the back end would let it be deleted.
  const switching = $derived(catalogue.switches.some(({ loading }) => loading));
  const wasAdding = catalogue.adding.running || !!catalogue.adding.problem;
  let deleting = $state.raw<Model>();
</script>

<Section
  heading="Models on this computer"
  lead={listed.length > 0 ? `They take ${size(total)} in all.` : 'There are none yet.'}
>
  <ul>
    {#each listed as model (model.id)}
      <li>
        {#if isAwaited(model)}
          <Download {model} onstart={() => catalogue.download(model)} />
        {:else}
          <Row name={labelOf(model)} note={model.installed ? model.purpose : 'Damaged or missing'}>
            <span class="soft">{size(model.disk_bytes)}</span>
            <span class="end soft">
              {#if model.current && model.installed}
                In use
              {:else}
                <button
                  class="button quiet"
                  aria-label="Delete {labelOf(model)}"
                  disabled={switching}
                  onclick={() => (deleting = model)}
                >
                  Delete
                </button>
              {/if}
            </span>
          </Row>
        {/if}
      </li>
    {/each}
  </ul>
  {#if catalogue.problem}<Notice message={catalogue.problem.message} />{/if}
  <Disclosure summary="Add your own model" open={wasAdding}><OwnModelForm /></Disclosure>
</Section>

{#if deleting}
  <Dialog
    heading="Delete {labelOf(deleting)}?"
    lead="That frees {size(deleting.disk_bytes)}. {deleting.added
      ? 'The files that you added it from will not be touched.'
      : 'You can download it again.'}"
    action="Delete"
    refusal="Keep it"
    onconfirm={() => deleting && catalogue.remove(deleting)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  .end {
    width: 4.2rem;
    text-align: end;
  }

  .end button {
    margin-right: -8px;
    color: var(--accent);
  }
</style>
