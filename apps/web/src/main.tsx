import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './screens/App.tsx';
import { followHistory } from './state/route.ts';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no #app to draw in.');

followHistory();
render(<App />, root);
document.getElementById('unstarted')?.remove();
