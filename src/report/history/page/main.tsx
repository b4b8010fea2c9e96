import { dataOf, mount } from '../../page/mount.ts';
import { HistoryPage } from './history-page.tsx';

mount(<HistoryPage history={dataOf('history')} />);
