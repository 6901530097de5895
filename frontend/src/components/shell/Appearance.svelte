<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { getApp } from '../../state/app.svelte';

  const { preferences } = getApp();
  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  const chosenTheme = $derived(preferences.settings?.theme);

  $effect(() => {
    if (chosenTheme) preferences.tintFrame(chosenTheme);
  });

  $effect(() => {
    const { theme = 'system', text_size = 'medium' } = preferences.settings ?? {};
    const systemTheme = systemIsDark.current ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme;
    document.documentElement.dataset.textSize = text_size;
  });
</script>
