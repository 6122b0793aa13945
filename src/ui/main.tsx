import './theme.css';
import './controls/controls.css';
import { render } from 'solid-js/web';
import { App } from './app.tsx';
import { watchForFaults } from './shell/crash.tsx';
import { watchForInstallOffer } from './shell/install.tsx';
import { registerServiceWorker } from './shell/service-worker.ts';
import { announceStorageAlerts } from './shell/storage-notices.ts';

watchForFaults();
watchForInstallOffer();
announceStorageAlerts();
registerServiceWorker();
render(() => <App />, document.body);
