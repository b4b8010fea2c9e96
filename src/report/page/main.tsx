import { render } from 'preact';
import { Report } from './report.tsx';

const [result, requests] = ['result', 'requests'].map((id) =>
  JSON.parse(document.getElementById(id)?.textContent ?? ''),
);

document.getElementById('fallback')?.remove();
render(<Report result={result} requests={requests} />, document.body.appendChild(document.createElement('div')));
