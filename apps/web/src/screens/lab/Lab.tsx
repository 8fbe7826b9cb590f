import { FaceChart } from '../../charts/FaceChart.tsx';

export const Lab = () => <FaceChart counts={[]} />;
