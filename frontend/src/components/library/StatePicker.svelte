<script lang="ts">
  import { capitalise, nameOrCount } from '../../lib/format';
  import type { IconName } from '../../lib/icons';
  import { markOf, states, type Mark } from '../../lib/reading';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';
  import Picker from '../Picker.svelte';

  interface Props {
    stories: Story[];
    /** For a row of the list, where it shows its story's state. */
    inRow?: boolean;
    /** Even an unread story's state is put in words. */
    spelt?: boolean;
    tabindex?: number;
  }

  const { stories, inRow = false, spelt = false, tabindex }: Props = $props();
  const { library } = getApp();
  const mark = $derived(markOf(stories));
  const state = $derived(inRow ? stories[0]?.state : undefined);
  const { icon, short } = $derived.by((): { icon: IconName; short: string } => {
    if (state === 'finished') return { icon: 'check', short: 'Finished' };
    if (state === 'reading') return { icon: 'book', short: 'Reading' };
    return state
      ? { icon: 'library', short: spelt ? 'Unread' : '' }
      : { icon: 'book', short: 'Mark' };
  });
  const options = $derived(
    [
      ...(mark ? [] : [{ value: '', text: 'Mixed' }]),
      ...states.map((value) => ({ value, text: capitalise(value) })),
      {
        value: 'follow',
        text: `Follow my reading place${state && mark === 'follow' ? ` (${state})` : ''}`,
      },
    ].map((option) => ({ ...option, short })),
  );

  function choose(value: string) {
    const ids = stories.map(({ id }) => id);
    if (value) void library.mark(ids, value as Mark);
  }
</script>

<span title="Mark as unread, reading or finished">
  <Picker
    label={inRow ? `Reading state of ${nameOrCount(stories)}` : 'Mark as'}
    {options}
    quiet
    {tabindex}
    bind:value={() => mark ?? '', choose}
  >
    <Icon name={icon} />
  </Picker>
</span>

<style>
  span {
    display: flex;
    flex: none;
  }
</style>
