<script lang="ts">
  import type { IconName } from '../lib/icons';
  import { keysOf } from '../lib/keys';
  import Icon from './Icon.svelte';

  interface Props {
    icon: IconName;
    label: string;
    keys?: string;
    /** When the label is spelt out beside the icon. */
    words?: 'always' | 'wide' | 'never';
    disabled?: boolean;
    pressed?: boolean;
    /** It is meant to be clicked fast, again and again. */
    repeats?: boolean;
    onclick: () => unknown;
  }

  const {
    icon,
    label,
    keys,
    words = 'wide',
    disabled,
    pressed,
    repeats,
    onclick,
  }: Props = $props();
</script>

<button
  type="button"
  class="button quiet"
  title={keys ? `${label} (${keysOf(keys)})` : label}
  aria-label={label}
  aria-pressed={pressed}
  data-repeats={repeats}
  {disabled}
  {onclick}
>
  <Icon name={icon} size={words === 'never' ? 18 : 16} />
  <span class={words}>{label}</span>
</button>

<style>
  .never {
    display: none;
  }

  @container (width < 49rem) {
    .wide {
      display: none;
    }
  }
</style>
