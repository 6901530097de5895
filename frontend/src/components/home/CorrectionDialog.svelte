<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalise } from '../../lib/format';
  import { excess, longestCharacterName } from '../../lib/typed';
  import type { CastCorrection } from '../../types';
  import Dialog from '../Dialog.svelte';
  import NameField from '../NameField.svelte';

  interface Props {
    change: 'rename' | 'merge' | 'split';
    name: string;
    /** Those to merge with, or the names to split off. */
    choices: string[];
    oncorrect: (correction: CastCorrection) => unknown;
    onclose: () => void;
  }

  const { change, name, choices, oncorrect, onclose }: Props = $props();
  let value = $state(untrack(() => (change === 'rename' ? name : (choices[0] ?? ''))));
  const leads = {
    rename: 'Only the list of characters changes, and never the text.',
    merge: 'The two become one character, under the name that you choose here.',
    split: 'The name that you choose becomes a character of its own.',
  };
  const to = $derived(value.trim());
</script>

<Dialog
  heading="{capitalise(change)} {name}"
  lead={leads[change]}
  action={capitalise(change)}
  ready={to !== '' && to !== name && excess(to, longestCharacterName) === 0}
  onconfirm={() => oncorrect(change === 'split' ? { change, name: to } : { change, name, to })}
  {onclose}
>
  {#if change === 'rename'}
    <NameField label="Name" longest={longestCharacterName} bind:value />
  {:else}
    <label class="labelled">
      {change === 'merge' ? 'Is the same person as' : 'Somebody else is called'}
      <select class="field" bind:value>
        {#each choices as choice, i (i)}<option>{choice}</option>{/each}
      </select>
    </label>
  {/if}
</Dialog>
