import type { JSX } from 'solid-js';
import { Screen } from '../controls/screen.tsx';
import { SettingsForm } from './settings-form.tsx';

export default function SettingsScreen(): JSX.Element {
  return (
    <Screen title="Settings">
      <div class="sheet">
        <div class="panel stack">
          <SettingsForm />
          <p class="hint">
            Skirmish Isles is free software. It has no account, server or ads, and nothing leaves this device.{' '}
            <a href="licences.txt" target="_blank" rel="noopener">
              Licences
            </a>
          </p>
        </div>
      </div>
    </Screen>
  );
}
