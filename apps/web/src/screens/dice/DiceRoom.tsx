import { Invite } from '../../components/Invite.tsx';

export const DiceRoom = () => <Invite />;
