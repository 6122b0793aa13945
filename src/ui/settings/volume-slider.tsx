import type { JSX } from 'solid-js';
import { USUAL_VOLUME } from '../../storage/settings.ts';
import { changeSettings, settings } from '../state/settings.ts';

export function VolumeSlider(props: { label: string; setting: 'musicVolume' | 'effectsVolume' }): JSX.Element {
  return (
    <label>
      {props.label}
      <input
        type="range"
        step="10"
        disabled={!settings().sound}
        value={settings()[props.setting] ?? USUAL_VOLUME}
        onInput={({ target }) => changeSettings({ [props.setting]: target.valueAsNumber })}
      />
    </label>
  );
}
