import { dataOf, mount } from './mount.ts';
import { Report } from './report.tsx';

mount(<Report result={dataOf('result')} requests={dataOf('requests')} />);
