import { Die } from '../../art/Die.tsx';

export const SoloDice = () => <Die face={null} />;
