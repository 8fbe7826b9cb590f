import { Invite } from '../../components/Invite.tsx';

export const WatchDice = () => <Invite />;
