import type { JSX } from 'solid-js';
import { Choice } from '../controls/choice.tsx';
import { changeSettings, settings } from '../state/settings.ts';
import { VolumeSlider } from './volume-slider.tsx';

export function SettingsForm(): JSX.Element {
  return (
    <>
      <Choice
        legend="Speed"
        options={[
          ['normal', 'Normal'],
          ['fast', 'Fast'],
          ['instant', 'Instant'],
        ]}
        value={settings().speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Choice
        legend="Sound"
        options={[
          [true, 'On'],
          [false, 'Off'],
        ]}
        value={settings().sound}
        onChange={(sound) => changeSettings({ sound })}
      />
      <div class="volumes">
        <VolumeSlider label="Music" setting="musicVolume" />
        <VolumeSlider label="Effects" setting="effectsVolume" />
      </div>
      <Choice
        legend="Motion"
        options={[
          ['device', 'As device'],
          ['full', 'Full'],
          ['reduced', 'Reduced'],
        ]}
        value={settings().motion}
        onChange={(motion) => changeSettings({ motion })}
      />
      <Choice
        legend="Stick in Raid"
        options={[
          [true, 'On'],
          [false, 'Off'],
        ]}
        value={settings().stick ?? false}
        onChange={(stick) => changeSettings({ stick })}
      />
    </>
  );
}
