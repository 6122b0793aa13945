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
            Skirmish Isles is free software. It has no account, server or ads. Nothing leaves this device unless you
            send it, or play a friend on another device. Your name and moves then go to that friend, sealed, and the
            relay that carries them sees your network address and when you move.{' '}
            <a href="licences.txt" target="_blank" rel="noopener">
              Licences
            </a>
          </p>
        </div>
      </div>
    </Screen>
  );
}
