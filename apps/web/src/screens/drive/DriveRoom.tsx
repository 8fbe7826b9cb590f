import type { DriveState } from '@beetle/engine';
import { Invite } from '../../components/Invite.tsx';
import { JoinForm } from '../../components/JoinForm.tsx';

export const DriveRoom = ({ state }: { readonly state: DriveState }) => (
  <main class="lobby">
    <Invite />
    <JoinForm state={state} hint="" />
  </main>
);
