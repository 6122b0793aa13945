import './theme.css';
import './controls/controls.css';
import { render } from 'solid-js/web';
import { startStorage } from '../storage/start.ts';
import { App } from './app.tsx';
import { guardPresses } from './controls/press-guard.ts';
import { watchForFaults } from './shell/crash.tsx';
import { watchForInstallOffer } from './shell/install.tsx';
import { registerServiceWorker } from './shell/service-worker.ts';
import { announceStorageAlert } from './shell/storage-notices.ts';

watchForFaults();
guardPresses();
watchForInstallOffer();
startStorage(announceStorageAlert);
registerServiceWorker();
render(() => <App />, document.body);
